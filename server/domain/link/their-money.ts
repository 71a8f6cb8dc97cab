import { amountOf, type Kopecks, sum } from '@contract/money';
import type { Tx } from '../../platform/core/transaction';
import { penaltyEntry, reliefEntries } from '../bookings/penalties';
import { loadBooking, type StoredBooking } from '../bookings/stored';
import { updateBooking } from '../bookings/write';
import { billOf } from '../folios/bill';
import { type NewEntry, postEntries, readLedger, reversalOf, standing } from '../folios/entries';
import { type Folio, mainFolio, ofBooking } from '../folios/folios';
import { announceMoney } from '../folios/money';
import { listForDesk } from '../payments/refunds';
import { type Account, readAccounts, unpaidOf } from './accounts';
import { type Pair, updateSeen } from './pairs';
import { priceOfStay, surchargeOf } from './sale';
import { linkedRowOf, linkOf } from './state';
import type { Write } from './tables';
import { addWrite, closeWrites, isOpen, updateWrite, writesOf } from './writes';

// The folio gets entries for what the system took itself. They are such that what is due for the rooms is the system's
// balance, less Foyer's payments that it does not have yet.

/**
 * Gives a test for the writes that the system's balance includes. What staff entered by hand shows only with full
 * access.
 */
async function postedTest(tx: Tx, bookingId: number): Promise<(write: Write) => boolean> {
  const row = await linkedRowOf(tx, bookingId);
  const showsAll = row !== undefined && (await linkOf(tx, row))?.state.access === 'full';
  return ({ status }) => status === 'sent' || (status === 'done' && showsAll);
}

function entriesFor({ seen: { stay_id }, theirs, theirEntries }: Account, wanted: Kopecks, folio: Folio): NewEntry[] {
  const entry = (amount: Kopecks): NewEntry[] =>
    amount === 0
      ? []
      : [{ folio, stay_id, method: 'linked', kind: amount > 0 ? 'payment' : 'refund', amount: -amount }];
  if (wanted === theirs || (wanted > theirs && theirs >= 0)) return entry(wanted - theirs);
  return [...theirEntries.map((each) => reversalOf(each)), ...entry(wanted)];
}

/** Staff are told while Foyer holds more than the rooms cost. A penalty that they kept goes when the rooms cost more again. */
async function followExcess(tx: Tx, booking_id: number, held: Kopecks): Promise<void> {
  const subject = ofBooking(booking_id);
  const { penalty, excess } = await billOf(tx, subject);
  if (penalty > held) await postEntries(tx, await reliefEntries(tx, booking_id, penalty - held));
  const amount = Math.min(held - penalty, excess);
  const told = (await writesOf(tx, booking_id)).find((write) => write.kind === 'overpaid' && isOpen(write));
  if (told && told.amount !== amount) await updateWrite(tx, told, amount > 0 ? { amount } : { status: 'dropped' });
  if (!told && amount > 0) await addWrite(tx, { booking_id, kind: 'overpaid', amount });
  if (told?.amount !== amount && (told || amount > 0)) await listForDesk(tx, subject);
}

/** Works the system's share out afresh from its balance as last read. */
export async function settleTheirShare(tx: Tx, booking: StoredBooking): Promise<void> {
  const [{ accounts, ledger }, isPosted] = [await readAccounts(tx, booking), await postedTest(tx, booking.id)];
  const shares = accounts.map((account) => {
    const { seen, price, theirs, writes } = account;
    const shown = price - seen.their_due - amountOf(writes.filter(isPosted));
    // The system shows an overpayment as a zero balance, so a zero does not prove that our payment was removed there.
    return { account, wanted: seen.their_due > 0 ? shown : Math.max(shown, Math.min(0, theirs)) };
  });
  // New money there may be our own payment, entered by hand. So it counts only up to what is unpaid, and never causes a
  // refund.
  let unpaid = unpaidOf(...accounts) + sum(shares.map(({ account, wanted }) => Math.max(0, account.theirs - wanted)));
  const entries = shares.flatMap(({ account, wanted }) => {
    const rise = Math.max(0, Math.min(wanted - account.theirs, unpaid));
    unpaid -= rise;
    return entriesFor(account, Math.min(wanted, account.theirs + rise), mainFolio(ledger.folios));
  });
  await postEntries(tx, entries);
  await followExcess(tx, booking.id, Math.max(0, -unpaid));
  if (entries.length === 0) return;
  await updateBooking(tx, booking.id);
  await announceMoney(tx, ofBooking(booking.id));
}

