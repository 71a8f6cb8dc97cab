import type { UserInfo } from '@contract/api/profile';
import { isSelfServicePath, ownPath, withRedirect } from '@/lib/paths';

const GUEST_HOMES = ['/', '/profile/index'];

/** Where a sign-in page leads: a new guest to the registration, staff to the desk, others where they were going. */
export function onwardPath({ role, status }: UserInfo, redirect: string | null): string {
  const wanted = ownPath(redirect);
  // A guest who is checking in or out signs in only to show who they are.
  if (status === 'new' && !isSelfServicePath(wanted)) return withRedirect('/registration', wanted);
  return role !== 'guest' && GUEST_HOMES.includes(wanted) ? '/desk' : wanted;
}
