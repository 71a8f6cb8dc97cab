import { addDays, type Day } from '@contract/dates';
import { firstNightOnSale, roomCount } from '../../hotel/lookup';
import type { Category } from '../../hotel/settings/pricing';
import type { Basics } from '../../platform/core/context';
import type { NightCount } from './claims';
import { takenRooms } from './overstays';

/** A run of nights with more claims than rooms. `finish` is the morning after the last; `short` is the worst night's. */
export interface Shortage {
  category: Category;
  start: Day;
  finish: Day;
  short: number;
}

/** Overbooked nights from tonight on. Only another channel, an import, an edited hotel file or a guest who overstays can cause them. */
export async function findShortages(ctx: Pick<Basics, 'db' | 'hotel' | 'now'>): Promise<Shortage[]> {
  return shortagesIn(ctx, await takenRooms(ctx, firstNightOnSale(ctx), null));
}

/** `counts` has each night and category once. */
export function shortagesIn(ctx: Pick<Basics, 'hotel'>, counts: readonly NightCount[]): Shortage[] {
  const claimed = counts.toSorted((a, b) => (a.night + a.category).localeCompare(b.night + b.category));
  const shortages: Shortage[] = [];
  const latest = new Map<string, Shortage>();
  for (const { night, category: id, rooms } of claimed) {
    const category = ctx.hotel.categories.find((candidate) => candidate.id === id);
    if (!category || rooms <= roomCount(category)) continue;
    let run = latest.get(id);
    if (run?.finish !== night) {
      run = { category, start: night, finish: night, short: 0 };
      latest.set(id, run);
      shortages.push(run);
    }
    run.finish = addDays(night, 1);
    run.short = Math.max(run.short, rooms - roomCount(category));
  }
  return shortages;
}

export function describeShortage({ category, start, finish, short }: Shortage): string {
  const last = addDays(finish, -1);
  const nights = last === start ? `the night of ${start}` : `the nights of ${start} to ${last}`;
  return `Overbooked: "${category.id}" has ${roomCount(category)} and needs ${roomCount(category) + short} on ${nights}`;
}
