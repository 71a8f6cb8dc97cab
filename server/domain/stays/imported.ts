import { nightsOf } from '@contract/dates';
import type { Tx } from '../../platform/core/transaction';
import { loadBooking } from '../bookings/stored';
import { findDoor, lockDoors, resolveDoor } from '../rooms/doors';
import { place } from './check-in';
import { claimForDoors, nightsAhead } from './claims';

/** A guest in the house gets the door by the usual rules. Any other is only remembered, even one long gone. */
export async function adoptImportedDoors(tx: Tx, bookingId: number, doors: readonly string[]): Promise<void> {
  if (doors.length === 0) return;
  const booking = await loadBooking(tx, bookingId);
  const hasStayed = booking.status === 'checked_in' || booking.status === 'checked_out';
  await lockDoors(tx);
  const tonight = nightsAhead(tx, booking).start;
  const slept = nightsOf(booking.start, tonight < booking.finish ? tonight : booking.finish);
  for (const [index, { position, category }] of booking.stay.rooms.entries()) {
    const typed = doors[index] ?? '';
    const door = findDoor(tx.hotel, typed, category) ?? { door: typed, category };
    if (booking.status === 'checked_in')
      await place(tx, booking, position, resolveDoor(tx.hotel, typed, category, 'door'));
    else
      await tx.db
        .insertInto('stay_doors')
        .values({ booking_id: bookingId, position, ...door })
        .execute();
    if (!hasStayed || slept.length === 0) continue;
    await tx.db
      .insertInto('door_nights')
      .values(slept.map((night) => ({ night, ...door, booking_id: bookingId })))
      .onConflict((row) => row.doNothing())
      .execute();
  }
  if (booking.status === 'checked_in') await claimForDoors(tx, booking, tonight);
}
