import { amountOf, formatMoney, type Kopecks } from '@contract/money';
import { requireItem } from '../../hotel/lookup';
import { invalid, notFound, Refusal } from '../../platform/base/refusal';
import type { Tx } from '../../platform/core/transaction';
import { recordAction } from '../../services/audit/record';
import { billOf } from '../folios/bill';
import { heldDeposits } from '../folios/deposits';
import { type Entry, isCharge, type NewEntry, postEntries, readLedger, reversalOf, standing } from '../folios/entries';
import { foliosOf, guestFolio, ofBooking } from '../folios/folios';
import { movementsIn, partsOf, postParts } from '../folios/money';
import { type DeskMoney, recordDeskPayment, recordDeskRefund } from '../payments/desk-money';
import { listForDesk, refundExcess } from '../payments/refunds';
import { rateNow } from '../pricing/taxes';
import type { ExtraWish } from '../pricing/wish';
import { assertManagedHere } from './master';
import { reliefEntries } from './penalties';
import { assertStatus, priceChanged } from './status';
import { stayIdAt, type StoredBooking } from './stored';
import { updateBooking } from './write';

// What staff do to a booking's bill. Each raises the version: of two people who take one payment, the second is stopped.

function assertMethod(via: StoredBooking['via'], method: DeskMoney['method']): void {
  if (method === 'site' && via !== 'site')
    throw invalid('method', { ru: 'эта бронь не с площадки', en: 'this booking did not come from a travel site' });
}

export async function takePayment(tx: Tx, { id, via }: StoredBooking, money: DeskMoney): Promise<void> {
  const { amount, method, note } = money;
  assertMethod(via, method);
  await recordAction(tx, 'bill.paid', { amount, method }, { bookingId: id, reason: note });
  await updateBooking(tx, id);
  await recordDeskPayment(tx, ofBooking(id), { ...money, note: note?.trim() });
}

export async function giveRefund(tx: Tx, { id, via }: StoredBooking, money: DeskMoney): Promise<void> {
  const { amount, method, note } = money;
  assertMethod(via, method);
  await recordAction(tx, 'bill.refunded', { amount, method }, { bookingId: id, reason: note });
  await updateBooking(tx, id);
  await recordDeskRefund(tx, ofBooking(id), { ...money, note: note?.trim() });
}

/** Only money that staff wrote down can be voided. What a provider or a linked system moved has really moved. */
export const isVoidable = ({ method, attempt_id }: Entry): boolean =>
  method !== null && method !== 'linked' && attempt_id === null;

/** Takes back a payment, a refund or a step of a deposit, as if it had not been made. */
export async function voidMoney(tx: Tx, booking: StoredBooking, entryId: number, reason: string): Promise<void> {
  const { id } = booking;
  const subject = ofBooking(id);
  const entries = standing((await readLedger(tx, subject)).entries);
  const entry = entries.find((each) => each.id === entryId);
  if (!entry?.method)
    throw notFound({
      ru: 'Такой оплаты нет, или она уже отменена',
      en: 'There is no such payment, or it is already void',
    });
  if (entry.method === 'linked') assertManagedHere(tx.actor, booking);
  if (!isVoidable(entry)) {
    throw new Refusal(409, 'paid_online', {
      ru: 'Онлайн-платёж отменить нельзя: деньги действительно прошли',
      en: 'An online payment cannot be voided: the money has already been transferred',
    });
  }
  const parts = partsOf(entries, entry);
  const rest = entries.filter((each) => !parts.includes(each));
  const isOverdrawn = ({ folio }: Entry): boolean =>
    amountOf(movementsIn(rest.filter((each) => each.folio === folio))) < 0;
  if (parts.some(isOverdrawn) || heldDeposits(rest).some(({ amount }) => amount < 0)) {
    throw new Refusal(409, 'already_returned', {
      ru: 'Эти деньги уже вернули или зачли. Сначала отмените ту операцию',
      en: 'This money has since been returned or applied. Void that first',
    });
  }
  await postParts(
    tx,
    subject,
    parts.map((part) => reversalOf(part, reason.trim())),
  );
  const amount = Math.abs(amountOf(parts.filter(({ kind }) => kind === entry.kind)));
  await recordAction(tx, 'bill.money_voided', { amount, method: entry.method }, { bookingId: id, reason });
  await updateBooking(tx, id);
  await listForDesk(tx, subject);
}

type Charge = Pick<NewEntry, 'title' | 'amount' | 'tax' | 'quantity' | 'item' | 'note'>;

/** A charge is the guest's own, whoever pays for the room. */
async function postCharges(
  tx: Tx,
  booking: StoredBooking,
  charges: readonly Charge[],
  position?: number,
): Promise<void> {
  assertStatus(booking, ['confirmed', 'checked_in', 'checked_out']);
  const folio = guestFolio(await foliosOf(tx, ofBooking(booking.id)));
  await postEntries(
    tx,
    charges.map((charge) => ({ ...charge, folio, kind: 'charge', stay_id: stayIdAt(booking, position) })),
  );
  await updateBooking(tx, booking.id);
}

export async function addCharge(
  tx: Tx,
  booking: StoredBooking,
  typed: { title: string; amount: Kopecks; reason: string; position?: number },
): Promise<void> {
  const [title, note, { amount }] = [typed.title.trim(), typed.reason.trim(), typed];
  await postCharges(
    tx,
    booking,
    [{ title: { ru: title, en: title }, amount, tax: rateNow(tx.hotel, 'services'), note }],
    typed.position,
  );
  await recordAction(tx, 'bill.charged', { amount }, { bookingId: booking.id, reason: `${title}. ${note}` });
}

/** Charges things from the hotel's price list. `total` is what staff saw. */
export async function addListedCharges(
  tx: Tx,
  booking: StoredBooking,
  { items, total, position }: { items: readonly ExtraWish[]; total: Kopecks; position?: number },
): Promise<void> {
  const charges = items.map(({ id, quantity }, index) => {
    const { name, price, tax } = requireItem(tx.hotel.charges, id, `items[${index}].id`);
    return { title: name, quantity, amount: price * quantity, item: `charge:${id}`, tax: rateNow(tx.hotel, tax) };
  });
  const price = amountOf(charges);
  if (price !== total) throw priceChanged(price);
  await postCharges(tx, booking, charges, position);
  for (const { amount, title } of charges)
    await recordAction(tx, 'bill.charged', { amount, title }, { bookingId: booking.id });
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
  await tx.emit('booking.billed', { bookingId: id });
}

/** Without a sum, all of the penalty goes. */
export async function waivePenalty(
  tx: Tx,
  booking: StoredBooking,
  wanted: Kopecks | undefined,
  reason: string,
): Promise<void> {
  const { id } = booking;
  const { penalty } = await billOf(tx, ofBooking(id));
  if (penalty === 0)
    throw new Refusal(409, 'no_penalty', { ru: 'По этой брони нет штрафа', en: 'This booking has no penalty' });
  const amount = wanted ?? penalty;
  if (amount > penalty) {
    throw invalid('amount', {
      ru: `не больше ${formatMoney(penalty, 'ru')}`,
      en: `at most ${formatMoney(penalty, 'en')}`,
    });
  }
  await postEntries(tx, await reliefEntries(tx, id, amount, reason.trim()));
  await recordAction(tx, 'bill.penalty_waived', { amount }, { bookingId: id, reason });
  await updateBooking(tx, id);
  await refundExcess(tx, ofBooking(id));
  await tx.emit('booking.billed', { bookingId: id });
}
