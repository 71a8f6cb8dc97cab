import type { NotNull } from 'kysely';
import type { Text } from '@contract/language';
import { Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import { loadBookings, type RoomStay, type StoredBooking } from '../bookings/stored';
import type { Door } from '../rooms/doors';

export function doorsOf(stays: readonly RoomStay[]): string[] {
  return stays.flatMap(({ door }) => door ?? []);
}

/** A guest's checked-in bookings, the earliest arrival first. */
export function bookingsInHouse(ctx: Context, userId: number): Promise<StoredBooking[]> {
  return loadBookings(ctx, (query) =>
    query.where('user_id', '=', userId).where('status', '=', 'checked_in').orderBy('start').orderBy('id'),
  );
}

/** The doors that people live behind now, even past their departure day. */
export function occupiedDoors(ctx: Context): Promise<(Door & { booking_id: number; number: string })[]> {
  return ctx.db
    .selectFrom('room_stays')
    .innerJoin('bookings', 'bookings.id', 'room_stays.booking_id')
    .select(['door', 'door_category as category', 'booking_id', 'number'])
    .where('room_stays.status', '=', 'checked_in')
    .where('door', 'is not', null)
    .$narrowType<{ door: NotNull; category: NotNull }>()
    .execute();
}

export const stillOccupied = (door: string, number: string): Text => ({
  ru: `Номер ${door} занят: гость по брони ${number} ещё не выехал`,
  en: `Room ${door} is taken: the guest of booking ${number} has not checked out`,
});

export async function assertVacant(tx: Tx, ...doors: string[]): Promise<void> {
  const occupant = (await occupiedDoors(tx)).find((each) => doors.includes(each.door));
  if (!occupant) return;
  const { door } = occupant;
  throw new Refusal(409, 'door_taken', stillOccupied(door, occupant.number), undefined, { door });
}
