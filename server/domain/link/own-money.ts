import { MINUTE_MS } from '@contract/dates';
import { amountOf, type Kopecks } from '@contract/money';
import type { Tx } from '../../platform/core/transaction';
import { loadBooking } from '../bookings/stored';
import { type Entry, isCharge } from '../folios/entries';
import { type Movement, movementsIn } from '../folios/money';
import { type Account, readAccounts, unpaidOf } from './accounts';
import { doubtAbout } from './balance';
import { linkedRowOf } from './state';
import { settleTheirShare } from './their-money';
import { addWrite, closeWrites, isUnsent, writesOf } from './writes';

// Money that Foyer takes or returns. The part of it that is for the rooms becomes a write.

type Share = [account: Account, amount: Kopecks];

const isOwnMoney = ({ method }: Entry): boolean => method !== 'linked' && method !== 'imported';

function fill(amount: Kopecks, accounts: readonly Account[], limitOf: (account: Account) => Kopecks): Share[] {
  let left = amount;
  return accounts.flatMap((account): Share[] => {
    const share = Math.min(left, limitOf(account));
    if (share <= 0) return [];
    left -= share;
    return [[account, share]];
  });
}

/** `forCharges` is what Foyer has taken so far for orders and charges. */
function sharesOfReturn({ amount, reverses_id }: Movement, accounts: readonly Account[], forCharges: Kopecks): Share[] {
  const voided = accounts.flatMap((account): Share[] => {
    const share = Math.min(account.ours, amountOf(account.writes.filter(({ entry_id }) => entry_id === reverses_id)));
    return reverses_id !== null && share > 0 ? [[account, share]] : [];
  });
  if (voided.length > 0) return voided;
  const forRooms = Math.min(-amount, Math.max(-amount - forCharges, -unpaidOf(...accounts)));
  return fill(
    forRooms,
    accounts.toSorted((a, b) => unpaidOf(a) - unpaidOf(b)),
    ({ ours }) => ours,
  );
}

async function noteShare(
  tx: Tx,
  movement: Movement,
  { seen, writes }: Account,
  amount: Kopecks,
  isEarlier: boolean,
): Promise<void> {
  const undone = writes.findLast(
    (write) => write.amount === -amount && write.method === movement.method && isUnsent(write),
  );
  if (undone) return closeWrites(tx, [undone], 'dropped');
  // The linked system treats equal payments in the same minute as one, perhaps across rooms, so each gets a minute of
  // its own.
  const all = await writesOf(tx, seen.booking_id);
  const minuteOf = (at: number): number => Math.floor(at / MINUTE_MS);
  let at = movement.created_at;
  while (all.some((write) => write.amount === amount && minuteOf(write.happened_at) === minuteOf(at))) at -= MINUTE_MS;
  await addWrite(tx, {
    booking_id: seen.booking_id,
    stay_id: seen.stay_id,
    kind: amount > 0 ? 'payment' : 'refund',
    amount,
    method: movement.method,
    entry_id: movement.id,
    happened_at: at,
    cause: isEarlier ? 'unsure' : null,
  });
}

/** With `isEarlier`, the money moved before the booking was linked, and staff may have entered it there. */
export async function followOwnMoney(tx: Tx, bookingId: number, { isEarlier = false } = {}): Promise<void> {
  const row = await linkedRowOf(tx, bookingId);
  if (!row) return;
  const booking = await loadBooking(tx, bookingId);
  const { entries } = (await readAccounts(tx, booking)).ledger;
  const own = entries.filter(isOwnMoney);
  const movements = movementsIn(own.filter(({ id }) => id > row.last_entry_id));
  if (movements.length === 0) return;
  await tx.db
    .updateTable('link_bookings')
    .set({ last_entry_id: entries.at(-1)?.id })
    .where('id', '=', row.id)
    .execute();

  // As on a receipt, money goes to the rooms first, unless none could be taken for them.
  const isForChargesFirst = isEarlier || (await doubtAbout(tx, row)) !== null;
  let taken = amountOf(movementsIn(own.filter(({ id }) => id <= row.last_entry_id)));
  for (const movement of movements) {
    const { accounts } = await readAccounts(tx, booking);
    const forCharges = taken - amountOf(accounts.flatMap(({ writes }) => writes));
    const first = isForChargesFirst ? Math.max(0, amountOf(entries.filter(isCharge)) - forCharges) : 0;
    const shares =
      movement.amount > 0
        ? fill(Math.min(movement.amount - first, unpaidOf(...accounts)), accounts, unpaidOf)
        : sharesOfReturn(movement, accounts, forCharges);
    for (const [account, share] of shares)
      await noteShare(tx, movement, account, share * Math.sign(movement.amount), isEarlier);
    taken += movement.amount;
  }
  if (!isEarlier) await settleTheirShare(tx, booking);
}
