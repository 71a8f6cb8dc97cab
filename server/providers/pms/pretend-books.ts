import type { Generated } from 'kysely';
import { type Day, daysBetween, nightsOf } from '@contract/dates';
import { amountOf, type Kopecks } from '@contract/money';
import { roomCount } from '../../hotel/lookup';
import type { Category } from '../../hotel/settings/pricing';
import { type Db, fromJson, type Json, toJson } from '../../platform/db/tables';
import { isLive } from './pretend-rules';
import type { PmsBooking, PmsPayment, PmsStay } from './provider';

/** The pretend system sells one room to a booking. */
export interface Kept {
  id: number;
  /** How many times it has been changed. */
  change: number;
  booking: Omit<PmsBooking, 'stays' | 'isCancelled'> & { stay: Omit<PmsStay, 'due'> & { total: Kopecks } };
  payments: PmsPayment[];
}

declare module '../../platform/db/tables' {
  interface Tables {
    sandbox_pms_bookings: {
      id: Generated<number>;
      booking: Json<Kept['booking']>;
      payments: Json<Kept['payments']>;
      change: number;
    };
  }
}

const PREFIX = 'pretend-';

/** Its room types are the hotel's own categories, and it is connected while any category names one. */
export const pretendRoomType = ({ id }: { id: string }): string => PREFIX + id;
export const isSoldByPretend = ({ travellineId }: Category): boolean => travellineId?.startsWith(PREFIX) ?? false;

export const pretendPrice = ({ price }: Category, start: Day, finish: Day): Kopecks =>
  price * daysBetween(start, finish);

export const dueOf = ({ booking, payments }: Kept): Kopecks => Math.max(0, booking.stay.total - amountOf(payments));

export function freeRooms(category: Category, all: readonly Kept[], start: Day, finish: Day): number {
  const sold = all
    .map(({ booking }) => booking.stay)
    .filter((stay) => stay.roomTypeId === pretendRoomType(category) && isLive(stay));
  const soldOn = (night: Day): number => sold.filter((stay) => stay.start <= night && night < stay.finish).length;
  return roomCount(category) - Math.max(0, ...nightsOf(start, finish).map(soldOn));
}

export async function readBooks(db: Db): Promise<Kept[]> {
  const rows = await db.selectFrom('sandbox_pms_bookings').selectAll().orderBy('id').execute();
  return rows.map((row) => ({ ...row, booking: fromJson(row.booking), payments: fromJson(row.payments) }));
}

export async function addToBooks(db: Db, booking: Kept['booking'], payments: PmsPayment[]): Promise<Kept> {
  const { id } = await db
    .insertInto('sandbox_pms_bookings')
    .values({ booking: toJson(booking), payments: toJson(payments), change: 0 })
    .returning('id')
    .executeTakeFirstOrThrow();
  return { id, change: 0, booking, payments };
}

/** `edit` changes the booking in place, and runs again if another process got there first. Null if there is none. */
export async function editBooks(db: Db, number: string, edit: (kept: Kept, all: Kept[]) => void): Promise<Kept | null> {
  for (;;) {
    const all = await readBooks(db);
    const kept = all.find(({ booking }) => booking.number === number);
    if (!kept) return null;
    edit(kept, all);
    const { numUpdatedRows } = await db
      .updateTable('sandbox_pms_bookings')
      .set({ booking: toJson(kept.booking), payments: toJson(kept.payments), change: kept.change + 1 })
      .where('id', '=', kept.id)
      .where('change', '=', kept.change)
      .executeTakeFirst();
    if (numUpdatedRows > 0) return kept;
  }
}
