import type { UserInfo } from '@contract/api/profile';
import { ownPath, withRedirect } from '@/lib/paths';

const GUEST_HOMES = ['/', '/profile/index'];

/** Where a sign-in page leads: a new guest to the registration, staff to the desk, others where they were going. */
export function onwardPath({ role, status }: UserInfo, redirect: string | null): string {
  const wanted = ownPath(redirect);
  if (status === 'new') return withRedirect('/registration', wanted);
  return role !== 'guest' && GUEST_HOMES.includes(wanted) ? '/desk' : wanted;
}
