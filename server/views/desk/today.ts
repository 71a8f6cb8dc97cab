import { sql } from 'kysely';
import type { Today } from '@contract/api/desk';
import { addDays } from '@contract/dates';
import type { Language } from '@contract/language';
import { sum } from '@contract/money';
import { isOwing } from '../../domain/folios/bill';
import { readStock } from '../../domain/inventory/stock';
import { dirtyRooms } from '../../domain/rooms/rooms';
import { roomCount, today } from '../../hotel/lookup';
import type { Context } from '../../platform/core/context';
import { readRows } from './rows';

const MAX_UNPAID_LISTED = 200;

/** Every query starts from an index on what is current, so the booking history does not slow it. */
export async function readToday(ctx: Context, language: Language): Promise<Today> {
  const { db, hotel } = ctx;
  const day = today(ctx);
  const stays = db.selectFrom('room_stays').select('booking_id');

  const arrivals = await readRows(ctx, language, (query) =>
    query
      .where('id', 'in', stays.where('status', '=', 'confirmed').where('start', '<=', day))
      .orderBy('start')
      .orderBy(sql`coalesce(arrival_time, (select min(check_in) from room_stays where booking_id = bookings.id))`)
      .orderBy('folded_name'),
  );
  const inHouse = await readRows(ctx, language, (query) =>
    query.where('status', '=', 'checked_in').orderBy('finish').orderBy('folded_name'),
  );
  const left = await readRows(ctx, language, (query) =>
    query.where('id', 'in', stays.where('left_on', '=', day)).orderBy('folded_name'),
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
  const departures = inHouse.filter((row) => row.finish <= day);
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
    unpaid: [...departures.filter((row) => row.due > 0), ...awaited, ...debts],
    left,
  };
}
