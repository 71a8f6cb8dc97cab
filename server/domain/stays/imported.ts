import { nightsOf } from '@contract/dates';
import { firstNightOnSale } from '../../hotel/lookup';
import type { Tx } from '../../platform/core/transaction';
import { behind, lodgingAt, lodgingsOf, nightsAhead, replacing } from '../bookings/lodging';
import { relodge } from '../bookings/relodge';
import { hasArrived } from '../bookings/status';
import { loadBooking, lockBooking, type StoredBooking } from '../bookings/stored';
import { updateStay } from '../bookings/write';
import { hasNoDoorNights, lockDoors, recordDoorNights } from '../rooms/door-nights';
import { findDoor, resolveDoor } from '../rooms/doors';
import { addRooms } from '../rooms/rooms';
import { living } from './check-in';
import { assertVacant } from './in-house';

/** An awaited stay whose door is only noted gets it assigned, if the hotel has that door and it is free. */
async function assignNotedDoors(tx: Tx, booking: StoredBooking): Promise<void> {
  for (const { position, door: noted, category } of booking.stays.filter(({ status }) => status === 'confirmed')) {
    const door = noted === null ? undefined : findDoor(tx.hotel, noted, category);
    if (!door) continue;
    const lodgings = await lodgingsOf(tx, booking);
    const lodging = lodgingAt(lodgings, position);
    if (lodging.plan.size > 0 || nightsAhead(tx, lodging).length === 0) continue;
    await relodge(tx, booking, replacing(lodgings, [behind(tx, lodging, door)]), lodgings);
  }
}

/** Guests in the house get their doors by the usual rules. A door that cannot be had, or is long gone, is only remembered. */
export async function adoptImportedDoors(tx: Tx, bookingId: number, doors: readonly string[]): Promise<void> {
  const booking = await loadBooking(tx, bookingId);
  const tonight = firstNightOnSale(tx);
  await lockDoors(tx);
  for (const [index, stay] of booking.stays.entries()) {
    const typed = doors[index];
    if (!typed) continue;
    const door = findDoor(tx.hotel, typed, stay.category) ?? { door: typed, category: stay.category };
    if (stay.status === 'checked_in') {
      await assertVacant(tx, resolveDoor(tx.hotel, typed, stay.category, 'door').door);
      const lodgings = await lodgingsOf(tx, booking);
      await relodge(tx, booking, replacing(lodgings, [living(tx, lodgingAt(lodgings, stay.position), door)]));
    } else {
      await addRooms(tx, [door]);
      await updateStay(tx, stay.id, { door: door.door, door_category: door.category });
    }
    if (hasArrived(stay))
      await recordDoorNights(tx, door, nightsOf(stay.start, tonight < stay.finish ? tonight : stay.finish), {
        stay_id: stay.id,
      });
  }
}

/** Comes after all of an import's guests in the house, and at each start for what an earlier version only noted. */
export async function assignAllNotedDoors(tx: Tx): Promise<void> {
  const waiting = await tx.db
    .selectFrom('room_stays')
    .select('booking_id')
    .distinct()
    .where('status', '=', 'confirmed')
    .where('finish', '>', firstNightOnSale(tx))
    .where('door', 'is not', null)
    .where(hasNoDoorNights('room_stays.id'))
    .orderBy('booking_id')
    .execute();
  for (const { booking_id } of waiting) await assignNotedDoors(tx, await lockBooking(tx, booking_id));
}
