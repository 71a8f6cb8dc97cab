import type { BookingStatus, Cancellation, CancelQuote } from '@contract/api/bookings';
import type { Instant } from '@contract/dates';
import { sum, type Kopecks } from '@contract/money';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import { releaseRooms } from '../inventory/claims';
import { penaltyAt } from '../pricing/cancellation';
import { linesOf } from '../pricing/lines';
import { changeBooking, outcomeOf, weighChange } from './change';
import { assertMayWaive, noSuchRoom } from './plan-change';
import { assertPenalty, assertStatus, assertVersion } from './status';
import { holderOf, lockBooking, type StoredBooking } from './stored';
import { updateBooking } from './write';

export const CANCELLABLE: readonly BookingStatus[] = ['held', 'confirmed'];

/** A hold was never a promise, so dropping it costs nothing. */
export function cancellationPenalty({ status, stay }: StoredBooking, now: Instant): Kopecks {
  if (status === 'held') return 0;
  return sum(stay.rooms.map((room) => penaltyAt(room.cancellation, linesOf(stay, room.position), now)));
}

/** The room to give up if others stay booked; null if the whole booking goes. */
function oneOfSeveral({ stay }: StoredBooking, { room }: Cancellation): number | null {
  if (room === undefined) return null;
  if (!stay.rooms.some(({ position }) => position === room)) throw noSuchRoom('room');
  return stay.rooms.length > 1 ? room : null;
}

function freeUntil({ status, stay }: StoredBooking, room: number | null, now: Instant): Instant | null {
  const rooms = stay.rooms.filter(({ position }) => room === null || position === room);
  const deadline = Math.min(...rooms.map(({ cancellation }) => cancellation.freeUntil ?? now));
  return status !== 'held' && deadline > now ? deadline : null;
}

export async function weighCancellation(
  ctx: Context,
  booking: StoredBooking,
  request: Cancellation,
  byStaff: boolean,
): Promise<CancelQuote> {
  assertStatus(booking, CANCELLABLE);
  assertMayWaive(request, byStaff);
  const room = oneOfSeveral(booking, request);
  const free_until = freeUntil(booking, room, ctx.now());
  if (room !== null) {
    const weighed = await weighChange(ctx, booking, { deleted: [room], waive_penalty: request.waive_penalty }, byStaff);
    return { ...weighed, free_until, remaining_total: weighed.stay.total };
  }
  const penalty = request.waive_penalty ? 0 : cancellationPenalty(booking, ctx.now());
  return { ...(await outcomeOf(ctx, booking, null, penalty)), free_until, remaining_total: 0 };
}

/** Cancels the booking, or one room of it. Cancelling a cancelled booking changes nothing. */
export async function cancelBooking(
  tx: Tx,
  bookingId: number,
  staffId: number | null,
  request: Cancellation = {},
): Promise<void> {
  const booking = await lockBooking(tx, bookingId);
  if (booking.status === 'cancelled') return;
  assertVersion(booking, request.version);
  const { penalty, refund } = await weighCancellation(tx, booking, request, staffId !== null);
  assertPenalty(penalty, request.penalty);
  const room = oneOfSeveral(booking, request);
  if (room !== null)
    return changeBooking(tx, bookingId, { deleted: [room], waive_penalty: request.waive_penalty }, staffId);

  await releaseRooms(tx, holderOf(bookingId));
  await updateBooking(tx, bookingId, { status: 'cancelled', hold_until: null, penalty: booking.penalty + penalty });
  await tx.emit('booking.cancelled', { bookingId, staffId, refund, wasHeld: booking.status === 'held' });
}
