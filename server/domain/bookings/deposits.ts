import { APPLIED_DEPOSIT } from '@contract/ledger';
import { amountOf, formatMoney, type Kopecks } from '@contract/money';
import { Refusal } from '../../platform/base/refusal';
import type { Tx } from '../../platform/core/transaction';
import { recordAction } from '../../services/audit/record';
import { billOf } from '../folios/bill';
import { heldDeposits } from '../folios/deposits';
import { readLedger } from '../folios/entries';
import { foliosOf, guestFolio, ofBooking } from '../folios/folios';
import { postParts } from '../folios/money';
import type { DeskMoney } from '../payments/desk-money';
import { assertSureOf } from '../payments/kept-elsewhere';
import { assertStatus } from './status';
import { stayIdAt, type StoredBooking } from './stored';
import { updateBooking } from './write';

// A deposit is the guest's money, held apart from the bill until it is handed back or pays the bill.

export async function takeDeposit(
  tx: Tx,
  booking: StoredBooking,
  { amount, method, note = '' }: DeskMoney,
  position?: number,
): Promise<void> {
  assertStatus(booking, ['confirmed', 'checked_in']);
  const subject = ofBooking(booking.id);
  const folio = guestFolio(await foliosOf(tx, subject));
  await postParts(tx, subject, [
    { folio, kind: 'deposit', amount: -amount, method, stay_id: stayIdAt(booking, position), note: note.trim() },
  ]);
  await recordAction(tx, 'bill.deposit_taken', { amount, method }, { bookingId: booking.id, reason: note });
  await updateBooking(tx, booking.id);
}

/** Ends the deposits of some rooms, or all. `applied` of them pays the guest's own debt, and the rest goes back as it came. */
export async function settleDeposit(
  tx: Tx,
  booking: StoredBooking,
  applied: Kopecks,
  positions?: readonly number[],
): Promise<void> {
  const [subject, bookingId] = [ofBooking(booking.id), booking.id];
  const { folios, entries } = await readLedger(tx, subject);
  const stayIds = positions?.map((position) => stayIdAt(booking, position));
  const held = heldDeposits(entries).filter(({ stay_id }) => stayIds?.includes(stay_id) ?? true);
  const total = amountOf(held);
  if (total === 0)
    throw new Refusal(409, 'no_deposit', { ru: 'Залога по этой брони нет', en: 'No deposit is held for this' });
  const most = Math.min(total, Math.max(0, guestFolio((await billOf(tx, subject)).folios).balance));
  if (applied > most) {
    const text = {
      ru: `В оплату можно зачесть не больше ${formatMoney(most, 'ru')}`,
      en: `At most ${formatMoney(most, 'en')} of it can pay the bill`,
    };
    throw new Refusal(409, 'more_than_due', text, 'apply', { due: most });
  }
  if (applied > 0) await assertSureOf(tx, subject, applied);
  let left = applied;
  for (const { stay_id, method, amount } of held) {
    const share = Math.min(left, amount);
    const shared = { folio: guestFolio(folios), stay_id, method };
    left -= share;
    if (share > 0) {
      await postParts(tx, subject, [
        { ...shared, kind: 'payment', amount: -share, item: APPLIED_DEPOSIT },
        { ...shared, kind: 'deposit', amount: share, item: APPLIED_DEPOSIT },
      ]);
      await recordAction(tx, 'bill.deposit_applied', { amount: share }, { bookingId });
    }
    if (share < amount) {
      await postParts(tx, subject, [{ ...shared, kind: 'deposit', amount: amount - share }]);
      await recordAction(tx, 'bill.deposit_returned', { amount: amount - share, method }, { bookingId });
    }
  }
  await updateBooking(tx, bookingId);
}
