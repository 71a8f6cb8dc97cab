export const bookingPath = (number: string): string => `/desk/bookings/${number}`;
export const guestPath = (userId: number): string => `/desk/guests/${userId}`;

export function withRedirect(path: string, redirect: string): string {
  return `${path}?${new URLSearchParams({ redirect }).toString()}`;
}
