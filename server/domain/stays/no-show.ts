import { formatDay } from '@contract/dates';
import { today } from '../../hotel/lookup';
import { Refusal } from '../../platform/base/refusal';
import type { Tx } from '../../platform/core/transaction';
import { cancellationPenalty } from '../bookings/cancel';
import { assertStatus } from '../bookings/status';
import { holderOf, lockBooking } from '../bookings/stored';
import { updateBooking } from '../bookings/write';
import { releaseRooms } from '../inventory/claims';

/** Costs what cancelling at this moment would. */
export async function markNoShow(tx: Tx, bookingId: number, staffId: number | null): Promise<void> {
  const booking = await lockBooking(tx, bookingId);
  assertStatus(booking, ['confirmed']);
  if (today(tx) < booking.start) {
    throw new Refusal(409, 'too_early', {
      ru: `Отмечать незаезд рано: гостя ждут ${formatDay(booking.start, 'ru')}`,
      en: `It is too early for a no-show: the guest is due on ${formatDay(booking.start, 'en')}`,
    });
  }
  const penalty = booking.penalty + cancellationPenalty(booking, tx.now());
  await releaseRooms(tx, holderOf(bookingId));
  await updateBooking(tx, bookingId, { status: 'no_show', penalty });
  await tx.emit('booking.no_show', { bookingId, staffId });
}
