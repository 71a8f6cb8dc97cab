export const ROOMS_PATH = '/desk/rooms';
export const CHECK_IN_PATH = '/check-in';
export const CHECK_OUT_PATH = '/check-out';

export const isSelfServicePath = (path: string): boolean =>
  [CHECK_IN_PATH, CHECK_OUT_PATH].some((own) => path.startsWith(own));
export const checkInPath = (number: string): string => `${CHECK_IN_PATH}?number=${number}`;
export const checkOutPath = (number: string): string => `${CHECK_OUT_PATH}?number=${number}`;
export const bookingPath = (number: string): string => `/desk/bookings/${number}`;
export const registrationPath = (number: string): string => `${bookingPath(number)}/registration`;
export const guestPath = (userId: number): string => `/desk/guests/${userId}`;

export function withRedirect(path: string, redirect: string): string {
  return `${path}?${new URLSearchParams({ redirect }).toString()}`;
}

/** A desk opens on the staff's sign-in. */
export function pathAfterSignOut(from: string): string {
  return from.startsWith('/desk') ? withRedirect('/login', '/desk') : '/';
}

/** The `redirect` parameter if it is a path of our own, and otherwise the home page. */
export function ownPath(redirect: string | null | undefined): string {
  return redirect && /^\/(?![/\\])[^\\\p{Cc}]*$/u.test(redirect) ? redirect : '/';
}

export function isExternal(link: string): boolean {
  return /^(https?|mailto|tel):/i.test(link);
}
