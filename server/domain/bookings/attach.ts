import { sameSurname } from '@contract/surnames';
import type { Tx } from '../../platform/core/transaction';
import type { User } from '../../services/identity/tables';
import { findGuest } from '../../services/identity/users';
import { announceBooking } from './write';

/** Gives a booking to an account. Its version is not raised, since no edit by staff can conflict with this. */
export async function giveBooking(tx: Tx, bookingId: number, userId: number): Promise<void> {
  await tx.db.updateTable('bookings').set({ user_id: userId }).where('id', '=', bookingId).execute();
  await announceBooking(tx, bookingId);
}

/**
 * Gives an account the ownerless bookings that carry its phone, and returns their numbers. A phone in a booking may
 * be mistyped, so something else must agree too: the visit that made or found it, or the surname. Reception's word stands in
 * for a surname that the account does not have yet.
 */
export async function attachBookings(
  tx: Tx,
  user: User,
  { visitorId = null, only }: { visitorId?: number | null; only?: string } = {},
): Promise<string[]> {
  if (user.phone === null) return [];
  const candidates = await tx.db
    .selectFrom('bookings')
    .leftJoin('booking_grants', (join) => join.onRef('booking_id', '=', 'id').on('visitor_id', '=', visitorId ?? 0))
    .select(['id', 'number', 'surname', 'source', 'visitor_id'])
    .where('phone', '=', user.phone)
    .where('user_id', 'is', null)
    .$if(only !== undefined, (query) => query.where('number', '=', only ?? ''))
    .orderBy('id')
    .execute();
  const found = await tx.db
    .selectFrom('stay_grants')
    .innerJoin('room_stays', 'room_stays.id', 'stay_id')
    .select('booking_id')
    .where('visitor_id', '=', visitorId ?? 0)
    .execute();
  const proven = candidates.filter(
    ({ id, visitor_id, surname, source }) =>
      visitor_id !== null ||
      found.some(({ booking_id }) => booking_id === id) ||
      (user.surname ? sameSurname(surname, user.surname) : source === 'desk'),
  );
  for (const { id } of proven) await giveBooking(tx, id, user.id);
  return proven.map(({ number }) => number);
}

/** The same rule from the booking's side, for a guest who already has an account and is not here to sign in. */
export async function attachToKnownGuest(tx: Tx, bookingId: number): Promise<void> {
  const { phone, number } = await tx.db
    .selectFrom('bookings')
    .select(['phone', 'number'])
    .where('id', '=', bookingId)
    .executeTakeFirstOrThrow();
  const user = await findGuest(tx, phone);
  if (user) await attachBookings(tx, user, { only: number });
}
