import type { Context } from '../../platform/core/context';
import type { StoredBooking } from '../bookings/stored';

/** The made-up guest who arrives at a demo hotel every day. */
export const DEMO_GUEST = { name: 'Мария', surname: 'Гостева', phone: '+79000000010', email: 'arrival@example.com' };

export function isDemoArrival({ sandbox, hotel }: Context, { phone, surname }: StoredBooking): boolean {
  return sandbox && hotel.demoBookings && phone === DEMO_GUEST.phone && surname === DEMO_GUEST.surname;
}
