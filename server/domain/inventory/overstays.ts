import type { SelectQueryBuilder } from 'kysely';
import { addDays, type Day, type Instant, nightsOf, wallClock } from '@contract/dates';
import { firstNightOnSale, today } from '../../hotel/lookup';
import type { Basics } from '../../platform/core/context';
import { compiledOnce } from '../../platform/db/compiled-once';
import { type Db, fromJson, type Tables } from '../../platform/db/tables';
import type { NightCount } from './claims';
import { stillStands } from './holds';

/** A room whose guests should have left. Nobody else can have it, though nothing claims it. */
export interface Overstay {
  stay_id: number;
  booking_id: number;
  category: string;
  door: string | null;
  /** The day on which they should have left. */
  due_out: Day;
  /** The nights that it takes without a claim. */
  nights: Day[];
}

export const overstayHolderOf = (stayId: number): string => `overstay:${stayId}`;

/** From check-in time on the departure day, when the next guest would be let in. Like a hold, it goes by the clock alone. */
export async function findOverstays(
  ctx: Pick<Basics, 'db' | 'hotel' | 'now'>,
  doors?: readonly string[],
): Promise<Overstay[]> {
  const { day, time } = wallClock(ctx.now(), ctx.hotel.timezone);
  const stays = await ctx.db
    .selectFrom('room_stays')
    .select(['id', 'booking_id', 'category', 'door', 'door_category', 'finish', 'check_out', 'sold_as'])
    .where('status', '=', 'checked_in')
    .where('finish', time >= ctx.hotel.checkIn ? '<=' : '<', day)
    .$if(doors !== undefined, (query) => query.where('door', 'in', doors ?? []))
    .orderBy('id')
    .execute();
  const current = nightsOf(firstNightOnSale(ctx), addDays(day, 1));
  return stays
    .filter(({ finish, check_out }) => finish < day || time >= check_out)
    .map(({ id, booking_id, category, door, door_category, finish, sold_as }) => ({
      stay_id: id,
      booking_id,
      category: door_category ?? category,
      door,
      due_out: finish,
      nights: current.filter((night) => (fromJson(sold_as).late?.takesNight ? night > finish : night >= finish)),
    }));
}

const LAST_DAY = '9999-12-31';

function claimsByNight(
  db: Db,
  { start, finish, now }: { start: Day; finish: Day; now: Instant },
): SelectQueryBuilder<Tables, 'room_claims', NightCount> {
  return db
    .selectFrom('room_claims')
    .select(({ fn }) => ['night', 'category', fn.sum<number>('rooms').as('rooms')])
    .where('night', '>=', start)
    .where('night', '<', finish)
    .where(stillStands('expires_at', now))
    .groupBy(['night', 'category']);
}

const countAllClaims = compiledOnce(claimsByNight);

/** Rooms taken, by night and category, from `start` on. */
export async function takenRooms(
  ctx: Pick<Basics, 'db' | 'hotel' | 'now'>,
  start: Day,
  finish: Day | null,
  ignoredHolders: readonly string[] = [],
): Promise<NightCount[]> {
  const asked = { start, finish: finish ?? LAST_DAY, now: ctx.now() };
  const counts = await (ignoredHolders.length === 0
    ? countAllClaims(ctx.db, asked)
    : claimsByNight(ctx.db, asked).where('holder', 'not in', ignoredHolders).execute());
  if (start > today(ctx)) return counts;
  for (const { stay_id, category, nights } of await findOverstays(ctx)) {
    for (const night of ignoredHolders.includes(overstayHolderOf(stay_id)) ? [] : nights) {
      const count = counts.find((each) => each.night === night && each.category === category);
      if (count) count.rooms += 1;
      else counts.push({ night, category, rooms: 1 });
    }
  }
  return counts;
}
