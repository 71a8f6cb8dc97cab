import { addDays, formatDay } from '@contract/dates';
import { firstNightOnSale, today } from '../../hotel/lookup';
import { invalid, Refusal } from '../../platform/base/refusal';
import type { Tx } from '../../platform/core/transaction';
import { recordAction } from '../../services/audit/record';
import { attachToKnownGuest } from '../bookings/attach';
import { assertStatus } from '../bookings/status';
import { loadBooking, lockBooking, type RoomStay, stayAt, staysFor, type StoredBooking } from '../bookings/stored';
import { takeTransition, updateBooking, updateStay } from '../bookings/write';
import { freeDoorNights, lastDoorNight, lockDoors, takeDoorNights } from '../rooms/door-nights';
import { type Door, resolveDoor } from '../rooms/doors';
import { addRooms, setRoomState } from '../rooms/rooms';
import { claimForDoors, nightsAhead } from './claims';
import { assertVacant, doorOf } from './in-house';

/** Puts a stay behind a door from tonight on. Lock the doors first. */
export async function place(tx: Tx, stay: RoomStay, door: Door): Promise<void> {
  await assertVacant(tx, door.door);
  await takeDoorNights(tx, door, nightsAhead(tx, stay), { stay_id: stay.id });
  await noteDoor(tx, stay, door);
}

export async function noteDoor(tx: Tx, stay: RoomStay, door: Door): Promise<void> {
  await addRooms(tx, [door]);
  await updateStay(tx, stay.id, { door: door.door, door_category: door.category });
}

function assertArrivalDay(tx: Tx, { start, finish }: RoomStay): void {
  if (today(tx) < start) {
    throw new Refusal(409, 'too_early', {
      ru: `Заезд назначен на ${formatDay(start, 'ru')}. Чтобы заселить раньше, измените даты`,
      en: `Arrival is on ${formatDay(start, 'en')}. To check in earlier, change the dates`,
    });
  }
  if (today(tx) > finish) {
    throw new Refusal(409, 'too_late', {
      ru: 'Даты проживания уже прошли. Отметьте незаезд или измените даты',
      en: 'The dates of this stay have passed. Mark a no-show or change the dates',
    });
  }
}

/**
 * Checks in the rooms at `positions`, or all that are awaited. `doors` has one door for each, in their order. A door of
 * another category is an upgrade.
 */
export async function checkIn(
  tx: Tx,
  bookingId: number,
  doors: readonly string[],
  positions?: readonly number[],
): Promise<void> {
  const booking = await lockBooking(tx, bookingId);
  const stays = staysFor(booking, 'check_in', positions);
  for (const stay of stays) assertArrivalDay(tx, stay);
  const chosen = stays.slice(0, doors.length).map((stay, index) => ({
    stay,
    door: resolveDoor(tx.hotel, doors[index] ?? '', stay.category, `doors[${index}]`),
  }));
  const labels = new Set(chosen.map(({ door }) => door.door));
  if (doors.length !== stays.length || labels.size !== stays.length) {
    throw invalid('doors', {
      ru: `нужно разных номеров: ${stays.length}`,
      en: `expected a different door for each room, ${stays.length} in all`,
    });
  }

  await lockDoors(tx);
  for (const { stay, door } of chosen) await place(tx, stay, door);
  const arrived = await takeTransition(tx, booking, stays, 'check_in', { checked_in_at: tx.now() });
  await claimForDoors(tx, arrived, firstNightOnSale(tx), stays);
  await attachToKnownGuest(tx, bookingId);
  await recordAction(tx, 'stay.checked_in', { doors: [...labels] }, { bookingId });
}

/** The nights already slept stay with the old door. The price does not change. */
export async function moveRoom(tx: Tx, bookingId: number, position: number, typed: string): Promise<void> {
  const booking = await lockBooking(tx, bookingId);
  const stay = stayAt(booking, position);
  assertStatus(stay ?? booking, ['checked_in']);
  if (!stay) throw invalid('position', { ru: 'в брони нет такого номера', en: 'the booking has no such room' });
  const door = resolveDoor(tx.hotel, typed, stay.category, 'door');
  const old = doorOf(stay);
  const { start } = nightsAhead(tx, stay);

  await lockDoors(tx);
  await freeDoorNights(tx, { stay_id: stay.id }, start);
  await place(tx, stay, door);
  if (old) await setRoomState(tx, old, 'dirty');
  await claimForDoors(tx, await loadBooking(tx, bookingId), start, [stay]);
  await updateBooking(tx, bookingId);
  await recordAction(tx, 'stay.moved', { doors: old ? [old.door, door.door] : [door.door] }, { bookingId });
}

/** After a change of dates, the guests keep their doors or the change is refused. */
export async function keepDoors(tx: Tx, booking: StoredBooking): Promise<void> {
  const inHouse = booking.stays.filter(({ status }) => status === 'checked_in');
  if (inHouse.length === 0) return;
  await lockDoors(tx);
  for (const stay of inHouse) {
    const [door, ahead, holder] = [doorOf(stay), nightsAhead(tx, stay), { stay_id: stay.id }];
    await freeDoorNights(tx, holder, ahead.start < stay.finish ? ahead.start : stay.finish);
    const last = await lastDoorNight(tx, stay.id);
    // A guest who overstayed has already slept some of the added nights.
    if (door)
      await takeDoorNights(tx, door, { ...ahead, start: last === null ? ahead.start : addDays(last, 1) }, holder);
  }
  await claimForDoors(tx, booking, firstNightOnSale(tx));
}
