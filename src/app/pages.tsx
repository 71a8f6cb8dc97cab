import { Suspense, useEffect, useLayoutEffect, type ReactNode } from 'react';
import { Navigate, useLocation, useNavigate, type Location } from 'react-router-dom';
import { AttractScreen } from '@/features/attract/attract-screen';
import { useT, type Texts } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { lazyPart } from '@/lib/lazy-part';
import { notices } from '@/lib/notices';
import { isKiosk, platform } from '@/lib/platform/index';
import { scrollToTop } from '@/lib/scroll';
import { useUser } from '@/lib/user';
import { guard } from './guard';
import { findRoute, ROUTES } from './route-table';

const TEXTS = { languageChanged: { ru: 'Язык изменен', en: 'Language changed' } } satisfies Texts;
const HOME: Location = { pathname: '/', search: '', hash: '', state: null, key: 'home' };

const loadShells = (): Promise<typeof import('./shells/shells')> => import('./shells/shells');
const Shells = lazyPart(() => loadShells().then((module) => module.Shells));

/** The language switch passes through /language. The page that it left stays mounted, with all that was typed. */
function useShownLocation(): Location {
  const location = useLocation();
  const navigate = useNavigate();
  const from =
    location.pathname === '/language' ? ((location.state as { from?: Location } | null)?.from ?? HOME) : null;
  useEffect(() => {
    if (!from) return;
    notices.success(TEXTS.languageChanged);
    void navigate(from, { replace: true, state: from.state });
  }, [from, navigate]);
  return from ?? location;
}

function useScrollOnNavigation({ pathname, hash }: Location): void {
  useLayoutEffect(() => {
    const anchor = hash ? document.getElementById(hash.slice(1)) : null;
    if (anchor) anchor.scrollIntoView();
    else scrollToTop();
  }, [pathname, hash]);
}

/** While the attract screen waits, the screens behind its main button are fetched. */
function preloadBooking(): void {
  void loadShells();
  void findRoute(ROUTES, '/booking/index')?.load();
}

export function Pages(): ReactNode {
  const location = useShownLocation();
  const { features, name } = useHotel();
  const user = useUser();
  const t = useT();
  const routes = ROUTES.filter(({ feature }) => !feature || features.includes(feature));
  const route = findRoute(routes, location.pathname);
  useScrollOnNavigation(location);
  const title = route ? `${t(route.title)} · ${name}` : name;
  useEffect(() => void (document.title = title), [title]);

  const isHome = location.pathname === '/';
  if (isHome && isKiosk && !user) return <AttractScreen onShown={preloadBooking} />;
  const redirect = isHome && platform.mode === 'desk' ? '/desk' : guard(location, route, user?.role ?? null);
  return (
    <>
      {redirect && <Navigate to={redirect} replace />}
      <Suspense>
        <Shells view={redirect || !route ? null : { route, location }} routes={routes} />
      </Suspense>
    </>
  );
}
