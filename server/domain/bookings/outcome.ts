import type { Text } from '@contract/language';
import type { Kopecks } from '@contract/money';
import type { Context } from '../../platform/core/context';
import { type Balances, type Bill, billIfSold, billOf, companyDueOf } from '../folios/bill';
import { ofBooking } from '../folios/folios';
import { pointsIn } from '../pricing/discounts';
import { misfitOf } from '../pricing/promo-codes';
import type { Sale } from '../pricing/sale';
import { penaltyEntries } from './penalties';
import { sharesOfSale } from './sale-entries';
import type { StoredBooking } from './stored';

/** What a change or a cancellation does to the guest's money. */
export interface Outcome {
  /** Charged now, on top of any earlier penalty. */
  penalty: Kopecks;
  paid: Kopecks;
  /** All that will be left to pay. */
  toPay: Kopecks;
  /** The part of `toPay` that is a company's. */
  companyToPay: Kopecks;
  refund: Kopecks;
  pointsReturned: number;
  /** Why what remains no longer has the promo code's discount. */
  promoLost: Text | null;
}

/** An outcome's sums, from the bill as it is and as `billIfSold` says that it would be. */
export function sumsAfter(
  { paid }: Bill,
  after: Balances,
): Pick<Outcome, 'paid' | 'toPay' | 'companyToPay' | 'refund'> {
  return { paid, toPay: after.due, companyToPay: companyDueOf(after), refund: after.excess };
}

/** Where the money stands if `remaining` replaces the sale; with null, if all of it is given up. */
export async function outcomeOf(
  ctx: Context,
  booking: StoredBooking,
  remaining: Sale | null,
  penalty: Kopecks,
): Promise<Outcome> {
  const bill = await billOf(ctx, ofBooking(booking.id));
  const after = billIfSold(
    bill,
    remaining ? await sharesOfSale(ctx, booking, remaining) : new Map(),
    await penaltyEntries(ctx, booking, remaining, { amount: penalty }),
  );
  const pointsReturned = pointsIn(booking.sale.lines) - pointsIn(remaining?.lines ?? []);
  const { promo } = booking.sale;
  const outline = remaining && { ...remaining, categories: remaining.rooms.map(({ category }) => category) };
  const promoLost = promo && outline && !outline.promo ? misfitOf(ctx.hotel, promo, outline) : null;
  return { ...sumsAfter(bill, after), penalty, pointsReturned, promoLost };
}
