import { stillStands } from '../domain/inventory/holds';
import { describeShortage, findShortages } from '../domain/inventory/shortages';
import { today } from '../hotel/lookup';
import { SetupError } from '../platform/base/setup-error';
import type { Basics } from '../platform/core/context';
import type { ServerModule } from '../platform/core/module';

const MAX_NAMED = 10;

type Records = Pick<Basics, 'db' | 'hotel' | 'now'>;

/** A category that is booked may not leave the hotel file. */
export async function assertBookedCategoriesExist(ctx: Records): Promise<void> {
  const orphans = await ctx.db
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

export const hotelEdits: ServerModule = { prepare: assertBookedCategoriesExist };
