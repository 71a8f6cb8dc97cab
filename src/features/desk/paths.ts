export const bookingPath = (number: string): string => `/desk/bookings/${number}`;
export const guestPath = (userId: number): string => `/desk/guests/${userId}`;
