import { formatDay } from '@contract/dates';
import type { Kopecks } from '@contract/money';
import { today } from '../../hotel/lookup';
import type { Actor } from '../../platform/base/actor';
import { Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import { cancellationPenalty } from '../bookings/cancel';
import { changeBooking, type Outcome, outcomeOf, weighChange } from '../bookings/change';
import { callOffBooking } from '../bookings/settle';
import { assertPenalty } from '../bookings/status';
import { lockBooking, type RoomStay, staysFor, type StoredBooking } from '../bookings/stored';
import { spanOf } from '../inventory/claims';

/** The rooms that should have arrived by now. */
function overdueStays(ctx: Context, booking: StoredBooking): RoomStay[] {
  const awaited = staysFor(booking, 'no_show');
  const stays = awaited.filter(({ start }) => start <= today(ctx));
  if (stays.length === 0) {
    const { start } = spanOf(awaited);
    throw new Refusal(409, 'too_early', {
      ru: `Отмечать незаезд рано: гостя ждут ${formatDay(start, 'ru')}`,
      en: `It is too early for a no-show: the guest is due on ${formatDay(start, 'en')}`,
    });
  }
  return stays;
}

export function weighNoShow(ctx: Context, actor: Actor, booking: StoredBooking): Promise<Outcome> {
  const removed = overdueStays(ctx, booking).map(({ position }) => position);
  return removed.length === booking.stays.length
    ? outcomeOf(ctx, booking, null, cancellationPenalty(booking, ctx.now()))
    : weighChange(ctx, actor, booking, { removed });
}

/** Gives up the rooms that are still awaited, for what cancelling them at this moment would cost. */
export async function markNoShow(tx: Tx, bookingId: number, seenPenalty?: Kopecks): Promise<void> {
  const booking = await lockBooking(tx, bookingId);
  assertPenalty((await weighNoShow(tx, tx.actor, booking)).penalty, seenPenalty);
  const stays = overdueStays(tx, booking);
  if (stays.length === booking.stays.length)
    await callOffBooking(tx, booking, 'no_show', cancellationPenalty(booking, tx.now()));
  else await changeBooking(tx, bookingId, { removed: stays.map(({ position }) => position) }, {}, 'no_show');
}
