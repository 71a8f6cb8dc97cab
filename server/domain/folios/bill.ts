import type { Kopecks } from '@contract/money';
import type { Context } from '../../platform/core/context';
import { isLive, type StoredBooking } from '../bookings/stored';

export interface Bill {
  /** The stay unless it has fallen through, plus penalties and charges. */
  owed: Kopecks;
  /** Payments less refunds. */
  paid: Kopecks;
  /** Negative when the hotel holds more than it is owed. */
  balance: Kopecks;
}

async function ledgerTotal(
  ctx: Context,
  ledger: 'payments' | 'charges',
  column: 'booking_id' | 'order_id',
  id: number,
): Promise<Kopecks> {
  const { total } = await ctx.db
    .selectFrom(ledger)
    .select(({ fn }) => fn.sum<number | null>('amount').as('total'))
    .where(column, '=', id)
    .executeTakeFirstOrThrow();
  return total ?? 0;
}

/** Payments less refunds. */
export function paidOn(ctx: Context, holder: { bookingId: number } | { orderId: number }): Promise<Kopecks> {
  return 'bookingId' in holder
    ? ledgerTotal(ctx, 'payments', 'booking_id', holder.bookingId)
    : ledgerTotal(ctx, 'payments', 'order_id', holder.orderId);
}

export async function billOf(ctx: Context, booking: StoredBooking): Promise<Bill> {
  const stay = isLive(booking.status) ? booking.stay.total : 0;
  const owed = stay + booking.penalty + (await ledgerTotal(ctx, 'charges', 'booking_id', booking.id));
  const paid = await paidOn(ctx, { bookingId: booking.id });
  return { owed, paid, balance: owed - paid };
}
