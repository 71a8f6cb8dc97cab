import type { ReactNode } from 'react';
import { Navigate, Outlet, useLocation } from 'react-router-dom';
import { withRedirect } from '@/lib/paths';
import { useUser } from '@/lib/user';
import { mayOpen, usePage } from './shells/page-info';

/** Sends a visitor to sign in, and anyone else away from a page that is not there or is not theirs. */
export function Guard(): ReactNode {
  const { pathname, search, hash, key } = useLocation();
  const page = usePage();
  const user = useUser();
  if (page && mayOpen(page, user)) return <Outlet />;
  const refusal = page ? '/401?noGoBack=true' : '/404';
  return <Navigate key={key} to={user ? refusal : withRedirect('/login', pathname + search + hash)} replace />;
}
