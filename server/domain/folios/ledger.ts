import type { Kopecks } from '@contract/money';
import type { Tx } from '../../platform/core/transaction';
import { announceBooking } from '../bookings/write';
import { columnsOf, type Subject } from '../payments/payable';
import type { PaymentMethod } from './tables';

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
