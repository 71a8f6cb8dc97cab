import type { Day } from '@contract/dates';
import { nightsIn, type Period } from '@contract/periods';
import type { Context } from '../../platform/core/context';
import { roomCountsOn } from '../../services/settings/history';

/** One category's rooms on one night. */
export interface Capacity {
  night: Day;
  category: string;
  available: number;
  outOfService: number;
}

/** Each night has the rooms that the hotel had then. */
export async function readCapacity(ctx: Context, period: Period): Promise<Capacity[]> {
  const outages = await ctx.db
    .selectFrom('outages')
    .select(['category', 'start', 'finish'])
    .where('finish', '>', period.from)
    .where('start', '<=', period.to)
    .execute();
  return [...(await roomCountsOn(ctx, nightsIn(period)))].flatMap(([night, counts]) => {
    const current = outages.filter(({ start, finish }) => start <= night && night < finish);
    return counts.map(({ category, rooms }) => {
      const outOfService = Math.min(rooms, current.filter((outage) => outage.category === category).length);
      return { night, category, available: rooms - outOfService, outOfService };
    });
  });
}
