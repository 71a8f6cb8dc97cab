import { formatDay } from '@contract/dates';
import { today } from '../../hotel/lookup';
import { Refusal } from '../../platform/base/refusal';
import type { Tx } from '../../platform/core/transaction';
import { cancellationPenalty } from '../bookings/cancel';
import { changeBooking } from '../bookings/change';
import { callOffBooking } from '../bookings/settle';
import { lockBooking, staysFor } from '../bookings/stored';
import { spanOf } from '../inventory/claims';

/** Gives up the rooms that are still awaited, for what cancelling them at this moment would cost. */
export async function markNoShow(tx: Tx, bookingId: number): Promise<void> {
  const booking = await lockBooking(tx, bookingId);
  const awaited = staysFor(booking, 'no_show');
  const stays = awaited.filter(({ start }) => start <= today(tx));
  if (stays.length === 0) {
    const { start } = spanOf(awaited);
    throw new Refusal(409, 'too_early', {
      ru: `Отмечать незаезд рано: гостя ждут ${formatDay(start, 'ru')}`,
      en: `It is too early for a no-show: the guest is due on ${formatDay(start, 'en')}`,
    });
  }
  if (stays.length === booking.stays.length)
    await callOffBooking(tx, booking, 'no_show', cancellationPenalty(booking, tx.now()));
  else await changeBooking(tx, bookingId, { removed: stays.map(({ position }) => position) }, {}, 'no_show');
}
