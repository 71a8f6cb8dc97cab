import type { Today, TodayPages } from '@contract/api/desk';
import type { BookingRow } from '@contract/api/desk-rows';
import { addDays } from '@contract/dates';
import type { Language } from '@contract/language';
import { TODAY_LISTS, type TodayList } from '@contract/paging';
import { sum } from '@contract/money';
import { fullName } from '@contract/names';
import { isAwaitedBy } from '../../domain/bookings/awaited';
import { bookingNumbers } from '../../domain/bookings/numbers';
import { findOverstays } from '../../domain/inventory/overstays';
import { readStock } from '../../domain/inventory/stock';
import { hasNoDoorNights } from '../../domain/rooms/door-nights';
import { listedDoors } from '../../domain/rooms/doors';
import { dirtyRooms } from '../../domain/rooms/rooms';
import { firstNightOnSale, roomCount, today } from '../../hotel/lookup';
import type { Context } from '../../platform/core/context';
import { fromJson } from '../../platform/db/tables';
import { type IsListed, rowsOf } from './rows';
import * as lists from './today-lists';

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
    .where(isAwaitedBy(today(ctx)))
    .where('finish', '>', firstNightOnSale(ctx))
    .where(hasNoDoorNights('stay.id'))
    .execute();
  return stays.filter(({ category }) => listed.includes(category)).length;
}

async function countGuests({ db }: Context): Promise<number> {
  const stays = await db.selectFrom('room_stays').select('sold_as').where('status', '=', 'checked_in').execute();
  return sum(stays.map(({ sold_as }) => fromJson(sold_as)).map(({ adults, children }) => adults + children.length));
}

/** Finds bookings, of which no more than `most` are needed, and says which of their rooms to show. */
type Group = [find: (most: number) => number[] | Promise<number[]>, isListed?: IsListed];
type Lists = Pick<Today, 'arrivals' | 'departures' | 'left' | 'in_house' | 'unpaid' | 'paged'>;

async function readLists(ctx: Context, language: Language, pages: TodayPages): Promise<Lists> {
  const day = today(ctx);
  const isPaged = pages.limit !== undefined;
  const limitOf = (list: TodayList): number => (isPaged ? (pages[`${list}_limit`] ?? pages.limit ?? 0) : Infinity);
  const cut = new Set<TodayList>();

  /** Some lists are several groups, one after another. One more is sought than fits, to learn whether that is all. */
  async function page(list: TodayList, ...groups: Group[]): Promise<BookingRow[][]> {
    const rows: BookingRow[][] = [];
    let room = limitOf(list);
    for (const [find, isListed] of groups) {
      if (cut.has(list)) break;
      const ids = await find(room + 1);
      if (ids.length > room) cut.add(list);
      rows.push(await rowsOf(ctx, language, ids.slice(0, room), isListed));
      room -= ids.length;
    }
    return rows;
  }

  const isMissed: IsListed = ({ status, finish }) => isPaged && status === 'confirmed' && finish < day;
  const isDue: IsListed = (stay) => stay.status === 'confirmed' && stay.start <= day && !isMissed(stay);
  const isIn: IsListed = ({ status }) => status === 'checked_in';
  const [arriving, leaving] = [await lists.findArrivals(ctx, day, isPaged), await lists.findDepartures(ctx, day)];
  const [departures = [], left = []] = await page(
    'departures',
    [() => leaving, (stay) => isIn(stay) && stay.finish <= day],
    [() => lists.findLeft(ctx, day), ({ status }) => status === 'checked_out'],
  );
  const unpaid = await page(
    'unpaid',
    [(most) => lists.findLeavingUnpaid(ctx, day, leaving, most), isIn],
    [(most) => lists.findAwaitedMoney(ctx, isPaged ? most : MAX_UNPAID_LISTED)],
    [(most) => lists.findDebts(ctx, isPaged ? most : MAX_UNPAID_LISTED)],
  );
  const whole = {
    arrivals: (await page('arrivals', [() => arriving, isDue])).flat(),
    departures,
    left,
    in_house: (await page('in_house', [(most) => lists.findInHouse(ctx, most), isIn])).flat(),
    unpaid: unpaid.flat(),
  };
  if (!isPaged) return whole;
  const missed = (await page('missed', [(most) => lists.findMissed(ctx, day, most), isMissed])).flat();
  const totals = { arrivals: arriving.length, departures: leaving.length, guests: await countGuests(ctx) };
  return { ...whole, paged: { ...totals, missed, more: TODAY_LISTS.filter((list) => cut.has(list)) } };
}

/** Every query starts from an index on what is current, so the booking history does not slow it. */
export async function readToday(ctx: Context, language: Language, pages: TodayPages = {}): Promise<Today> {
  const { hotel } = ctx;
  const day = today(ctx);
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
    ...(await readLists(ctx, language, pages)),
    moves: await plannedMoves(ctx),
    without_door: await countWithoutDoor(ctx),
    dirty_doors: dirty.map(({ door }) => door),
    overdue: [...new Set(overstaying)].flatMap((id) => numberOf(id) ?? []),
  };
}
