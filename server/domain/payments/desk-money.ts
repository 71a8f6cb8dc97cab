import type { DeskMethod, Payer } from '@contract/ledger';
import { formatMoney, type Kopecks, sum } from '@contract/money';
import { invalid, Refusal } from '../../platform/base/refusal';
import type { Tx } from '../../platform/core/transaction';
import { billOf, ownExcessOf } from '../folios/bill';
import { columnOf, lockNameOf, type Subject } from '../folios/folios';
import { payersOf, postRefund, shareOut } from '../folios/money';
import { assertSureOf } from './kept-elsewhere';
import { describePayable } from './payable';
import { receiveMoney } from './receive';
import { listForDesk, refundExcess } from './refunds';

export interface DeskMoney {
  amount: Kopecks;
  method: DeskMethod | 'site';
  payer?: Payer;
  note?: string;
}

function assertPositive(amount: Kopecks): void {
  if (amount <= 0) throw invalid('amount', { ru: 'нужна сумма больше нуля', en: 'the amount must be more than zero' });
}

/** Money that staff have taken. It confirms a hold as an online payment would. */
export async function recordDeskPayment(tx: Tx, subject: Subject, money: DeskMoney): Promise<void> {
  assertPositive(money.amount);
  await tx.lock(lockNameOf(subject));
  const onBill = sum(payersOf(await billOf(tx, subject), money).map(({ balance }) => Math.max(0, balance)));
  // The price of a pending change is on no folio yet, so it counts only when no payer is named.
  const due = money.payer ? onBill : Math.max(onBill, (await describePayable(tx, subject)).due);
  if (money.amount > due) {
    const text = {
      ru: `Сумма больше долга: к оплате ${formatMoney(due, 'ru')}`,
      en: `That is more than is due: ${formatMoney(due, 'en')}`,
    };
    throw new Refusal(409, 'more_than_due', text, 'amount', { due });
  }
  // Part of a pending change's price would secure nothing, and would be refunded at once.
  if (money.amount > onBill && money.amount < due) {
    const text = {
      ru: `Доплату за изменение нужно внести целиком: ${formatMoney(due, 'ru')}`,
      en: `A change must be paid for in full: ${formatMoney(due, 'en')}`,
    };
    throw new Refusal(409, 'change_needs_whole_sum', text, 'amount', { due });
  }
  await assertSureOf(tx, subject, money.amount);
  await receiveMoney(tx, subject, money, { startedAt: tx.now(), paidAt: tx.now() });
  await refundExcess(tx, subject);
}

/** Takes the refunds that the provider refused off the desk's list, and says whether there were any. */
export async function replaceFailedRefunds(tx: Tx, subject: Subject): Promise<boolean> {
  const attempts = tx.db.selectFrom('payment_attempts').select('id').where(columnOf(subject), '=', subject.id);
  const replaced = await tx.db
    .updateTable('refunds')
    .set({ status: 'replaced' })
    .where('status', '=', 'failed')
    .where('attempt_id', 'in', attempts)
    .returning('id')
    .execute();
  return replaced.length > 0;
}

/** Money that staff have handed back. Only what is held beyond the bill can be, and a site returns only what it took. */
export async function recordDeskRefund(tx: Tx, subject: Subject, money: DeskMoney): Promise<void> {
  assertPositive(money.amount);
  await tx.lock(lockNameOf(subject));
  const bill = await billOf(tx, subject);
  const shares = shareOut(money.amount, payersOf(bill, money), ({ balance, paidToSite }) =>
    money.method === 'site' ? Math.min(-balance, paidToSite) : -balance,
  );
  const excess = sum([...shares.values()]);
  if (money.amount > excess) {
    const way = money.method === 'site' ? { ru: ' через площадку', en: ' through the site' } : { ru: '', en: '' };
    const text = {
      ru: `Сумма больше переплаты${way.ru}: вернуть можно ${formatMoney(excess, 'ru')}`,
      en: `That is more than was overpaid${way.en}: ${formatMoney(excess, 'en')} can be returned`,
    };
    throw new Refusal(409, 'more_than_excess', text, 'amount', { excess });
  }
  await postRefund(tx, subject, money, shares);
  await listForDesk(tx, subject);
  if (money.method !== 'site' && money.amount >= ownExcessOf(bill)) await replaceFailedRefunds(tx, subject);
}
