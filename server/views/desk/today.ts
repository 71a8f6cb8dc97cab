import type { Today } from '@contract/api/desk';
import { addDays } from '@contract/dates';
import type { Language } from '@contract/language';
import { sum } from '@contract/money';
import { readStock, roomCount } from '../../domain/inventory/stock';
import { today } from '../../hotel/lookup';
import type { Context } from '../../platform/core/context';
import { balanceSql, readRows } from './rows';

const MAX_UNPAID_LISTED = 200;

/** Every query starts from an index on what is current, so the booking history does not slow it. */
export async function readToday(ctx: Context, language: Language): Promise<Today> {
  const { db, hotel } = ctx;
  const day = today(ctx);
  const balance = balanceSql(ctx.now());

  const arrivals = await readRows(ctx, language, (query) =>
    query
      .where('status', '=', 'confirmed')
      .where('start', '<=', day)
      .orderBy('start')
      .orderBy((row) => row.fn.coalesce('arrival_time', 'check_in'))
      .orderBy('folded_name'),
  );
  const inHouse = await readRows(ctx, language, (query) =>
    query.where('status', '=', 'checked_in').orderBy('finish').orderBy('folded_name'),
  );
  const left = await readRows(ctx, language, (query) =>
    query
      .where('id', 'in', db.selectFrom('stays').select('booking_id').where('left_on', '=', day))
      .orderBy('folded_name'),
  );
  const debts = await readRows(ctx, language, (query) =>
    query
      .where('id', 'in', db.selectFrom('open_bills').select('booking_id'))
      .where('status', 'not in', ['held', 'confirmed', 'checked_in'])
      .where(balance, '>', 0)
      .orderBy('finish', 'desc')
      .limit(MAX_UNPAID_LISTED),
  );
  const awaited = await readRows(ctx, language, (query) =>
    query
      .where('status', 'in', ['held', 'confirmed'])
      .where('payment', '!=', 'hotel')
      .where(balance, '>', 0)
      .orderBy('start')
      .limit(MAX_UNPAID_LISTED),
  );

  const stock = await readStock(ctx, day, addDays(day, 1));
  const dirty = await db.selectFrom('dirty_doors').select('door').execute();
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
    unpaid: [...departures.filter((row) => row.balance > 0), ...awaited, ...debts],
    left,
  };
}
