import type { DeskMethod } from '@contract/api/payments';
import { formatMoney, type Kopecks } from '@contract/money';
import { invalid, Refusal } from '../../platform/base/refusal';
import type { Tx } from '../../platform/core/transaction';
import { loadBooking } from '../bookings/stored';
import { billOf } from '../folios/bill';
import { writeLedger } from '../folios/ledger';
import { type Account, columnOf, describePayable, lockNameOf, type Subject, subjectOf } from './payable';
import { receiveMoney } from './receive';
import { excessOn, listForDesk, refundExcess } from './refunds';

export interface DeskEntry {
  amount: Kopecks;
  method: DeskMethod;
  staffId: number;
  note?: string;
}

function assertPositive(amount: Kopecks): void {
  if (amount <= 0) throw invalid('amount', { ru: 'нужна сумма больше нуля', en: 'the sum must be above zero' });
}

/** Money that staff have taken. It confirms a hold as an online payment would. */
export async function recordDeskPayment(tx: Tx, subject: Subject, { staffId, ...entry }: DeskEntry): Promise<void> {
  assertPositive(entry.amount);
  await tx.lock(lockNameOf(subject));
  const onBill = subject.kind === 'booking' ? (await billOf(tx, await loadBooking(tx, subject.id))).balance : 0;
  const due = Math.max(onBill, (await describePayable(tx, subject)).due);
  if (entry.amount > due) {
    const text = {
      ru: `Сумма больше долга: к оплате ${formatMoney(due, 'ru')}`,
      en: `That is more than is due: ${formatMoney(due, 'en')}`,
    };
    throw new Refusal(409, 'more_than_due', text, 'amount', { due });
  }
  // Part of a pending change's price would secure nothing, and would be refunded at once.
  if (entry.amount > onBill && entry.amount < due && subject.kind === 'booking') {
    const text = {
      ru: `Доплату за изменение нужно внести целиком: ${formatMoney(due, 'ru')}`,
      en: `A change must be paid for in full: ${formatMoney(due, 'en')}`,
    };
    throw new Refusal(409, 'change_needs_whole_sum', text, 'amount', { due });
  }
  const { account } = await receiveMoney(tx, subject, { ...entry, staff_id: staffId }, tx.now());
  await refundExcess(tx, account);
}

/** Takes the refunds that the provider refused off the desk's list. */
export async function replaceFailedRefunds(tx: Tx, subject: Subject): Promise<void> {
  const attempts = tx.db.selectFrom('payment_attempts').select('id').where(columnOf(subject), '=', subject.id);
  await tx.db
    .updateTable('refunds')
    .set({ status: 'replaced' })
    .where('status', '=', 'failed')
    .where('attempt_id', 'in', attempts)
    .execute();
}

/** Money that staff have handed back. Only what is held beyond the bill can be. */
export async function recordDeskRefund(tx: Tx, account: Account, { staffId, ...entry }: DeskEntry): Promise<void> {
  assertPositive(entry.amount);
  const subject = subjectOf(account);
  await tx.lock(lockNameOf(subject));
  const excess = await excessOn(tx, account);
  if (entry.amount > excess) {
    const text = {
      ru: `Сумма больше переплаты: вернуть можно ${formatMoney(excess, 'ru')}`,
      en: `That is more than was overpaid: ${formatMoney(excess, 'en')} can be returned`,
    };
    throw new Refusal(409, 'more_than_excess', text, 'amount', { excess });
  }
  await writeLedger(tx, subject, { ...entry, amount: -entry.amount, staff_id: staffId });
  await listForDesk(tx, subject, excess - entry.amount);
  if (entry.amount === excess) await replaceFailedRefunds(tx, subject);
}
