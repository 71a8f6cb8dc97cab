import { randomUUID } from 'node:crypto';
import type { OnlineMethod, SandboxOutcome } from '@contract/api/payments';
import { HOUR_MS, type Instant } from '@contract/dates';
import type { Language } from '@contract/language';
import type { Kopecks } from '@contract/money';
import type { Basics } from '../../platform/core/context';
import { fromJson, toJson, type Json } from '../../platform/db/tables';
import type { ProviderCard, ProviderStatus, ReceiptItem } from './provider';

export interface OperationDetails {
  method?: OnlineMethod;
  description?: string;
  language?: Language;
  returnUrl?: string;
  saveCard?: boolean;
  items?: ReceiptItem[];
  card?: ProviderCard;
  reason?: string;
  answeredAt?: Instant;
}

interface OperationRow {
  id: string;
  key: string;
  kind: 'payment' | 'refund' | 'receipt' | 'binding';
  /** A stalled operation was submitted, and its bank has not answered. */
  status: ProviderStatus | 'stalled';
  amount: Kopecks;
  payment_id: string | null;
  details: Json<OperationDetails>;
  created_at: Instant;
}

declare module '../../platform/db/tables' {
  interface Tables {
    /** The sandbox provider's own books. They are written apart from ours, as an outside service's would be. */
    sandbox_operations: OperationRow;
  }
}

export type Operation = Omit<OperationRow, 'details'> & { details: OperationDetails };

const TIME_TO_PAY_MS = HOUR_MS;
const OPEN = ['pending', 'stalled'] as const;

export const isOpen = ({ status }: Operation): boolean => OPEN.some((open) => open === status);

async function update(
  basics: Basics,
  id: string,
  status: Operation['status'],
  details: OperationDetails,
): Promise<void> {
  await basics.db
    .updateTable('sandbox_operations')
    .set({ status, details: toJson(details) })
    .where('id', '=', id)
    .where('status', 'in', OPEN)
    .execute();
}

export async function findOperation(basics: Basics, by: 'id' | 'key', value: string): Promise<Operation | null> {
  const row = await basics.db.selectFrom('sandbox_operations').selectAll().where(by, '=', value).executeTakeFirst();
  if (!row) return null;
  const operation = { ...row, details: fromJson(row.details) };
  if (!isOpen(operation) || basics.now() < row.created_at + TIME_TO_PAY_MS) return operation;
  await update(basics, row.id, 'failed', { ...operation.details, reason: 'expired_on_confirmation' });
  return findOperation(basics, by, value);
}

export async function requireOperation(basics: Basics, by: 'id' | 'key', value: string): Promise<Operation> {
  const operation = await findOperation(basics, by, value);
  if (!operation) throw new Error('The sandbox provider has no such operation');
  return operation;
}

/** A repeated key gives the first operation. */
export async function addOperation(
  basics: Basics,
  operation: Omit<Operation, 'id' | 'created_at'>,
): Promise<Operation> {
  await basics.db
    .insertInto('sandbox_operations')
    .values({ ...operation, id: randomUUID(), details: toJson(operation.details), created_at: basics.now() })
    .onConflict((row) => row.column('key').doNothing())
    .execute();
  return requireOperation(basics, 'key', operation.key);
}

/** Answers as the guest's bank would. An operation that has ended stays as it is. */
export async function decideOperation(
  basics: Basics,
  { id, details }: Operation,
  outcome: SandboxOutcome,
  card?: Omit<ProviderCard, 'id'>,
): Promise<void> {
  const withCard = { ...details, answeredAt: basics.now(), ...(card && { card: { ...card, id } }) };
  if (outcome === 'decline') await update(basics, id, 'failed', { ...details, reason: 'insufficient_funds' });
  else await update(basics, id, outcome === 'approve' ? 'succeeded' : 'stalled', withCard);
}
