import { sameSurname } from '@contract/surnames';
import type { Context } from '../../platform/core/context';
import { inBatches } from '../../platform/db/batches';
import { loadBookings, type RoomStay, type StoredBooking } from '../bookings/stored';
import { isOwn, type Registration, registrationsOf } from './registrations';

// Which of the registered people is whoever booked.

interface Named {
  surname: string;
  name: string;
}

/** A first name is spelt in Latin letters as a surname is. */
export const isNamesake = (a: Named, b: Named): boolean =>
  sameSurname(a.surname, b.surname) && sameSurname(a.name, b.name);

/** Relatives share a surname, so in a group it takes the first name too. */
export function isBuyersRoom(booking: StoredBooking, { people }: Registration): boolean {
  return booking.stays.length === 1 || people.some(({ details }) => isNamesake(details, booking));
}

export interface RegisteredStay {
  booking: StoredBooking;
  stay: RoomStay;
  registration: Registration;
}

/** The rooms of an account's bookings that have a registration, the earliest first. */
export async function registeredStaysOf(ctx: Context, userId: number): Promise<RegisteredStay[]> {
  const bookings = await loadBookings(ctx, (query) =>
    query.where('user_id', '=', userId).orderBy('start').orderBy('id'),
  );
  const rooms = bookings.flatMap((booking) => booking.stays.map((stay) => ({ booking, stay })));
  const registrations: Registration[] = [];
  for (const batch of inBatches(rooms.map(({ stay }) => stay.id)))
    registrations.push(...(await registrationsOf(ctx, batch)).filter(isOwn));
  return rooms.flatMap((room) =>
    registrations.filter(({ stay_id }) => stay_id === room.stay.id).map((registration) => ({ ...room, registration })),
  );
}
