import type { Instant } from '@contract/dates';
import { type Kopecks, sum } from '@contract/money';
import type { Actor } from '../../platform/base/actor';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import { penaltyAt } from '../pricing/cancellation';
import { linesOf } from '../pricing/lines';
import { changeBooking, type Seen, weighChange } from './change';
import { assertMayAlter } from './master';
import { type Outcome, outcomeOf } from './outcome';
import { assertMayWaive } from './plan-change';
import { callOffBooking } from './settle';
import { assertPenalty, assertStatus, assertVersion, TRANSITIONS } from './status';
import { lockBooking, noSuchRoom, stayAt, type StoredBooking } from './stored';

export interface Cancellation {
  /** The position of the one room to give up. Without it, the whole booking goes. */
  room?: number;
  waivesPenalty?: boolean;
}

export interface WeighedCancellation extends Outcome {
  freeUntil: Instant | null;
  /** The price of the rooms that stay booked. */
  remainingTotal: Kopecks;
}

/** What giving up the rooms that are awaited costs now; with none, what all would. Dropping a hold is free. */
export function cancellationPenalty(booking: StoredBooking, now: Instant): Kopecks {
  const { sale, status } = booking;
  if (status === 'held') return 0;
  const awaited = sale.rooms.filter(({ position }) => stayAt(booking, position)?.status === 'confirmed');
  return sum(
    (awaited.length > 0 ? awaited : sale.rooms).map((room) =>
      penaltyAt(room.cancellation, linesOf(sale, room.position), now),
    ),
  );
}

/** The room to give up if others stay booked; null if the whole booking goes. */
function oneOfSeveral(booking: StoredBooking, { room }: Cancellation): number | null {
  const stays = booking.stays.filter(({ position }) => room === undefined || position === room);
  for (const stay of stays) assertStatus(stay, TRANSITIONS.cancel.from);
  if (stays.length === 0) throw noSuchRoom('room');
  return stays.length < booking.stays.length ? (room ?? null) : null;
}

function deadlineOf({ status, sale }: StoredBooking, room: number | null, now: Instant): Instant | null {
  const rooms = sale.rooms.filter(({ position }) => room === null || position === room);
  const deadline = Math.min(...rooms.map(({ cancellation }) => cancellation.freeUntil ?? now));
  return status !== 'held' && deadline > now ? deadline : null;
}

export async function weighCancellation(
  ctx: Context,
  actor: Actor,
  booking: StoredBooking,
  cancellation: Cancellation,
): Promise<WeighedCancellation> {
  assertMayAlter(actor, booking);
  const { waivesPenalty } = cancellation;
  const room = oneOfSeveral(booking, cancellation);
  assertMayWaive(actor, waivesPenalty);
  const freeUntil = deadlineOf(booking, room, ctx.now());
  if (room !== null) {
    const weighed = await weighChange(ctx, actor, booking, { removed: [room], waivesPenalty });
    return { ...weighed, freeUntil, remainingTotal: weighed.sale.total };
  }
  const penalty = waivesPenalty ? 0 : cancellationPenalty(booking, ctx.now());
  return { ...(await outcomeOf(ctx, booking, null, penalty)), freeUntil, remainingTotal: 0 };
}

/** Cancels the booking, or one room of it. Cancelling a cancelled booking changes nothing. */
export async function cancelBooking(
  tx: Tx,
  bookingId: number,
  cancellation: Cancellation = {},
  seen: Seen = {},
): Promise<void> {
  const booking = await lockBooking(tx, bookingId);
  if (booking.status === 'cancelled') return;
  assertVersion(booking, seen.version);
  const { penalty } = await weighCancellation(tx, tx.actor, booking, cancellation);
  assertPenalty(penalty, seen.penalty);

  const room = oneOfSeveral(booking, cancellation);
  if (room !== null)
    return changeBooking(tx, bookingId, { removed: [room], waivesPenalty: cancellation.waivesPenalty });
  await callOffBooking(tx, booking, 'cancel', penalty);
  await tx.emit('booking.cancelled', { bookingId, wasHeld: booking.status === 'held' });
}
