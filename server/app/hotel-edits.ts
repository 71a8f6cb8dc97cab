import type { Day } from '@contract/dates';
import { stillStands } from '../domain/inventory/holds';
import { describeShortage, findShortages } from '../domain/inventory/shortages';
import { today } from '../hotel/lookup';
import type { Hotel } from '../hotel/settings/schema';
import { hotelFrom } from '../hotel/validate';
import { SetupError } from '../platform/base/setup-error';
import type { Basics } from '../platform/core/context';
import { readRevision } from '../services/settings/stored';

const MAX_NAMED = 10;

type Records = Pick<Basics, 'db' | 'hotel' | 'now'>;

type Orphan = { category: string; number: string; start: Day; finish: Day };

/** The stays, still to come or under way, in categories that the hotel had `before` and no longer has. */
export async function findOrphans(ctx: Records, before: Hotel | undefined): Promise<Orphan[]> {
  const stays = await ctx.db
    .selectFrom('room_stays as stay')
    .innerJoin('bookings', 'bookings.id', 'stay.booking_id')
    .select(['category', 'number', 'stay.start', 'stay.finish'])
    .distinct()
    .where(
      'category',
      'not in',
      ctx.hotel.categories.map(({ id }) => id),
    )
    .where((row) =>
      row.or([
        row('stay.status', '=', 'checked_in'),
        row('stay.status', '=', 'confirmed').and('stay.finish', '>=', today(ctx)),
        row('stay.status', '=', 'held').and(stillStands('hold_until', ctx.now())),
      ]),
    )
    .orderBy('stay.start')
    .execute();
  return stays.filter(({ category }) => before?.categories.some(({ id }) => id === category) ?? true);
}

/**
 * Refuses a hotel file that drops a category with bookings. A category that was dropped earlier does not stop the
 * start.
 */
export async function assertBookedCategoriesExist(ctx: Records): Promise<void> {
  const stored = await readRevision(ctx.db);
  const orphans = await findOrphans(ctx, stored && hotelFrom(stored.document));
  const refusals = [...new Set(orphans.map(({ category }) => category))].map((id) => {
    const own = orphans.filter(({ category }) => category === id);
    const named = own.slice(0, MAX_NAMED).map(({ number, start, finish }) => `${number} (${start} to ${finish})`);
    const more = own.length > MAX_NAMED ? ` and ${own.length - MAX_NAMED} more` : '';
    return `The hotel file has no category "${id}", but it is booked: ${named.join(', ')}${more}. Put it back, and move or cancel those bookings first.`;
  });
  if (refusals.length > 0) throw new SetupError(refusals.join('\n'));
}

export async function overbookedNights(ctx: Records): Promise<string[]> {
  return (await findShortages(ctx)).map(describeShortage);
}
