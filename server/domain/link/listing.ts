import { HOUR_MS } from '@contract/dates';
import { today } from '../../hotel/lookup';
import type { Context } from '../../platform/core/context';
import { inBatches } from '../../platform/db/batches';
import { flag, toJson } from '../../platform/db/tables';
import { type PmsAccess, PmsError, type PmsListing, type PmsProvider } from '../../providers/pms/provider';
import { rememberLink } from '../inventory/linked';
import type { Renew } from './lease';
import { readAgainWhere, retryFailed } from './queue';
import { type Link, updateState } from './state';

// Asks the system which bookings there are and which have changed, and queues them to be read.

const MAX_PAGES_AT_ONCE = 200;

/** A start and a change of the settings each make a new provider, whose keys have yet to be tried. */
const tried = new WeakSet<PmsProvider>();

export const isUntried = ({ pms }: Link): boolean => !tried.has(pms);

async function checkConnection(ctx: Context, link: Link): Promise<PmsAccess> {
  const { pms, state } = link;
  const access = await pms.check();
  const [property, rooms] = [await pms.property(), access === 'full' ? await pms.rooms() : []];
  await rememberLink(ctx);
  // Each kind of access has a list of its own, and tells other things of a booking.
  if (access !== state.access) await readAgainWhere(ctx, link, () => true);
  await updateState(ctx, link, {
    access,
    catalog: toJson({ ...property, rooms }),
    checked_at: ctx.now(),
    cursor: access === state.access ? state.cursor : null,
  });
  return access;
}

async function queueFound(ctx: Context, { state: { property } }: Link, found: PmsListing['found']): Promise<void> {
  const due_at = ctx.now();
  for (const isChanged of [false, true]) {
    const rows = found
      .filter((each) => each.isChanged === isChanged)
      .map(({ number, arrival }) => ({
        property,
        number,
        arrival: arrival ?? today(ctx),
        due_at,
        is_changed: flag(isChanged),
      }));
    for (const batch of inBatches([...new Map(rows.map((row) => [row.number, row])).values()])) {
      await ctx.db
        .insertInto('link_bookings')
        .values(batch)
        .onConflict((row) =>
          isChanged
            ? row
                .columns(['property', 'number'])
                .doUpdateSet((old) => ({ due_at, is_changed: 1, revision: old('link_bookings.revision', '+', 1) }))
            : row.doNothing(),
        )
        .execute();
    }
  }
}

/** False if there is more to come. The cursor is stored after its page, so a crash repeats a page and skips none. */
async function listPages(ctx: Context, link: Link, access: PmsAccess, renew: Renew): Promise<boolean> {
  const asked = new Set<string | null>();
  while (asked.size < MAX_PAGES_AT_ONCE && (await renew())) {
    asked.add(link.state.cursor);
    const { found, cursor, hasMore, isPartial } = await link.pms.list(access, link.state.cursor);
    await queueFound(ctx, link, found);
    await updateState(ctx, link, { cursor });
    if (isPartial || (hasMore && asked.has(cursor))) throw new PmsError('unreadable', 'The list repeats its pages');
    if (!hasMore) return true;
  }
  return false;
}

export async function listChanges(ctx: Context, link: Link, renew: Renew, rechecks: boolean): Promise<void> {
  const { access, checked_at, problem, problem_since, tried_at } = link.state;
  const isKnown = !rechecks && !isUntried(link) && ctx.now() - (checked_at ?? 0) < HOUR_MS;
  tried.add(link.pms);
  try {
    const isWhole = await listPages(ctx, link, access && isKnown ? access : await checkConnection(ctx, link), renew);
    const times = isWhole ? { tried_at: ctx.now(), read_at: ctx.now() } : { tried_at: null };
    await updateState(ctx, link, { ...times, problem: null, problem_since: null });
    if (problem !== null) await retryFailed(ctx, link);
  } catch (error) {
    if (!(error instanceof PmsError)) throw error;
    ctx.log.warn({ err: error }, 'The linked system could not be read');
    const wasRefused = error.problem === 'keys' || error.problem === 'forbidden';
    await updateState(ctx, link, {
      // A rate limit passes soon, so it does not count as a try, and the next round carries on from here.
      tried_at: error.problem === 'limit' && tried_at !== null ? tried_at : ctx.now(),
      problem: error.problem,
      problem_since: problem_since ?? ctx.now(),
      ...((wasRefused || !isKnown) && { checked_at: null }),
    });
  }
}
