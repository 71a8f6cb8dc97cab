import { CHANNEL } from '../../platform/base/actor';
import { Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import { transact } from '../../platform/core/transaction';
import { flag } from '../../platform/db/tables';
import { type PmsBooking, PmsError, type PmsProblem, type Urgency } from '../../providers/pms/provider';
import { announceBooking } from '../bookings/write';
import { lockNameOf, ofBooking } from '../folios/folios';
import { withGuestNames } from './people';
import { isNear, isOver, retryAt } from './queue';
import type { Link } from './state';
import type { BookingProblem, LinkedBooking } from './tables';
import { takeIn } from './take-in';

const MAX_TRIES = 3;

/** `theirs` is set only if Foyer's copy now agrees with it. */
export type Reading = { theirs: PmsBooking; failure?: never } | { theirs?: never; failure: PmsProblem };

/** A `problem` is the booking's own. Without one, the system did not answer. */
async function noteFailure(
  ctx: Context,
  row: LinkedBooking,
  problem: BookingProblem | null,
  isLimit = false,
): Promise<void> {
  await transact(ctx, CHANNEL, async (tx) => {
    const due_at = problem !== null && isOver(tx, row) ? null : retryAt(tx, row);
    const retry = isLimit ? { due_at: tx.now() } : { due_at, failures: row.failures + 1 };
    await tx.db
      .updateTable('link_bookings')
      .set({ ...retry, is_current: 0, problem: problem ?? row.problem })
      .where('id', '=', row.id)
      .where('revision', '=', row.revision)
      .execute();
    if (row.booking_id !== null && row.is_current) await announceBooking(tx, row.booking_id);
  });
}

/** False if something newer has overtaken this reading. */
function apply(ctx: Context, link: Link, row: LinkedBooking, theirs: PmsBooking): Promise<boolean> {
  return transact(ctx, CHANNEL, async (tx) => {
    if (row.booking_id !== null) await tx.lock(lockNameOf(ofBooking(row.booking_id)));
    const current = await tx.db
      .updateTable('link_bookings')
      .set({ revision: row.revision + 1 })
      .where('id', '=', row.id)
      .where('revision', '=', row.revision)
      .returningAll()
      .executeTakeFirst();
    if (!current) return false;
    const columns = await takeIn(tx, link, current, theirs);
    await tx.db
      .updateTable('link_bookings')
      .set({ ...columns, read_at: tx.now(), is_changed: flag(false) })
      .where('id', '=', row.id)
      .execute();
    if (row.booking_id !== null && row.is_current !== columns.is_current) await announceBooking(tx, row.booking_id);
    return true;
  });
}

/** Reads one booking, by the id of its row in `link_bookings`, and brings Foyer's copy in line with it. */
export async function readBooking(ctx: Context, link: Link, id: number, urgency: Urgency): Promise<Reading> {
  for (let tries = 1; ; tries += 1) {
    const row = await ctx.db.selectFrom('link_bookings').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
    try {
      const read = await link.pms.booking(link.state.access ?? 'full', row.number, urgency);
      // Each name may cost a call, which the first reading of thousands cannot spare. It is read again before arrival.
      const wantsNames =
        urgency !== 'now' && (row.is_changed === 1 || isNear(ctx, row.arrival) || link.state.is_filled === 1);
      const theirs = wantsNames ? await withGuestNames(ctx, link, row, read, urgency) : read;
      if (await apply(ctx, link, row, theirs)) return { theirs };
      if (tries === MAX_TRIES) throw new PmsError('limit', 'The booking keeps changing');
    } catch (error) {
      const failure = error instanceof PmsError ? error.problem : 'unreadable';
      const isOwn = failure === 'missing' || failure === 'unreadable' || failure === 'refused';
      const isDoor = error instanceof Refusal && error.code === 'door_taken';
      if (isOwn) ctx.log.warn({ err: error }, 'A linked booking could not be taken in');
      const problem = failure === 'missing' ? failure : isDoor ? 'door_taken' : 'unreadable';
      // A background reading that only hit the rate limit is not noted as a failure.
      if (failure !== 'limit' || urgency === 'now')
        await noteFailure(ctx, row, isOwn ? problem : null, failure === 'limit');
      return { failure };
    }
  }
}
