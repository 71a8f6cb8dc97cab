import { type Day, formatDay, type Instant, nightsOf } from '@contract/dates';
import type { Text } from '@contract/language';
import { categoryName } from '../../hotel/lookup';
import { Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import { inBatches } from '../../platform/db/batches';
import { assertFreshSettings } from '../../services/settings/in-force';
import { stillStands } from './holds';
import { readStock, type Stock } from './stock';

/** One room of a category, for a run of nights. */
export interface Demand {
  category: string;
  start: Day;
  finish: Day;
}

/** The rooms of one category that are wanted, or taken, on one night. */
export interface NightCount {
  night: Day;
  category: string;
  rooms: number;
}

/** Rooms off sale, for good or until `expiresAt`. `holder` says what for: `booking:7`, a feed, a repair. */
export interface Claim {
  holder: string;
  counts: readonly NightCount[];
  expiresAt?: Instant | null;
}

const SOLD_OUT: Text = {
  ru: 'На ваши даты свободных номеров нет, попробуйте другие даты',
  en: 'We are sold out on your dates. Please try other dates',
};
const ROOM_GONE: Text = {
  ru: 'Этот номер недоступен на ваши даты, выберите другой',
  en: 'This room is not available on your dates. Please choose another',
};

export async function lockCategories(tx: Tx, rooms: readonly { category: string }[]): Promise<void> {
  await tx.lock(...rooms.map(({ category }) => `category:${category}`));
  await assertFreshSettings(tx);
}

export function countByNight(demands: readonly Demand[], fromNight: Day = ''): NightCount[] {
  const counts = new Map<string, NightCount>();
  for (const { category, start, finish } of demands) {
    for (const night of nightsOf(start > fromNight ? start : fromNight, finish)) {
      counts.set(night + category, { night, category, rooms: (counts.get(night + category)?.rooms ?? 0) + 1 });
    }
  }
  return [...counts.values()];
}

/** Gives a function that says how many rooms `counts` has for a night and a category. */
export function roomsIn(counts: readonly NightCount[]): (wanted: Omit<NightCount, 'rooms'>) => number {
  const rooms = new Map(counts.map((count) => [count.night + count.category, count.rooms]));
  return ({ night, category }) => rooms.get(night + category) ?? 0;
}

/** What `wanted` needs beyond `held`. */
export function beyond(wanted: readonly NightCount[], held: readonly NightCount[]): NightCount[] {
  const heldFor = roomsIn(held);
  return wanted.map((count) => ({ ...count, rooms: count.rooms - heldFor(count) })).filter(({ rooms }) => rooms > 0);
}

/** From the first arrival to the last departure. */
export function spanOf(runs: readonly { start: Day; finish: Day }[]): { start: Day; finish: Day } {
  return {
    start: runs.map(({ start }) => start).sort()[0] ?? '',
    finish:
      runs
        .map(({ finish }) => finish)
        .sort()
        .at(-1) ?? '',
  };
}

/** The first of `counts` that is not on sale. */
export function firstShortOf({ hotel }: Context, stock: Stock, counts: readonly NightCount[]): NightCount | undefined {
  return counts.find(({ night, category: id, rooms }) => {
    const category = hotel.categories.find((candidate) => candidate.id === id);
    return !category || stock.free(category, [night]) < rooms;
  });
}

/** Locks the categories and counts. The rooms stay free until the transaction ends; otherwise it throws `sold_out`. */
export async function secureRooms(
  tx: Tx,
  demands: readonly Demand[],
  ignoredHolders: readonly string[] = [],
): Promise<Stock> {
  await lockCategories(tx, demands);
  const { start, finish } = spanOf(demands);
  const stock = await readStock(tx, start, finish, ignoredHolders);
  const refusal = soldOutRefusal(tx, stock, demands);
  if (refusal) throw refusal;
  return stock;
}

/** Null if all of `demands` are on sale. */
export function soldOutRefusal(ctx: Context, stock: Stock, demands: readonly Demand[]): Refusal | null {
  const short = firstShortOf(ctx, stock, countByNight(demands));
  if (!short) return null;
  const { start, finish } = spanOf(demands);
  const adults = ctx.hotel.categories.find(({ id }) => id === short.category)?.adults ?? 1;
  const hasOther = ctx.hotel.categories.some(
    (other) => other.adults >= adults && stock.free(other, nightsOf(start, finish)) >= short.rooms,
  );
  return new Refusal(409, 'sold_out', hasOther ? ROOM_GONE : SOLD_OUT);
}

/** Takes rooms off sale. Secure them first. */
export async function claimRooms(tx: Tx, ...claims: Claim[]): Promise<void> {
  const rows = claims.flatMap(({ holder, counts, expiresAt = null }) =>
    counts.map(({ night, category, rooms }) => ({ night, category, holder, rooms, expires_at: expiresAt })),
  );
  for (const batch of inBatches(rows)) await tx.db.insertInto('room_claims').values(batch).execute();
}

export function claimsOf(ctx: Context, holder: string, fromNight: Day = ''): Promise<NightCount[]> {
  return ctx.db
    .selectFrom('room_claims')
    .select(['night', 'category', 'rooms'])
    .where('holder', '=', holder)
    .where('night', '>=', fromNight)
    .execute();
}

/** Puts a holder's nights back on sale, all of them or those from `fromNight` on. Releasing needs no lock. */
export async function releaseRooms(tx: Tx, holder: string, fromNight: Day = ''): Promise<void> {
  await tx.db.deleteFrom('room_claims').where('holder', '=', holder).where('night', '>=', fromNight).execute();
}

/** For a holder of one category, such as a listing, that the hotel has put into another. */
export async function moveClaims(tx: Tx, holder: string, category: string): Promise<void> {
  await tx.db.updateTable('room_claims').set({ category }).where('holder', '=', holder).execute();
}

/** This only frees space: the claims of an ended hold have already stopped counting. */
export async function forgetEndedHolds({ db, now }: Context): Promise<void> {
  await db
    .deleteFrom('room_claims')
    .where(({ not }) => not(stillStands('expires_at', now())))
    .execute();
}

/** Names the category and the night, which is what staff need to know. */
export function everyRoomSold({ hotel }: Context, { category, night }: NightCount): Refusal {
  const name = categoryName(hotel, category);
  return new Refusal(409, 'sold_out', {
    ru: `В категории «${name.ru}» на ${formatDay(night, 'ru')} все номера проданы`,
    en: `Every "${name.en}" room is sold for ${formatDay(night, 'en')}`,
  });
}
