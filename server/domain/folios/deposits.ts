import { sql } from 'kysely';
import type { LedgerMethod } from '@contract/ledger';
import { amountOf, type Kopecks } from '@contract/money';
import type { Context } from '../../platform/core/context';
import { groupBy } from '../../platform/db/batches';
import type { Entry } from './entries';

/** What the hotel holds for one room, or with no stay for the whole booking, from one way of paying. */
export interface HeldDeposit {
  stay_id: number | null;
  method: LedgerMethod;
  amount: Kopecks;
}

export function heldDeposits(entries: readonly Entry[]): HeldDeposit[] {
  const deposits = entries.filter(({ kind }) => kind === 'deposit');
  return [...groupBy(deposits, ({ stay_id, method }) => `${stay_id} ${method}`).values()].flatMap((own) => {
    const amount = 0 - amountOf(own);
    return own[0]?.method && amount !== 0 ? [{ stay_id: own[0].stay_id, method: own[0].method, amount }] : [];
  });
}

/** All that is held for one booking. */
export async function depositOn(ctx: Context, bookingId: number): Promise<Kopecks> {
  const entries = await ctx.db
    .selectFrom('folio_entries')
    .select('amount')
    .where('folio_id', 'in', ctx.db.selectFrom('folios').select('id').where('booking_id', '=', bookingId))
    .where('kind', '=', 'deposit')
    .execute();
  return 0 - amountOf(entries);
}

/** The bookings that hold a deposit, with its sum. */
export function bookingsWithDeposits(ctx: Context): Promise<{ booking_id: number | null; amount: Kopecks }[]> {
  return (
    ctx.db
      .selectFrom('folio_entries')
      .innerJoin('folios', 'folios.id', 'folio_id')
      .select(['booking_id', sql<Kopecks>`0 - sum(amount)`.as('amount')])
      // A literal, which lets the database use the index of deposits.
      .where('kind', '=', sql.lit('deposit'))
      .groupBy('booking_id')
      .having(sql`sum(amount)`, '<', 0)
      .execute()
  );
}
