import type { Day } from '@contract/dates';
import { nightsIn, type Period } from '@contract/periods';
import { roomCount } from '../../hotel/lookup';
import type { Context } from '../../platform/core/context';

/** One category's rooms on one night. */
export interface Capacity {
  night: Day;
  category: string;
  available: number;
  outOfService: number;
}

/** The hotel file keeps no history, so every night has the rooms that it lists now. */
export async function readCapacity(ctx: Context, period: Period): Promise<Capacity[]> {
  const outages = await ctx.db
    .selectFrom('outages')
    .select(['category', 'start', 'finish'])
    .where('finish', '>', period.from)
    .where('start', '<=', period.to)
    .execute();
  return nightsIn(period).flatMap((night) => {
    const current = outages.filter(({ start, finish }) => start <= night && night < finish);
    return ctx.hotel.categories.map((category) => {
      const rooms = roomCount(category);
      const outOfService = Math.min(rooms, current.filter((outage) => outage.category === category.id).length);
      return { night, category: category.id, available: rooms - outOfService, outOfService };
    });
  });
}
