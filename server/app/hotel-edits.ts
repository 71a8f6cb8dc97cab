import { describeShortage, findShortages } from '../domain/inventory/shortages';
import { today } from '../hotel/lookup';
import { SetupError } from '../platform/base/setup-error';
import type { Basics } from '../platform/core/context';

const MAX_NAMED = 10;

/** Holds the hotel file against what is already sold. A missing category stops the start; too few rooms are returned. */
export async function checkAgainstBookings(ctx: Pick<Basics, 'db' | 'hotel' | 'now'>): Promise<string[]> {
  const orphans = await ctx.db
    .selectFrom('bookings')
    .innerJoin('booking_rooms', 'booking_id', 'id')
    .select(['category', 'number', 'start', 'finish'])
    .distinct()
    .where(
      'category',
      'not in',
      ctx.hotel.categories.map(({ id }) => id),
    )
    .where((row) =>
      row.or([
        row('status', '=', 'checked_in'),
        row('status', '=', 'confirmed').and('finish', '>=', today(ctx)),
        row('status', '=', 'held').and('hold_until', '>', ctx.now()),
      ]),
    )
    .orderBy('start')
    .execute();
  const refusals = [...new Set(orphans.map(({ category }) => category))].map((id) => {
    const own = orphans.filter(({ category }) => category === id);
    const named = own.slice(0, MAX_NAMED).map(({ number, start, finish }) => `${number} (${start} to ${finish})`);
    const more = own.length > MAX_NAMED ? ` and ${own.length - MAX_NAMED} more` : '';
    return `The hotel file has no category "${id}", but it is booked: ${named.join(', ')}${more}. Put it back, and move or cancel those bookings first.`;
  });
  if (refusals.length > 0) throw new SetupError(refusals.join('\n'));
  return (await findShortages(ctx)).map(describeShortage);
}
