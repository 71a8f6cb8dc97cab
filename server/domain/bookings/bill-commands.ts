import { formatMoney, type Kopecks } from '@contract/money';
import { invalid, notFound, Refusal } from '../../platform/base/refusal';
import type { Tx } from '../../platform/core/transaction';
import { recordAction } from '../../services/audit/record';
import { billOf } from '../folios/bill';
import { isCharge, postEntries, readLedger, reversalOf, standing } from '../folios/entries';
import { foliosOf, guestFolio, ofBooking } from '../folios/folios';
import { type DeskMoney, recordDeskPayment, recordDeskRefund } from '../payments/desk-money';
import { refundExcess } from '../payments/refunds';
import { rateNow } from '../pricing/taxes';
import { assertStatus } from './status';
import type { StoredBooking } from './stored';
import { updateBooking } from './write';

// What staff do to a booking's bill. Each raises the version: of two people who take one payment, the second is stopped.

export async function takePayment(tx: Tx, { id }: StoredBooking, money: DeskMoney): Promise<void> {
  const { amount, method, note } = money;
  await recordAction(tx, 'bill.paid', { amount, method }, { bookingId: id, reason: note });
  await updateBooking(tx, id);
  await recordDeskPayment(tx, ofBooking(id), { ...money, note: note?.trim() });
}

export async function giveRefund(tx: Tx, { id }: StoredBooking, money: DeskMoney): Promise<void> {
  const { amount, method, note } = money;
  await recordAction(tx, 'bill.refunded', { amount, method }, { bookingId: id, reason: note });
  await updateBooking(tx, id);
  await recordDeskRefund(tx, ofBooking(id), { ...money, note: note?.trim() });
}

/** A charge is the guest's own, whoever pays for the room. */
export async function addCharge(
  tx: Tx,
  booking: StoredBooking,
  typed: string,
  amount: Kopecks,
  reason: string,
): Promise<void> {
  assertStatus(booking, ['confirmed', 'checked_in', 'checked_out']);
  const [title, note] = [typed.trim(), reason.trim()];
  const folio = guestFolio(await foliosOf(tx, ofBooking(booking.id)));
  await postEntries(tx, [
    { folio, kind: 'charge', title: { ru: title, en: title }, amount, tax: rateNow(tx.hotel, 'services'), note },
  ]);
  await recordAction(tx, 'bill.charged', { amount }, { bookingId: booking.id, reason: `${title}. ${note}` });
  await updateBooking(tx, booking.id);
}

export async function voidCharge(tx: Tx, { id }: StoredBooking, entryId: number, reason: string): Promise<void> {
  const { entries } = await readLedger(tx, ofBooking(id));
  const charge = entries.find((entry) => entry.id === entryId && isCharge(entry) && entry.amount > 0);
  if (!charge) throw notFound({ ru: 'В этом счёте нет такой строки', en: 'This bill has no such charge' });
  if (!standing(entries).includes(charge)) {
    throw new Refusal(409, 'already_voided', { ru: 'Эта строка уже отменена', en: 'This charge is already void' });
  }
  await postEntries(tx, [reversalOf(charge, reason.trim())]);
  await recordAction(tx, 'bill.charge_voided', { amount: charge.amount }, { bookingId: id, reason });
  await updateBooking(tx, id);
  await refundExcess(tx, ofBooking(id));
}

/** Without a sum, all of the penalty goes. */
export async function waivePenalty(
  tx: Tx,
  { id }: StoredBooking,
  wanted: Kopecks | undefined,
  reason: string,
): Promise<void> {
  const { penalty } = await billOf(tx, ofBooking(id));
  const last = (await readLedger(tx, ofBooking(id))).entries.findLast(({ kind }) => kind === 'penalty');
  if (!last || penalty === 0)
    throw new Refusal(409, 'no_penalty', { ru: 'По этой брони нет штрафа', en: 'This booking has no penalty' });
  const amount = wanted ?? penalty;
  if (amount > penalty) {
    throw invalid('amount', {
      ru: `не больше ${formatMoney(penalty, 'ru')}`,
      en: `at most ${formatMoney(penalty, 'en')}`,
    });
  }
  const { folio, kind, title, tax } = last;
  await postEntries(tx, [{ folio, kind, title, tax, quantity: 0, amount: -amount, note: reason.trim() }]);
  await recordAction(tx, 'bill.penalty_waived', { amount }, { bookingId: id, reason });
  await updateBooking(tx, id);
  await refundExcess(tx, ofBooking(id));
  await tx.emit('booking.billed', { bookingId: id });
}
