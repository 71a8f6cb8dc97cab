import type { Kopecks } from '@contract/money';
import { isLive, type StoredBooking } from '../bookings/stored';
import type { Context } from '../core/context';

export interface Bill {
  /** The stay unless it has fallen through, plus penalties and charges. */
  owed: Kopecks;
  /** Payments less refunds. */
  paid: Kopecks;
  /** Negative when the hotel holds more than it is owed. */
  balance: Kopecks;
}

async function ledgerTotal(ctx: Context, ledger: 'payments' | 'charges', bookingId: number): Promise<Kopecks> {
  const { total } = await ctx.db
    .selectFrom(ledger)
    .select(({ fn }) => fn.sum<number | null>('amount').as('total'))
    .where('booking_id', '=', bookingId)
    .executeTakeFirstOrThrow();
  return total ?? 0;
}

export async function billOf(ctx: Context, booking: StoredBooking): Promise<Bill> {
  const stay = isLive(booking.status) ? booking.stay.total : 0;
  const owed = stay + booking.penalty + (await ledgerTotal(ctx, 'charges', booking.id));
  const paid = await ledgerTotal(ctx, 'payments', booking.id);
  return { owed, paid, balance: owed - paid };
}
