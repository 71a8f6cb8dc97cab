import type { BookingStatus } from '@contract/api/bookings';
import type { Instant } from '@contract/dates';
import { sum, type Kopecks } from '@contract/money';
import type { Tx } from '../core/transaction';
import { releaseRooms } from '../inventory/claims';
import { penaltyAt } from '../pricing/cancellation';
import { assertStatus } from './status';
import { holderOf, lockBooking, type StoredBooking } from './stored';
import { updateBooking } from './write';

export const CANCELLABLE: readonly BookingStatus[] = ['held', 'confirmed'];

/** A hold was never a promise, so dropping it costs nothing. */
export function cancellationPenalty({ status, stay }: StoredBooking, now: Instant): Kopecks {
  if (status === 'held') return 0;
  return sum(
    stay.rooms.map((room) =>
      penaltyAt(
        room.cancellation,
        stay.lines.filter((line) => line.room === room.position),
        now,
      ),
    ),
  );
}

/** Cancelling again changes nothing. */
export async function cancelBooking(tx: Tx, bookingId: number, staffId: number | null): Promise<void> {
  const booking = await lockBooking(tx, bookingId);
  if (booking.status === 'cancelled') return;
  assertStatus(booking, CANCELLABLE);
  const penalty = booking.penalty + cancellationPenalty(booking, tx.now());
  await releaseRooms(tx, holderOf(bookingId));
  await updateBooking(tx, bookingId, { status: 'cancelled', hold_until: null, penalty });
  await tx.emit('booking.cancelled', { bookingId, staffId });
}
