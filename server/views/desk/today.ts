import { sql } from 'kysely';
import type { Today } from '@contract/api/desk';
import { addDays } from '@contract/dates';
import type { Language } from '@contract/language';
import { sum } from '@contract/money';
import { fullName } from '@contract/names';
import { bookingNumbers } from '../../domain/bookings/numbers';
import { isOwing } from '../../domain/folios/bill';
import { findOverstays } from '../../domain/inventory/overstays';
import { readStock } from '../../domain/inventory/stock';
import { hasNoDoorNights } from '../../domain/rooms/door-nights';
import { listedDoors } from '../../domain/rooms/doors';
import { dirtyRooms } from '../../domain/rooms/rooms';
import { firstNightOnSale, roomCount, today } from '../../hotel/lookup';
import type { Context } from '../../platform/core/context';
import { readRows } from './rows';

const MAX_UNPAID_LISTED = 200;

async function plannedMoves(ctx: Context): Promise<Today['moves']> {
  const moves = await ctx.db
    .selectFrom('room_stays as stay')
    .innerJoin('door_nights as tonight', 'tonight.stay_id', 'stay.id')
    .innerJoin('bookings', 'bookings.id', 'stay.booking_id')
    .select(['number', 'surname', 'name', 'stay.door as from', 'tonight.door as to'])
    .where('stay.status', '=', 'checked_in')
    .where('night', '=', today(ctx))
    .whereRef('stay.door', '!=', 'tonight.door')
    .orderBy('stay.door')
    .execute();
  return moves.map((move) => ({
    number_booking: move.number,
    guest: fullName(move),
    from: move.from ?? '',
    to: move.to,
  }));
}

async function countWithoutDoor(ctx: Context): Promise<number> {
  const listed = ctx.hotel.categories.filter((category) => listedDoors(category).length > 0).map(({ id }) => id);
  const stays = await ctx.db
    .selectFrom('room_stays as stay')
    .select('category')
    .where('status', '=', 'confirmed')
    .where('start', '<=', today(ctx))
    .where('finish', '>', firstNightOnSale(ctx))
    .where(hasNoDoorNights('stay.id'))
    .execute();
  return stays.filter(({ category }) => listed.includes(category)).length;
}

/** Every query starts from an index on what is current, so the booking history does not slow it. */
export async function readToday(ctx: Context, language: Language): Promise<Today> {
  const { db, hotel } = ctx;
  const day = today(ctx);
  const stays = db.selectFrom('room_stays').select('booking_id');

  const arrivals = await readRows(
    ctx,
    language,
    (query) =>
      query
        .where('id', 'in', stays.where('status', '=', 'confirmed').where('start', '<=', day))
        .orderBy('start')
        .orderBy(sql`coalesce(arrival_time, (select min(check_in) from room_stays where booking_id = bookings.id))`)
        .orderBy('folded_name'),
    ({ status, start }) => status === 'confirmed' && start <= day,
  );
  const inHouse = await readRows(
    ctx,
    language,
    (query) => query.where('status', '=', 'checked_in').orderBy('finish').orderBy('folded_name'),
    ({ status }) => status === 'checked_in',
  );
  const departures = await readRows(
    ctx,
    language,
    (query) =>
      query
        .where('id', 'in', stays.where('status', '=', 'checked_in').where('finish', '<=', day))
        .orderBy('finish')
        .orderBy('folded_name'),
    ({ status, finish }) => status === 'checked_in' && finish <= day,
  );
  const left = await readRows(
    ctx,
    language,
    (query) => query.where('id', 'in', stays.where('left_on', '=', day)).orderBy('folded_name'),
    ({ status }) => status === 'checked_out',
  );
  const debts = await readRows(ctx, language, (query) =>
    query
      .where('id', 'in', db.selectFrom('open_bills').select('booking_id'))
      .where('status', 'not in', ['held', 'confirmed', 'checked_in'])
      .where(isOwing(ctx, 'bookings.id'))
      .orderBy('finish', 'desc')
      .limit(MAX_UNPAID_LISTED),
  );
  const awaited = await readRows(ctx, language, (query) =>
    query
      .where('status', 'in', ['held', 'confirmed'])
      .where('payment', '!=', 'hotel')
      .where(isOwing(ctx, 'bookings.id'))
      .orderBy('start')
      .limit(MAX_UNPAID_LISTED),
  );

  const stock = await readStock(ctx, day, addDays(day, 1));
  const dirty = await dirtyRooms(ctx);
  const overstaying = (await findOverstays(ctx)).map(({ booking_id }) => booking_id);
  const numberOf = await bookingNumbers(ctx, overstaying);

  return {
    today: day,
    rooms: {
      total: sum(hotel.categories.map(roomCount)),
      free: sum(hotel.categories.map((category) => Math.max(0, stock.unclaimed(category, day)))),
      dirty: dirty.length,
    },
    arrivals,
    departures,
    in_house: inHouse,
    unpaid: [...inHouse.filter((row) => row.finish <= day && row.due > 0), ...awaited, ...debts],
    left,
    moves: await plannedMoves(ctx),
    without_door: await countWithoutDoor(ctx),
    overdue: [...new Set(overstaying)].flatMap((id) => numberOf(id) ?? []),
  };
}
