import { amountOf, type Kopecks, sum } from '@contract/money';
import type { Context } from '../../platform/core/context';
import type { StoredBooking } from '../bookings/stored';
import { type Entry, type Ledger, readLedger, standing } from '../folios/entries';
import { ofBooking } from '../folios/folios';
import { seenStays } from './pairs';
import { priceOfStay } from './sale';
import type { LinkedStay, Write } from './tables';
import { isMoney, writesOf } from './writes';

/**
 * What each side has collected for one room. Orders and charges are left out, since the linked system knows nothing of
 * them.
 */
export interface Account {
  seen: LinkedStay;
  price: Kopecks;
  /** The folio's entries for money that the system took itself, and their sum. */
  theirEntries: Entry[];
  theirs: Kopecks;
  /** Foyer's payments and refunds for it, and their sum. */
  writes: Write[];
  ours: Kopecks;
}

/** Below zero if more was taken than the rooms cost. */
export const unpaidOf = (...accounts: readonly Account[]): Kopecks =>
  sum(accounts.map(({ price, theirs, ours }) => price - theirs - ours));

export async function readAccounts(
  ctx: Context,
  booking: StoredBooking,
): Promise<{ accounts: Account[]; ledger: Ledger }> {
  const ledger = await readLedger(ctx, ofBooking(booking.id));
  const linked = standing(ledger.entries).filter(({ method }) => method === 'linked');
  const money = (await writesOf(ctx, booking.id)).filter((write) => isMoney(write) && write.status !== 'dropped');
  const accounts = (await seenStays(ctx, booking.id)).map((seen) => {
    const theirEntries = linked.filter(({ stay_id }) => stay_id === seen.stay_id);
    const writes = money.filter(({ stay_id }) => stay_id === seen.stay_id);
    return {
      seen,
      price: priceOfStay(booking, seen.stay_id),
      theirEntries,
      theirs: 0 - amountOf(theirEntries),
      writes,
      ours: amountOf(writes),
    };
  });
  return { accounts, ledger };
}
