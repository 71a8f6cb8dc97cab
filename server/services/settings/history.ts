import { sql } from 'kysely';
import type { Text } from '@contract/language';
import type { Category } from '../../hotel/settings/pricing';
import type { Output } from '@contract/api';
import { listEdits } from '@contract/hotel-edits';
import { addDays, type Day, DAY_MS, instantAt } from '@contract/dates';
import { nameOf, roomCount } from '../../hotel/lookup';
import { hotelFrom } from '../../hotel/validate';
import { staffIdIn } from '../../platform/base/actor';
import type { Context } from '../../platform/core/context';
import { fromJson } from '../../platform/db/tables';
import { staffNames } from '../identity/staff-names';
import { upToDate } from './stored';

const PAGE = 20;
/** Rooms that are entered this soon after the first settings were there all along. */
const SETTING_UP_MS = 30 * DAY_MS;

export async function readHistory(
  ctx: Context,
  before: number | undefined,
): Promise<Output<'GET /desk/settings/history'>> {
  const rows = await ctx.db
    .selectFrom('hotel_revisions')
    .selectAll()
    .$if(before !== undefined, (query) => query.where('revision', '<', before ?? 0))
    .orderBy('revision', 'desc')
    .limit(PAGE + 1)
    .execute();
  const staffName = await staffNames(ctx, rows.map(staffIdIn));
  const read = rows.map((row) => ({ row, document: upToDate(fromJson(row.document)), files: fromJson(row.files) }));
  const revisions = read.slice(0, PAGE).map(({ row, document, files }, at) => {
    const earlier = read[at + 1];
    return {
      revision: row.revision,
      at: row.created_at,
      who: staffName(staffIdIn(row)),
      source: row.source,
      restored_from: row.restored_from,
      edits: earlier ? listEdits(earlier.document, document) : [],
      changed_files: Object.keys(files).filter((path) => (earlier?.files[path] ?? files[path]) !== files[path]),
    };
  });
  return { revisions, has_more: rows.length > PAGE };
}

type RoomCounts = { category: string; rooms: number }[];

/** How many rooms each category had on each night, by the settings as they stood at the end of that day. */
export async function roomCountsOn({ db, hotel }: Context, nights: readonly Day[]): Promise<Map<Day, RoomCounts>> {
  const revisions = db.selectFrom('hotel_revisions');
  const saves = await revisions.select(['revision', 'created_at']).orderBy('revision').execute();
  const setUpAt = (saves[0]?.created_at ?? 0) + SETTING_UP_MS;
  const countsIn = (categories: readonly Category[]): RoomCounts =>
    categories.map((category) => ({ category: category.id, rooms: roomCount(category) }));
  const read = new Map([[saves.at(-1)?.revision, countsIn(hotel.categories)]]);

  const counts = new Map<Day, RoomCounts>();
  for (const night of nights) {
    const until = Math.max(setUpAt, instantAt(addDays(night, 1), '00:00', hotel.timezone));
    const revision = saves.findLast(({ created_at }) => created_at < until)?.revision;
    if (!read.has(revision)) {
      const row = await revisions
        .select('document')
        .where('revision', '=', revision ?? 0)
        .executeTakeFirstOrThrow();
      read.set(revision, countsIn(hotelFrom(fromJson(row.document)).categories));
    }
    counts.set(night, read.get(revision) ?? []);
  }
  return counts;
}

/** A category that has been removed goes by the name that it had last. */
export async function categoryNameOf({ db, hotel }: Context, id: string): Promise<Text> {
  const isIt = (category: Category): boolean => category.id === id;
  const present = hotel.categories.find(isIt);
  if (present) return nameOf(present);
  const last = await db
    .selectFrom('hotel_revisions')
    .select('document')
    .where(sql<string>`document`, 'like', `%"id":"${id}"%`)
    .orderBy('revision', 'desc')
    .limit(1)
    .executeTakeFirst();
  return nameOf((last && hotelFrom(fromJson(last.document)).categories.find(isIt)) ?? { id });
}
