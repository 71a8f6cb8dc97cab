import { sql } from 'kysely';
import { Refusal } from '../../platform/base/refusal';
import type { Tx } from '../../platform/core/transaction';
import type { Subject } from '../folios/folios';
import { type Money, postPayment } from '../folios/money';
import { describePayable, type Payable, type PaymentTimes } from './payable';

/** Undoes `work` alone if it refuses, and lets the transaction go on. */
async function undoIfRefused(tx: Tx, work: () => Promise<void>): Promise<void> {
  await sql`savepoint money_is_in`.execute(tx.db);
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    await sql`rollback to savepoint money_is_in`.execute(tx.db);
  }
}

/**
 * Records money, even if its booking or order then refuses it, and returns how that stands afterwards. Lock the subject
 * first.
 */
export async function receiveMoney(tx: Tx, subject: Subject, money: Money, times: PaymentTimes): Promise<Payable> {
  await tx.emit('payment.arriving', subject);
  await postPayment(tx, subject, money);
  await undoIfRefused(tx, () => tx.emit('payment.received', { ...subject, ...times }));
  return describePayable(tx, subject);
}
