import type { Kopecks } from '@contract/money';
import type { PaymentMethod } from '../billing/tables';
import { announceBooking } from '../bookings/write';
import type { Tx } from '../core/transaction';
import { columnsOf, type Subject } from './payable';

export interface LedgerEntry {
  /** Negative for a refund. */
  amount: Kopecks;
  method: PaymentMethod;
  reference?: string;
  staff_id?: number;
  note?: string;
}

export async function writeLedger(tx: Tx, subject: Subject, entry: LedgerEntry): Promise<void> {
  await tx.db
    .insertInto('payments')
    .values({ ...columnsOf(subject), ...entry, created_at: tx.now() })
    .execute();
  if (subject.kind === 'booking') await announceBooking(tx, subject.id);
  tx.afterCommit(() => tx.live.announce(['staff'], { topic: 'money' }));
}
