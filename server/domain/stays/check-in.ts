import { addDays, type Day, formatDay } from '@contract/dates';
import { today } from '../../hotel/lookup';
import { invalid, Refusal } from '../../platform/base/refusal';
import type { Tx } from '../../platform/core/transaction';
import { recordStaffAction } from '../../services/audit/audit';
import { assertStatus } from '../bookings/status';
import { lockBooking, type StoredBooking } from '../bookings/stored';
import { updateBooking } from '../bookings/write';
import {
  assertVacant,
  type Door,
  freeDoorNights,
  lockDoors,
  resolveDoor,
  setDirty,
  takeDoorNights,
} from '../rooms/doors';
import { claimForDoors, nightsAhead } from './claims';
import { placementsOf } from './current';

export async function place(tx: Tx, booking: StoredBooking, position: number, door: Door): Promise<void> {
  await assertVacant(tx, door.door);
  await takeDoorNights(tx, door, nightsAhead(tx, booking), { booking_id: booking.id });
  await tx.db
    .insertInto('stay_doors')
    .values({ booking_id: booking.id, position, ...door })
    .onConflict((row) => row.columns(['booking_id', 'position']).doUpdateSet(door))
    .execute();
}

function assertArrivalDay(tx: Tx, { start, finish }: StoredBooking): void {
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

/** `doors` has one door for each of the booking's rooms, in their order. A door of another category is an upgrade. */
export async function checkIn(
  tx: Tx,
  bookingId: number,
  doors: readonly string[],
  staffId: number | null,
): Promise<void> {
  const booking = await lockBooking(tx, bookingId);
  assertStatus(booking, ['confirmed']);
  assertArrivalDay(tx, booking);
  const { rooms } = booking.stay;
  const chosen = rooms.slice(0, doors.length).map((room, index) => ({
    position: room.position,
    door: resolveDoor(tx.hotel, doors[index] ?? '', room.category, `doors[${index}]`),
  }));
  const labels = new Set(chosen.map(({ door }) => door.door));
  if (doors.length !== rooms.length || labels.size !== rooms.length) {
    throw invalid('doors', {
      ru: `нужно разных номеров: ${rooms.length}`,
      en: `expected a different door for each room, ${rooms.length} in all`,
    });
  }

  await lockDoors(tx);
  // An import may have left a door on the booking as a wish.
  await tx.db.deleteFrom('stay_doors').where('booking_id', '=', bookingId).execute();
  for (const { position, door } of chosen) await place(tx, booking, position, door);
  await claimForDoors(tx, booking, nightsAhead(tx, booking).start);
  await tx.db.insertInto('stays').values({ booking_id: bookingId, checked_in_at: tx.now() }).execute();
  await updateBooking(tx, bookingId, { status: 'checked_in' });
  const list = [...labels].join(', ');
  await recordStaffAction(tx, { staffId, bookingId, text: { ru: `Заселение: ${list}`, en: `Checked in: ${list}` } });
  await tx.emit('booking.checked_in', { bookingId, staffId });
}

/** The nights already slept stay with the old door. The price does not change. */
export async function moveRoom(
  tx: Tx,
  bookingId: number,
  position: number,
  typed: string,
  staffId: number,
): Promise<void> {
  const booking = await lockBooking(tx, bookingId);
  assertStatus(booking, ['checked_in']);
  const room = booking.stay.rooms.find((each) => each.position === position);
  if (!room) throw invalid('position', { ru: 'в брони нет такого номера', en: 'the booking has no such room' });
  const door = resolveDoor(tx.hotel, typed, room.category, 'door');
  const old = (await placementsOf(tx, bookingId)).find((each) => each.position === position);
  const { start } = nightsAhead(tx, booking);

  await lockDoors(tx);
  await place(tx, booking, position, door);
  if (old) {
    await freeDoorNights(tx, bookingId, start, old.door);
    await setDirty(tx, old, true);
  }
  await claimForDoors(tx, booking, start);
  await updateBooking(tx, bookingId, {});
  const route = old ? `${old.door} → ${door.door}` : door.door;
  await recordStaffAction(tx, { staffId, bookingId, text: { ru: `Переселение: ${route}`, en: `Moved: ${route}` } });
}

/** After a change of dates, the guests keep their doors or the change is refused. */
export async function keepDoors(tx: Tx, booking: StoredBooking): Promise<void> {
  const ahead = nightsAhead(tx, booking);
  await lockDoors(tx);
  await freeDoorNights(tx, booking.id, ahead.start < booking.finish ? ahead.start : booking.finish);
  const { last } = await tx.db
    .selectFrom('door_nights')
    .select(({ fn }) => fn.max<Day | null>('night').as('last'))
    .where('booking_id', '=', booking.id)
    .executeTakeFirstOrThrow();
  // A guest who overstayed has already slept some of the added nights.
  const nights = { ...ahead, start: last === null ? ahead.start : addDays(last, 1) };
  for (const placement of await placementsOf(tx, booking.id)) {
    if (booking.stay.rooms.some((room) => room.position === placement.position)) {
      await takeDoorNights(tx, placement, nights, { booking_id: booking.id });
    } else {
      await setDirty(tx, placement, true);
      await tx.db
        .deleteFrom('stay_doors')
        .where('booking_id', '=', booking.id)
        .where('position', '=', placement.position)
        .execute();
    }
  }
  await claimForDoors(tx, booking, ahead.start, { keepsUpgrade: true });
}
