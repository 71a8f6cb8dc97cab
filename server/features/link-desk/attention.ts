import { MINUTE_MS } from '@contract/dates';
import type { Language, Text } from '@contract/language';
import { linkedCategories } from '../../domain/inventory/linked';
import { readLink } from '../../domain/link/state';
import type { Context } from '../../platform/core/context';
import { troubledBookings } from './lists';
import { ATTENTION, LINK_PROBLEMS } from './words';

/** A write or a rate limit that is over sooner than this is not shown to the desk. */
const LATE_MS = 2 * MINUTE_MS;

/** What is behind between Foyer and the linked system, in sentences. */
export async function linkNeedingAttention(ctx: Context, language: Language): Promise<string[]> {
  const [link, lateBefore] = [await readLink(ctx), ctx.now() - LATE_MS];
  const { byHand, waiting } = await ctx.db
    .selectFrom('link_writes')
    .select((row) => [
      row.fn.countAll<number>().filterWhere('status', '=', 'by_hand').as('byHand'),
      row.fn
        .countAll<number>()
        .filterWhere(row('status', '=', 'waiting').and('happened_at', '<', lateBefore))
        .as('waiting'),
    ])
    .where('status', 'in', ['by_hand', 'waiting'])
    .executeTakeFirstOrThrow();
  const troubled =
    link &&
    (await troubledBookings(ctx, link)
      .select(({ fn }) => fn.countAll<number>().as('count'))
      .executeTakeFirst());
  const { problem = null, problem_since = null } = link?.state ?? {};

  const texts: Text[] = [];
  if (!link && (await linkedCategories(ctx)).size > 0) texts.push(ATTENTION.unlinked);
  if (link?.state.access && !ctx.hotel.categories.some((category) => link.pms.roomTypeOf(category) !== undefined))
    texts.push(ATTENTION.nothingMatched);
  if (problem !== null && (problem !== 'limit' || (problem_since ?? 0) < lateBefore))
    texts.push(LINK_PROBLEMS[problem]);
  if (waiting > 0) texts.push(ATTENTION.waiting(waiting));
  if (byHand > 0) texts.push(ATTENTION.byHand(byHand));
  if (troubled?.count) texts.push(ATTENTION.troubles(troubled.count));
  return texts.map((text) => text[language]);
}
