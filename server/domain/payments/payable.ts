import type { Instant } from '@contract/dates';
import type { Language, Text } from '@contract/language';
import type { Kopecks } from '@contract/money';
import { notFound } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import type { Caller } from '../../platform/http/caller';
import { billOf, guestDueOf } from '../folios/bill';
import type { Subject } from '../folios/folios';
import type { TaxRate } from '../pricing/taxes';

export interface PayableLine {
  title: Text;
  /** A weight: a receipt scales its lines to the sum that moves. */
  amount: Kopecks;
  tax: TaxRate;
  /** A booking's line has its payer's folio. */
  folioId?: number;
  /** It was added to the bill after the sale. */
  isLater?: boolean;
}

/** A booking or an order, as paying for it needs to see it now. */
export interface Payable {
  subject: Subject;
  number: string;
  /** Grows when what is being bought changes. */
  version: number;
  state: 'open' | 'expired' | 'closed';
  due: Kopecks;
  /** What is left for later, if `due` is a part prepayment. */
  rest?: Kopecks;
  holdUntil: Instant | null;
  title: Text;
  lines: PayableLine[];
  customer: { name: string; email: string; phone: string; language: Language };
  /** The guest has already had it, so money for it is no prepayment. */
  isDelivered?: boolean;
  /** A sum above the provider's limit may come as several payments. */
  takesParts?: boolean;
  /** Its hold may be confirmed with no money. */
  canPayAtHotel?: boolean;
  /** What cancelling would cost once it is confirmed. */
  cancellationCost?: Kopecks;
  /** A payment begun before this was meant for something else. */
  dueSince?: Instant;
}

/** When the guest began to pay, and when the money left. We may learn of it much later. */
export interface PaymentTimes {
  startedAt: Instant;
  paidAt: Instant;
}

/** Payments know folios, and learn the rest from the module that sells the thing. */
export interface PayableSource {
  /** The id behind a number. Refuses with 404 unless it is the caller's own. */
  find(ctx: Context, caller: Caller, number: string): Promise<number>;
  /** Whether the caller may see and pay more than the guests' own share. By default, whoever finds it may. */
  isOwner?(ctx: Context, caller: Caller, id: number): Promise<boolean>;
  describe(ctx: Context, id: number): Promise<Payable>;
}

declare module '../../platform/core/module' {
  interface ServerModule {
    payables?: Partial<Record<Subject['kind'], PayableSource>>;
  }
}

declare module '../../platform/core/transaction' {
  interface Events {
    /** Money is about to be written. */
    'payment.arriving': Subject;
    /** The money is on the folio. A reaction that refuses is rolled back alone, and the excess is refunded. */
    'payment.received': Subject & PaymentTimes;
  }
}

function sourceOf(ctx: Context, kind: Subject['kind']): PayableSource {
  const source = ctx.modules.find((module) => module.payables?.[kind])?.payables?.[kind];
  if (!source) throw notFound();
  return source;
}

/** With `isOwnShare`, what a company or a travel site owes is left to them. */
export async function describePayable(ctx: Context, subject: Subject, isOwnShare = false): Promise<Payable> {
  const payable = await sourceOf(ctx, subject.kind).describe(ctx, subject.id);
  const isForChange = payable.dueSince !== undefined;
  return isOwnShare && !isForChange && !payable.rest
    ? { ...payable, due: guestDueOf(await billOf(ctx, subject)) }
    : payable;
}

export async function findSubject(
  ctx: Context,
  caller: Caller,
  { kind = 'booking', number }: { kind?: Subject['kind']; number: string | number },
): Promise<Subject> {
  return { kind, id: await sourceOf(ctx, kind).find(ctx, caller, String(number)) };
}

export async function ownsSubject(ctx: Context, caller: Caller, { kind, id }: Subject): Promise<boolean> {
  return (await sourceOf(ctx, kind).isOwner?.(ctx, caller, id)) ?? true;
}
