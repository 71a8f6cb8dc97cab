// Some channels put the nights that they read from us as closed into their own feed, where they look like stays.

import { type Day, DAY_MS, type Instant, MINUTE_MS } from '@contract/dates';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import { inBatches } from '../../platform/db/batches';
import type { Tables } from '../../platform/db/tables';
import type { Block } from './read-calendar';

/** How long a channel's feed may still repeat a night that we have reopened. After that, it counts as sold there. */
export const ECHO_LINGERS_MS = 30 * MINUTE_MS;
/** A channel that has not read us for this long may have dropped our calendar, and opened its nights. */
export const CHANNEL_FORGETS_MS = 3 * DAY_MS;

export type ClosedNight = Tables['feed_closed_nights'];

export function closedNightsOf({ db }: Context, listing: string): Promise<ClosedNight[]> {
  return db.selectFrom('feed_closed_nights').selectAll().where('listing', '=', listing).execute();
}

/** Writes only what differs: a calendar has a thousand nights, and is read all day. */
async function replace({ db }: Tx, listing: string, before: ClosedNight[], after: ClosedNight[]): Promise<void> {
  const keyOf = ({ night, echo, reopened_at }: ClosedNight): string => `${night} ${echo} ${reopened_at}`;
  const [had, has] = [new Set(before.map(keyOf)), new Set(after.map(keyOf))];
  for (const nights of inBatches(before.filter((row) => !has.has(keyOf(row))).map(({ night }) => night)))
    await db.deleteFrom('feed_closed_nights').where('listing', '=', listing).where('night', 'in', nights).execute();
  for (const rows of inBatches(after.filter((row) => !had.has(keyOf(row)))))
    await db.insertInto('feed_closed_nights').values(rows).execute();
}

/** The channel has just read that `nights`, and no others, are closed. */
export async function rememberClosed(tx: Tx, listing: string, nights: readonly Day[]): Promise<void> {
  const before = await closedNightsOf(tx, listing);
  const [echoes, closed] = [new Map(before.map(({ night, echo }) => [night, echo])), new Set(nights)];
  await replace(tx, listing, before, [
    ...nights.map((night) => ({ listing, night, echo: echoes.get(night) ?? null, reopened_at: null })),
    ...before
      .filter(({ night, echo }) => echo !== null && !closed.has(night))
      .map((row) => ({ ...row, reopened_at: row.reopened_at ?? tx.now() })),
  ]);
}

/** `echoes` are the nights that the feed now repeats, each with its event's uid. */
export function rememberEchoes(
  tx: Tx,
  listing: string,
  before: ClosedNight[],
  echoes: ReadonlyMap<Day, string>,
): Promise<void> {
  const after = before
    .map((row) => ({ ...row, echo: echoes.get(row.night) ?? null }))
    .filter(({ echo, reopened_at }) => echo !== null || reopened_at === null);
  return replace(tx, listing, before, after);
}

/** A night that is `lingering` was an echo a moment ago, but the channel could have sold it since. */
export type EchoJudge = (night: Day, block: Block) => 'echo' | 'lingering' | null;

export function echoJudge(closed: readonly ClosedNight[], fetchedAt: Instant | null, now: Instant): EchoJudge {
  const byNight = new Map(closed.map((row) => [row.night, row]));
  const isHeeded = fetchedAt !== null && now - fetchedAt < CHANNEL_FORGETS_MS;
  return (night, { uid, code }) => {
    const row = byNight.get(night);
    if (!row || code !== null) return null;
    if (row.reopened_at === null) return isHeeded || row.echo !== null ? 'echo' : null;
    return row.echo === uid && Math.abs(now - row.reopened_at) < ECHO_LINGERS_MS ? 'lingering' : null;
  };
}
