import type { ReactNode } from 'react';
import { Navigate, Outlet, useLocation } from 'react-router-dom';
import { ROOMS_PATH, withRedirect } from '@/lib/paths';
import { useUser } from '@/lib/user';
import { hasOnlyRooms, mayOpen, usePage } from './shells/page-info';

/** Sends a visitor to sign in, and anyone else away from a page that is missing or closed to them. */
export function Guard(): ReactNode {
  const { pathname, search, hash, key } = useLocation();
  const page = usePage();
  const user = useUser();
  if (page && mayOpen(page, user)) return <Outlet />;
  if (user && hasOnlyRooms(user)) return <Navigate key={key} to={ROOMS_PATH} replace />;
  const refusal = page ? '/401?noGoBack=true' : '/404';
  return <Navigate key={key} to={user ? refusal : withRedirect('/login', pathname + search + hash)} replace />;
}
