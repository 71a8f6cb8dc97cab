import type { Role } from '@contract/protocol';
import { ownPath, type PageRoute } from '@/lib/routes';
import { withRedirect } from '@/lib/paths';

const PUBLIC_PATHS = [
  '/form/index',
  '/feedback/index',
  '/login',
  '/auth-redirect',
  '/registration',
  '/booking/index',
  '/language',
  '/privacyPolicy',
  '/privacyPolicyEn',
  '/payment/success',
  '/payment/fail',
  '/noregprofile',
];

const REDIRECTS: Record<string, string | undefined> = {
  '/': '/profile/index',
  '/dashboard': '/',
  '/profile': '/profile/index',
  '/book': '/book/index',
  '/offers': '/special-offers/index',
};

export interface Address {
  pathname: string;
  search: string;
  hash: string;
}

export function mayOpen({ roles }: PageRoute, role: Role | null): boolean {
  return !roles || role === 'admin' || (role !== null && roles.includes(role));
}

function fixedRedirect(pathname: string): string | undefined {
  if (pathname.startsWith('/redirect/')) return ownPath(pathname.slice('/redirect'.length));
  if (pathname.startsWith('/offers/')) return `/special-${pathname.slice(1)}`;
  return REDIRECTS[pathname];
}

/** Where someone acting in `role`, or a visitor, is sent instead of `address`. Null lets them through. */
export function guard(
  { pathname, search, hash }: Address,
  route: PageRoute | undefined,
  role: Role | null,
): string | null {
  const fixed = fixedRedirect(pathname);
  if (fixed) return fixed + search + hash;
  if (role === null) {
    const isPublic = route && (route.open ?? PUBLIC_PATHS.includes(route.path));
    return isPublic ? null : withRedirect('/login', pathname + search + hash);
  }
  // The sign-in page itself is left as soon as there is a token, so the wanted path is honoured here.
  if (pathname === '/login') return ownPath(new URLSearchParams(search).get('redirect'));
  if (pathname === '/booking/index') return `/book${search}${hash}`;
  if (!route) return '/404';
  return mayOpen(route, role) ? null : '/401?noGoBack=true';
}
