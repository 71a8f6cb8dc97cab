import type { PayableKind } from '@contract/api/payments';
import type { Instant } from '@contract/dates';
import type { Language, Text } from '@contract/language';
import type { Kopecks } from '@contract/money';
import { notFound } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import type { Caller } from '../../platform/http/caller';

/** Where money is kept. A booking has a bill; an order says what the hotel keeps for it now. */
export type Account = { bookingId: number } | { orderId: number; owed: Kopecks };

export interface PayableLine {
  title: Text;
  /** A weight: a receipt scales its lines to the sum that moves. */
  amount: Kopecks;
  tax: 'lodging' | 'services' | 'goods';
}

/** Something that money can be taken for, as it stands now. */
export interface Payable {
  number: string;
  account: Account;
  state: 'open' | 'expired' | 'closed';
  due: Kopecks;
  holdUntil: Instant | null;
  title: Text;
  lines: PayableLine[];
  payer: { name: string; email: string; phone: string; language: Language };
  /** The guest has already had it, so money for it is no prepayment. */
  isDelivered?: boolean;
  /** A sum above the provider's limit may come as several payments. */
  takesParts?: boolean;
  /** A payment begun before this was meant for something else. */
  dueSince?: Instant;
}

export interface PayableSource {
  /** The id behind a number. Refuses with 404 unless it is the caller's own. */
  find(ctx: Context, caller: Caller, number: string): Promise<number>;
  describe(ctx: Context, id: number): Promise<Payable>;
}

export interface Subject {
  kind: PayableKind;
  id: number;
}

declare module '../../platform/core/module' {
  interface Topic {
    payables?: Partial<Record<PayableKind, PayableSource>>;
  }
}

declare module '../../platform/core/transaction' {
  interface Events {
    /** The money is in the ledger. A reaction that refuses is rolled back alone, and the excess is refunded. */
    'payment.received': Subject & { account: Account; amount: Kopecks; staffId: number | null; startedAt: Instant };
  }
}

export function sourceOf(ctx: Context, kind: PayableKind): PayableSource {
  const source = ctx.topics.find((topic) => topic.payables?.[kind])?.payables?.[kind];
  if (!source) throw notFound();
  return source;
}

export function describePayable(ctx: Context, { kind, id }: Subject): Promise<Payable> {
  return sourceOf(ctx, kind).describe(ctx, id);
}

export async function findSubject(
  ctx: Context,
  caller: Caller,
  { kind = 'booking', number }: { kind?: PayableKind; number: string | number },
): Promise<Subject> {
  return { kind, id: await sourceOf(ctx, kind).find(ctx, caller, String(number)) };
}

/** The columns by which the ledger and the payment tables name a subject. */
export interface SubjectColumns {
  booking_id: number | null;
  order_id: number | null;
}

export function subjectOf(holder: SubjectColumns | { bookingId: number } | { orderId: number }): Subject {
  if ('bookingId' in holder) return { kind: 'booking', id: holder.bookingId };
  if ('orderId' in holder) return { kind: 'order', id: holder.orderId };
  return holder.booking_id === null
    ? { kind: 'order', id: holder.order_id ?? 0 }
    : { kind: 'booking', id: holder.booking_id };
}

export const columnOf = ({ kind }: Subject): keyof SubjectColumns => `${kind}_id`;

export function columnsOf({ kind, id }: Subject): SubjectColumns {
  return { booking_id: kind === 'booking' ? id : null, order_id: kind === 'order' ? id : null };
}

export const lockNameOf = ({ kind, id }: Subject): string => `${kind}:${id}`;