/** Finds Foyer's payments in a room's balance: one whose reply was lost, and those that staff have entered by hand. */
async function recognise(tx: Tx, writes: readonly Write[], paid: Kopecks, rise: Kopecks): Promise<void> {
  const doubted = writes.find(({ status, tries }) => status === 'waiting' && tries > 0);
  if (doubted) {
    const beyond = paid - (doubted.paid_before ?? 0) - doubted.amount;
    if (beyond === 0) await closeWrites(tx, [doubted], 'sent');
    if (beyond > 0) await updateWrite(tx, doubted, { status: 'by_hand', cause: 'unsure' });
    if (beyond >= 0) return;
  }
  const byHand = writes.filter(({ status }) => status !== 'waiting');
  const found = amountOf(byHand) === rise ? byHand : byHand.filter(({ amount }) => amount === rise).slice(0, 1);
  if (rise !== 0) await closeWrites(tx, found, 'sent');
}

/** `before` is the booking as it was at the last reading. It is null at the first. */
export async function followTheirMoney(
  tx: Tx,
  bookingId: number,
  pairs: readonly Pair[],
  before: StoredBooking | null,
): Promise<void> {
  const [booking, isPosted] = [await loadBooking(tx, bookingId), await postedTest(tx, bookingId)];
  const { accounts } = await readAccounts(tx, booking);
  for (const { seen, theirs } of pairs) {
    const price = priceOfStay(booking, seen.stay_id);
    const wasRead = before?.stays.some(({ id }) => id === seen.stay_id) ?? false;
    const paidBefore = before && wasRead ? priceOfStay(before, seen.stay_id) - seen.their_due : 0;
    // Where the balance is left out, what was paid is taken to be the same.
    const their_due = Math.min(price, Math.max(0, theirs?.due ?? price - paidBefore));
    const writes = accounts.find((account) => account.seen.stay_id === seen.stay_id)?.writes ?? [];
    const paid = price - their_due;
    if (wasRead && theirs && theirs.due !== null)
      await recognise(
        tx,
        writes.filter((write) => !isPosted(write)),
        paid,
        paid - paidBefore,
      );
    await updateSeen(tx, seen, { their_due, surcharge: theirs ? surchargeOf(theirs, seen.surcharge) : seen.surcharge });
  }
  await settleTheirShare(tx, booking);
}

/** The system's own figures take the place of what an import brought from it. */
export async function dropImportedMoney(tx: Tx, bookingId: number): Promise<void> {
  const entries = standing((await readLedger(tx, ofBooking(bookingId))).entries);
  const imported = entries.filter(
    ({ method, kind, actor_kind }) => method === 'imported' || (kind === 'charge' && actor_kind === 'channel'),
  );
  await postEntries(
    tx,
    imported.map((entry) => reversalOf(entry)),
  );
}

/** What staff have not returned of an overpayment stays with the hotel. */
export async function keepExcess(tx: Tx, { booking_id, amount }: Write): Promise<void> {
  const subject = ofBooking(booking_id);
  const { folios, excess } = await billOf(tx, subject);
  const ledger = await readLedger(tx, subject);
  const folio = ledger.folios.find(({ id }) => folios.some((each) => each.id === id && each.balance < 0));
  if (folio) await postEntries(tx, [penaltyEntry(tx.hotel, folio, { amount: Math.min(amount, excess) })]);
  await updateBooking(tx, booking_id);
  await listForDesk(tx, subject);
}
