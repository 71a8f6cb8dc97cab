import { sql } from 'kysely';
import type { Instant } from '@contract/dates';
import { Refusal } from '../../platform/base/refusal';
import type { Tx } from '../../platform/core/transaction';
import { endHold } from '../bookings/holds';
import { writeLedger, type LedgerEntry } from '../folios/ledger';
import { describePayable, type Payable, type Subject } from './payable';

/** Undoes `work` alone if it refuses, and lets the transaction go on. */
async function unlessRefused(tx: Tx, work: () => Promise<void>): Promise<void> {
  await sql`savepoint money_is_in`.execute(tx.db);
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    await sql`rollback to savepoint money_is_in`.execute(tx.db);
  }
}

/** Records money whatever comes of it, lets its subject have it, and says how the subject stands then. Lock it first. */
export async function receiveMoney(tx: Tx, subject: Subject, entry: LedgerEntry, startedAt: Instant): Promise<Payable> {
  // A hold that has run out ends before the money is written, or its ending would refund it.
  if (subject.kind === 'booking') await endHold(tx, subject.id);
  await writeLedger(tx, subject, entry);
  const { account } = await describePayable(tx, subject);
  const event = { ...subject, account, amount: entry.amount, staffId: entry.staff_id ?? null, startedAt };
  await unlessRefused(tx, () => tx.emit('payment.received', event));
  return describePayable(tx, subject);
}
