import type { PaymentChoice } from '@contract/api/stay';
import type { Context } from '../core/context';
import type { PricedStay } from '../pricing/sold';

/** The ways in which a stay may be paid for. */
export function paymentChoices(ctx: Context, stay: PricedStay): PaymentChoice[] {
  const choices: PaymentChoice[] = [];
  if (ctx.hotel.booking.payAtHotel && !stay.rooms.some((room) => room.cancellation.prepaid)) choices.push('hotel');
  if (ctx.providers.payments) choices.push('online');
  return choices;
}
