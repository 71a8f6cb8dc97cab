import type { Text } from '@contract/language';
import type { Kopecks } from '@contract/money';
import { may } from '@contract/permissions';
import type { Actor } from '../../platform/base/actor';
import { Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import { billOf } from '../folios/bill';
import type { Subject } from '../folios/folios';

// What is owed for a linked booking's rooms is another system's to say, and may have been paid there a moment ago.

/** A debt for rooms that cannot be confirmed: the system does not answer, does not tell, or is connected no more. */
export interface Doubt {
  cause: 'away' | 'unknown' | 'unlinked';
  amount: Kopecks;
}

export interface BillKeeper {
  refresh(ctx: Context, actor: Actor, bookingId: number): Promise<void>;
  glance(ctx: Context, bookingId: number): Promise<void>;
  withholds(ctx: Context, bookingId: number): Promise<boolean>;
  doubt(this: void, ctx: Context, bookingId: number): Promise<Doubt | null>;
}

declare module '../../platform/core/module' {
  interface ServerModule {
    billKeeper?: BillKeeper;
  }
}

export const CANNOT_PAY_NOW: Text = {
  ru: 'Сейчас не получается проверить сумму к оплате, поэтому принять деньги мы не можем. Попробуйте позже или обратитесь к администратору',
  en: 'The amount due cannot be checked just now, so we cannot take a payment. Try again later, or ask reception',
};

const CANNOT_TAKE_NOW: Text = {
  ru: 'TravelLine сейчас не сообщает остаток по этой брони, а гость мог уже заплатить там. Примите оплату за проживание позже или проведите её в TravelLine',
  en: 'TravelLine is not giving the balance of this booking just now, and the guest may have paid there. Take the money for the room later, or in TravelLine',
};

function keeperOf({ modules }: Context, { kind }: Subject): BillKeeper | undefined {
  return kind === 'booking' ? modules.find(({ billKeeper }) => billKeeper)?.billKeeper : undefined;
}

/** Asks the other system again. Call it before the transaction that takes money. */
export async function refreshBill(ctx: Context, actor: Actor, subject: Subject): Promise<void> {
  await keeperOf(ctx, subject)?.refresh(ctx, actor, subject.id);
}

/** Asks it only if its last answer is old. For a screen that shows the sum, and asks every few seconds. */
export async function glanceAtBill(ctx: Context, subject: Subject): Promise<void> {
  await keeperOf(ctx, subject)?.glance(ctx, subject.id);
}

/** The other system has cancelled it, and staff have yet to say how much of its money is the penalty. */
export async function isWithheld(ctx: Context, subject: Subject): Promise<boolean> {
  return (await keeperOf(ctx, subject)?.withholds(ctx, subject.id)) ?? false;
}

export async function doubtIn(ctx: Context, subject: Subject): Promise<Doubt | null> {
  return (await keeperOf(ctx, subject)?.doubt(ctx, subject.id)) ?? null;
}

/**
 * Refuses money while the linked system cannot confirm the debt. Staff may still take it for orders and charges, or for
 * anything once the link is gone.
 */
export async function assertSureOf(tx: Tx, subject: Subject, amount: Kopecks): Promise<void> {
  const [doubt, isStaff] = [await doubtIn(tx, subject), may(tx.actor, 'money')];
  if (!doubt || (isStaff && (doubt.cause === 'unlinked' || amount <= (await billOf(tx, subject)).due - doubt.amount)))
    return;
  throw new Refusal(409, 'balance_unknown', isStaff ? CANNOT_TAKE_NOW : CANNOT_PAY_NOW);
}
