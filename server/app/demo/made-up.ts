import type { SelectQueryBuilder } from 'kysely';
import type { Day, Instant } from '@contract/dates';
import type { Stock } from '../../domain/inventory/stock';
import { mealFor } from '../../domain/pricing/choices';
import { priceSale } from '../../domain/pricing/price-sale';
import type { Sale } from '../../domain/pricing/sale';
import type { Category, Tariff } from '../../hotel/settings/pricing';
import type { Hotel } from '../../hotel/settings/schema';
import type { Actor } from '../../platform/base/actor';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import type { Tables } from '../../platform/db/tables';

export const DEMO_LOCK = 'demo-bookings';

export interface MadeUpRoom {
  category: Category;
  tariff: Tariff;
  adults: number;
  start: Day;
  finish: Day;
}

/** The tariffs that anyone can book for any date, and cancel. */
export const flexibleTariffs = ({ tariffs }: Hotel): Tariff[] =>
  tariffs.filter(({ irrevocable, codeOnly, minDaysAhead }) => !irrevocable && !codeOnly && !minDaysAhead);

export function priceRoom(hotel: Hotel, stock: Stock, { start, finish, category, tariff, adults }: MadeUpRoom): Sale {
  const meal = mealFor(hotel, tariff);
  const room = { category, tariff, adults, meal, children: [], bed: null, extraBeds: 0, cots: 0 };
  return priceSale(hotel, stock, { start, finish, rooms: [room], extras: [] }, { userId: null });
}

/** The ids of the bookings that the demo has made. A line in the audit marks each. */
export function madeUpIds({ db }: Context): SelectQueryBuilder<Tables, 'audit', { booking_id: number | null }> {
  return db.selectFrom('audit').select('booking_id').where('action', '=', 'booking.made_up');
}

/** The first staff account, in whose name made-up guests are checked in and pay. */
export async function receptionist({ db }: Context): Promise<Actor | undefined> {
  const staff = await db
    .selectFrom('users')
    .select('id')
    .where('login', 'is not', null)
    .orderBy('id')
    .executeTakeFirst();
  return staff && { kind: 'staff', accountId: staff.id, role: 'reception', deviceId: null };
}

/** The same transaction with its clock stopped at `instant`, so that what it writes bears that time. */
export const backdated = (tx: Tx, instant: Instant): Tx => tx.under({ now: () => instant });
