import { ConciergeBell } from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import type { LoaderFunction, RouteObject } from 'react-router-dom';
import { Loading } from '@/components/states';
import { SHOPS } from '@/entities/orders/shops';
import { errorLog } from '@/lib/error-log';
import { CHECK_IN_PATH, ownPath } from '@/lib/paths';
import { session } from '@/lib/session';
import { BrokenPage } from './broken-page';
import { DESK, DESK_PAGES } from './desk-routes';
import { BARE_PAGES, PLAIN_PAGES, PORTAL_PAGES, PUBLIC_PAGES, BOOKING } from './guest-routes';
import { once } from './once';
import { homePath, movedTo } from './redirects';
import { Root } from './root';
import { BareShell } from './shells/bare-shell';
import type { Page, PageInfo } from './shells/page-info';
import { UserLoader } from './user-loader';

const publicShell = once(() => import('./shells/public-shell'));

const PORTAL_MENU: PageInfo[] = [
  { path: '/desk', title: DESK, openTo: 'desk', icon: ConciergeBell },
  ...PORTAL_PAGES,
  ...PUBLIC_PAGES,
];

/** Every page that the attract screen leads to stands in this shell, so it is drawn ahead like one of them. */
const EMPTY_SHELL: Page = {
  path: '/',
  title: BOOKING,
  openTo: 'anyone',
  load: once(() => publicShell().then(({ PublicShell }) => () => <PublicShell isPlain={false} />)),
};

const pagesAt = (...paths: string[]): Page[] =>
  [...PUBLIC_PAGES, ...PLAIN_PAGES, ...PORTAL_PAGES].filter(({ path }) => paths.includes(path));

const LIKELY_PAGES = {
  attract: [EMPTY_SHELL, ...pagesAt('/booking/index', CHECK_IN_PATH)],
  portal: pagesAt('/book/index', ...Object.values(SHOPS).map(({ path }) => path)),
};

const REDIRECTS: Record<string, LoaderFunction> = {
  '/': movedTo(homePath),
  '/dashboard': movedTo(homePath),
  '/language': movedTo(homePath),
  '/profile': movedTo(() => '/profile/index'),
  '/book': movedTo(() => '/book/index'),
  '/offers': movedTo(() => '/special-offers/index'),
  '/offers/*': movedTo((path) => `/special-${path.slice(1)}`),
  '/redirect/*': movedTo((path) => ownPath(path.slice('/redirect'.length))),
};

/** The router would show nothing at all for code that cannot be fetched, as after an update of the server. */
function orInstead<Part>(standIn: Part, load: () => Promise<Part>): () => Promise<Part> {
  return () =>
    load().catch((error: unknown) => {
      errorLog.add(error, 'load');
      return standIn;
    });
}

/** Each page has its own error boundary, so that its fault leaves the shell, and with it the way out, in place. */
function shell(pages: Page[], element: () => Promise<ReactNode>): RouteObject {
  return {
    lazy: { element: orInstead<ReactNode>(<BrokenPage />, element) },
    children: pages.map(({ load, loader, ...info }) => ({
      path: info.path,
      caseSensitive: true,
      handle: info,
      loader,
      // A page's loader only sends on whoever is signed in, so a visitor's next step need not wait for it.
      shouldRevalidate: ({ defaultShouldRevalidate }) => defaultShouldRevalidate && session.token !== null,
      lazy: { Component: orInstead<ComponentType>(BrokenPage, load) },
      ErrorBoundary: BrokenPage,
    })),
  };
}

export const ROUTES: RouteObject[] = [
  {
    element: (
      <UserLoader>
        <Root likely={LIKELY_PAGES} />
      </UserLoader>
    ),
    ErrorBoundary: BrokenPage,
    HydrateFallback: Loading,
    children: [
      shell(PORTAL_PAGES, () =>
        import('./shells/portal-shell').then(({ PortalShell }) => <PortalShell menu={PORTAL_MENU} />),
      ),
      shell(PUBLIC_PAGES, () => publicShell().then(({ PublicShell }) => <PublicShell isPlain={false} />)),
      shell(PLAIN_PAGES, () => publicShell().then(({ PublicShell }) => <PublicShell isPlain />)),
      shell(BARE_PAGES, () => Promise.resolve(<BareShell />)),
      shell(DESK_PAGES, () =>
        import('./shells/staff-shell').then(({ StaffShell }) => <StaffShell menu={DESK_PAGES} />),
      ),
      ...Object.entries(REDIRECTS).map(([path, loader]) => ({ path, loader, element: null })),
      { path: '*', element: null },
    ],
  },
];
