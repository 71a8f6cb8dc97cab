// Which bookings each of Today's lists has, in order. Every query starts from an index on what is current.
import { type RawBuilder, sql } from 'kysely';
import type { Day } from '@contract/dates';
import { isAwaitedBy } from '../../domain/bookings/awaited';
import { isOwing } from '../../domain/folios/bill';
import { chasedBills } from '../../domain/folios/open-bills';
import type { Context } from '../../platform/core/context';
import { inBatches } from '../../platform/db/batches';
import { findRows, type RowQuery } from './rows';

/** With the condition in `where`, SQLite might go through every room in a status to find one booking's. */
function hasRoom(condition: RawBuilder<unknown>): RawBuilder<boolean> {
  return sql`(select count(*) filter (where ${condition}) from room_stays as own where own.booking_id = bookings.id) > 0`;
}

const byName = (query: RowQuery): RowQuery => query.orderBy('folded_name').orderBy('id');
/** The `|| ''` keeps PostgreSQL off the index on `finish`, along which it would walk the whole history to fill a page. */
const FINISH = sql`finish || ''`;
const byDeparture = (query: RowQuery): RowQuery => byName(query.orderBy(FINISH));

/** Those who are late come first. With `canStillCome`, without those whose last day has passed. */
export function findArrivals(ctx: Context, day: Day, canStillCome: boolean): Promise<number[]> {
  const due = ctx.db
    .selectFrom('room_stays as stay')
    .select('booking_id')
    .where(isAwaitedBy(day))
    .$if(canStillCome, (stays) => stays.where('stay.finish', '>=', day));
  return findRows(ctx, (query) =>
    query
      .where('id', 'in', due)
      // Staff can mark no linked booking as a no-show, so one that is over would be awaited for good.
      .where((row) => row('master', '=', 'foyer').or('finish', '>=', day))
      .orderBy('start')
      .orderBy(sql`coalesce(arrival_time, (select min(check_in) from room_stays where booking_id = bookings.id))`)
      .$call(byName),
  );
}

/** The arrivals whose last day has passed, the latest first. */
export async function findMissed({ db }: Context, day: Day, most: number): Promise<number[]> {
  const firstOfBooking = sql<number>`(select min(own.id) filter (where own.status = 'confirmed' and own.finish < ${day})
    from room_stays as own where own.booking_id = stay.booking_id)`;
  const master = sql`(select master from bookings where id = stay.booking_id)`;
  const stays = await db
    .selectFrom('room_stays as stay')
    .select('booking_id')
    .where('status', '=', 'confirmed')
    .where('start', '<', day)
    .where('finish', '<', day)
    // Written as one `case`, which PostgreSQL expects many rows to match, so that it stops after a page.
    .where(sql<boolean>`case when ${master} = 'foyer' then stay.id = ${firstOfBooking} end`)
    .orderBy('start', 'desc')
    .orderBy('finish', 'desc')
    .orderBy('id', 'desc')
    .limit(most)
    .execute();
  return stays.map(({ booking_id }) => booking_id);
}

export function findInHouse(ctx: Context, most: number): Promise<number[]> {
  return findRows(ctx, (query) =>
    byDeparture(query.where('status', '=', 'checked_in')).$if(most < Infinity, (all) => all.limit(most)),
  );
}

export function findDepartures(ctx: Context, day: Day): Promise<number[]> {
  const stays = ctx.db.selectFrom('room_stays').select('booking_id');
  const leaving = stays.where('status', '=', 'checked_in').where('finish', '<=', day);
  return findRows(ctx, (query) => byDeparture(query.where('id', 'in', leaving)));
}

export function findLeft(ctx: Context, day: Day): Promise<number[]> {
  const left = ctx.db.selectFrom('room_stays').select('booking_id').where('left_on', '=', day);
  return findRows(ctx, (query) => query.where('id', 'in', left).$call(byName));
}

/** Those of the departures whose last rooms leave, and who owe. It stops once it has `most`. */
export async function findLeavingUnpaid(ctx: Context, day: Day, departures: number[], most: number): Promise<number[]> {
  const staysOn = hasRoom(sql`own.status = 'checked_in' and own.finish > ${day}`);
  const found: number[] = [];
  for (const ids of inBatches(departures, 100)) {
    if (found.length >= most) break;
    const owing = await findRows(ctx, (query) =>
      byDeparture(query.where('id', 'in', ids))
        .where(({ not }) => not(staysOn))
        .where(isOwing(ctx, 'bookings.id')),
    );
    found.push(...owing);
  }
  return found;
}

/**
 * `narrow` must not filter by status in a way that an index serves, or the query would not start from the few chased
 * bills.
 */
function findChased(ctx: Context, most: number, narrow: (query: RowQuery) => RowQuery): Promise<number[]> {
  return findRows(ctx, (query) =>
    narrow(query.where('id', 'in', chasedBills(ctx)))
      .where(isOwing(ctx, 'bookings.id'))
      .orderBy('id')
      .limit(most),
  );
}

/** Those that await a prepayment or an invoice. */
export function findAwaitedMoney(ctx: Context, most: number): Promise<number[]> {
  return findChased(ctx, most, (query) =>
    query
      .where(
        sql<boolean>`case status when 'held' then payment <> 'hotel' when 'confirmed' then payment not in ('hotel', 'part') end`,
      )
      .orderBy('start'),
  );
}

export function findDebts(ctx: Context, most: number): Promise<number[]> {
  return findChased(ctx, most, (query) =>
    query.where('status', 'not in', ['held', 'confirmed', 'checked_in']).orderBy(FINISH, 'desc'),
  );
}
