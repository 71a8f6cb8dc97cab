import { nightsOf, type Day, type Instant } from '@contract/dates';
import type { Text } from '@contract/language';
import { Refusal } from '../../platform/base/refusal';
import type { Tx } from '../../platform/core/transaction';
import { inBatches } from '../../platform/db/batches';
import { readStock, type Stock } from './stock';

/** Rooms for a run of nights: one category id for each room. */
export interface Demand {
  start: Day;
  finish: Day;
  categories: readonly string[];
}

const SOLD_OUT: Text = {
  ru: 'На ваши даты свободных номеров нет, попробуйте другие даты',
  en: 'We are sold out on your dates, try another dates',
};
const ROOM_GONE: Text = {
  ru: 'Этот номер недоступен на ваши даты, выберите другой',
  en: 'This room is not available on your dates, choose another',
};

export function lockCategories(tx: Tx, categories: readonly string[]): Promise<void> {
  return tx.lock(...categories.map((id) => `category:${id}`));
}

export function roomsByCategory(categories: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const id of categories) counts.set(id, (counts.get(id) ?? 0) + 1);
  return counts;
}

/** Locks the categories and counts. The rooms stay free until the transaction ends; otherwise it throws `sold_out`. */
export async function secureRooms(tx: Tx, demand: Demand, ignoredHolders: readonly string[] = []): Promise<Stock> {
  await lockCategories(tx, demand.categories);
  const stock = await readStock(tx, demand.start, demand.finish, ignoredHolders);
  const nights = nightsOf(demand.start, demand.finish);
  for (const [id, rooms] of roomsByCategory(demand.categories)) {
    const category = tx.hotel.categories.find((candidate) => candidate.id === id);
    if (category && stock.free(category, nights) >= rooms) continue;
    const hasOther = tx.hotel.categories.some(
      (other) => other.adults >= (category?.adults ?? 1) && stock.free(other, nights) >= rooms,
    );
    throw new Refusal(409, 'sold_out', hasOther ? ROOM_GONE : SOLD_OUT);
  }
  return stock;
}

/** Takes the rooms off sale, for good or until `expiresAt`. Secure them first. */
export async function claimRooms(
  tx: Tx,
  holder: string,
  demand: Demand,
  expiresAt: Instant | null = null,
): Promise<void> {
  const rows = [...roomsByCategory(demand.categories)].flatMap(([category, rooms]) =>
    nightsOf(demand.start, demand.finish).map((night) => ({ night, category, holder, rooms, expires_at: expiresAt })),
  );
  for (const batch of inBatches(rows)) await tx.db.insertInto('room_claims').values(batch).execute();
}

/** Puts a holder's nights back on sale, all of them or those from `fromNight` on. Releasing needs no lock. */
export async function releaseRooms(tx: Tx, holder: string, fromNight: Day = ''): Promise<void> {
  await tx.db.deleteFrom('room_claims').where('holder', '=', holder).where('night', '>=', fromNight).execute();
}
