import { nightsOf } from '@contract/dates';
import { firstNightOnSale } from '../../hotel/lookup';
import type { Tx } from '../../platform/core/transaction';
import { hasArrived } from '../bookings/status';
import { loadBooking } from '../bookings/stored';
import { lockDoors, recordDoorNights } from '../rooms/door-nights';
import { findDoor, resolveDoor } from '../rooms/doors';
import { noteDoor, place } from './check-in';
import { claimForDoors, nightsAhead } from './claims';

/** A guest in the house gets the door by the usual rules. Any other is only remembered, even one long gone. */
export async function adoptImportedDoors(tx: Tx, bookingId: number, doors: readonly string[]): Promise<void> {
  const booking = await loadBooking(tx, bookingId);
  await lockDoors(tx);
  for (const [index, stay] of booking.stays.entries()) {
    const typed = doors[index];
    if (!typed) continue;
    const door = findDoor(tx.hotel, typed, stay.category) ?? { door: typed, category: stay.category };
    if (stay.status === 'checked_in') await place(tx, stay, resolveDoor(tx.hotel, typed, stay.category, 'door'));
    else await noteDoor(tx, stay, door);
    const tonight = nightsAhead(tx, stay).start;
    if (hasArrived(stay))
      await recordDoorNights(tx, door, nightsOf(stay.start, tonight < stay.finish ? tonight : stay.finish), {
        stay_id: stay.id,
      });
  }
  if (booking.status === 'checked_in')
    await claimForDoors(tx, await loadBooking(tx, bookingId), firstNightOnSale(tx), booking.stays);
}
