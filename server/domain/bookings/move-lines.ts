import type { Payer } from '@contract/ledger';
import { amountOf } from '@contract/money';
import { notFound } from '../../platform/base/refusal';
import type { Tx } from '../../platform/core/transaction';
import { recordAction } from '../../services/audit/record';
import { type Entry, isCharge, isOfSale, postEntries, readLedger, reversalOf, standing } from '../folios/entries';
import { type Folio, ofBooking, openFolios, setAside } from '../folios/folios';
import type { Company } from '../folios/tables';
import { refundExcess } from '../payments/refunds';
import { assertManagedHere } from './master';
import { checkCompany, issuesInvoices, paymentNotAllowed } from './payment-choices';
import { keyOf } from './sale-entries';
import { assertStatus } from './status';
import { loadBooking, type StoredBooking } from './stored';
import { updateBooking } from './write';

export const isMovable = (entry: Entry): boolean => isOfSale(entry) || isCharge(entry);

async function folioOf(
  tx: Tx,
  bookingId: number,
  folios: readonly Folio[],
  payer: Payer,
  company?: Company,
): Promise<Folio> {
  const found = folios.find((folio) => folio.payer === payer);
  if (found) return found;
  if (!issuesInvoices(tx)) throw paymentNotAllowed();
  const [opened] = await openFolios(tx, [{ subject: ofBooking(bookingId), payer, company: checkCompany(company) }]);
  await setAside(tx, (opened as Folio).id, true);
  return opened as Folio;
}

/** If one payer now has all the nights, their folio also gets whatever is added to the sale later. */
async function followNights(tx: Tx, bookingId: number): Promise<void> {
  const { folios, entries } = await readLedger(tx, ofBooking(bookingId));
  const payers = new Set(
    standing(entries)
      .filter(({ kind }) => kind === 'night')
      .map(({ folio }) => folio.payer),
  );
  const company = folios.find(({ payer }) => payer === 'company');
  if (!company || payers.size !== 1) return updateBooking(tx, bookingId);
  const { payment } = await loadBooking(tx, bookingId);
  await setAside(tx, company.id, !payers.has('company'));
  await updateBooking(tx, bookingId, {
    payment: payers.has('company') ? 'invoice' : payment === 'invoice' ? 'hotel' : payment,
  });
}

/** Gives some lines of the bill to another payer, each with its discount. `company` is needed if there is none yet. */
export async function moveLines(
  tx: Tx,
  booking: StoredBooking,
  entryIds: readonly number[],
  payer: 'guest' | 'company',
  company?: Company,
): Promise<void> {
  assertStatus(booking, ['confirmed', 'checked_in', 'checked_out']);
  const bookingId = booking.id;
  const { folios, entries } = await readLedger(tx, ofBooking(bookingId));
  const movable = standing(entries).filter((entry) => isMovable(entry) && entry.folio.payer !== payer);
  const named = movable.filter(({ id }) => entryIds.includes(id));
  if (named.length < new Set(entryIds).size) {
    throw notFound({ ru: 'У другого плательщика нет такой строки', en: 'The other payer has no such line' });
  }
  // A linked system counts the rooms as the guest's debt, so they cannot be moved to another payer here.
  if (named.some(isOfSale)) assertManagedHere(tx.actor, booking);

  const keys = new Set(named.filter(isOfSale).map(keyOf));
  const moved = movable.filter((entry) => (isOfSale(entry) ? keys.has(keyOf(entry)) : named.includes(entry)));
  const folio = await folioOf(tx, bookingId, folios, payer, company);
  await postEntries(tx, [
    ...moved.map((entry) => reversalOf(entry)),
    ...moved.map((entry) => ({
      ...reversalOf(entry, entry.note),
      folio,
      amount: entry.amount,
      reverses_id: null,
      moved_from_id: entry.id,
    })),
  ]);
  await recordAction(tx, 'bill.lines_moved', { amount: amountOf(moved), payer }, { bookingId });
  await followNights(tx, bookingId);
  await refundExcess(tx, ofBooking(bookingId));
  await tx.emit('booking.billed', { bookingId });
}
