import type { PaymentChoice } from '@contract/api/stay';
import type { Context } from '../../platform/core/context';
import type { PricedStay } from '../pricing/sold';

/** A live hotel needs its bank details in the hotel file. The sandbox has made-up ones. */
export function issuesInvoices(ctx: Context): boolean {
  return ctx.hotel.invoice !== undefined || ctx.sandbox;
}

/** The ways in which a stay may be paid for. A prepaid tariff is confirmed by money, so not by an invoice. */
export function paymentChoices(ctx: Context, stay: PricedStay): PaymentChoice[] {
  const isPrepaid = stay.rooms.some((room) => room.cancellation.prepaid);
  const choices: PaymentChoice[] = [];
  if (ctx.hotel.booking.payAtHotel && !isPrepaid) choices.push('hotel');
  if (ctx.providers.payments) choices.push('online');
  if (issuesInvoices(ctx) && !isPrepaid) choices.push('invoice');
  return choices;
}
