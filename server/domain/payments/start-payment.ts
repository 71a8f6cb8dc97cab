import { randomUUID } from 'node:crypto';
import { type AmountDue, ONLINE_METHODS, type OnlineMethod } from '@contract/api/payments';
import { HOUR_MS, MINUTE_MS, SECOND_MS } from '@contract/dates';
import type { Language, Text } from '@contract/language';
import { formatMoney, type Kopecks, SMALLEST_SUM, toKopecks } from '@contract/money';
import { Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import { enqueue } from '../../platform/core/outbox';
import type { Tx } from '../../platform/core/transaction';
import { flag, fromJson, toJson } from '../../platform/db/tables';
import type { PaymentRequest } from '../../providers/payments/provider';
import { limitOf, spendAllowance } from '../../services/limits/allowances';
import { billOf } from '../folios/bill';
import { columnOf, columnsOf, lockNameOf, type Subject } from '../folios/folios';
import { assertSureOf } from './kept-elsewhere';
import { describePayable, type Payable } from './payable';
import { requireProvider } from './provider-calls';
import { paymentReceipt } from './receipts';

declare module '../../platform/core/outbox' {
  interface Tasks {
    'payment.follow': { attemptId: number };
  }
}

const LARGEST_SUMS: Record<OnlineMethod, Kopecks> = { card: toKopecks(350_000), sbp: toKopecks(700_000) };
/** The provider's page lives for an hour, so one that is handed out again still has a quarter of it left. */
const REUSE_MS = 45 * MINUTE_MS;
/** Stops a booking being used to try out stolen cards. */
const PAYMENTS_PER_HOUR = 20;
/** Shared by everyone who finds one booking at a kiosk. A limit for each visitor alone would reset with every visit. */
const FINDERS_PAYMENTS_PER_HOUR = 3 * PAYMENTS_PER_HOUR;

const NOT_PAYABLE: Record<'expired' | 'closed' | 'paid', [code: string, text: Text]> = {
  expired: ['hold_expired', { ru: 'Время на оплату истекло', en: 'The time to pay has run out' }],
  closed: ['wrong_status', { ru: 'Отменённое оплатить нельзя', en: 'This was cancelled, so it cannot be paid for' }],
  paid: ['nothing_to_pay', { ru: 'Всё уже оплачено', en: 'There is nothing left to pay' }],
};

/** The ways to pay now, each with the sum that one payment would take. */
export function methodsFor(ctx: Context, { state, due, takesParts }: Payable): AmountDue['methods'] {
  if (!ctx.providers.payments || state !== 'open' || due < SMALLEST_SUM) return [];
  return ONLINE_METHODS.filter((method) => method !== 'sbp' || ctx.hotel.payments.sbp)
    .filter((method) => takesParts || due <= LARGEST_SUMS[method])
    .map((method) => ({
      method,
      amount: due <= LARGEST_SUMS[method] ? due : Math.min(LARGEST_SUMS[method], due - SMALLEST_SUM),
    }));
}

function amountToTake(ctx: Context, payable: Payable, { method, seenAmount }: PaymentWish): Kopecks {
  if (payable.state !== 'open') throw new Refusal(409, ...NOT_PAYABLE[payable.state]);
  if (payable.due === 0) throw new Refusal(409, ...NOT_PAYABLE.paid);
  const amount = methodsFor(ctx, payable).find((offer) => offer.method === method)?.amount;
  if (amount === undefined) {
    const text = {
      ru: 'Эту сумму нельзя оплатить таким способом. Выберите другой или обратитесь к администратору',
      en: 'This amount cannot be paid that way. Choose another method, or ask at reception',
    };
    throw new Refusal(409, 'method_unavailable', text, 'method');
  }
  if (seenAmount === undefined || seenAmount === amount) return amount;
  const text = {
    ru: `Сумма изменилась: теперь к оплате ${formatMoney(amount, 'ru')}`,
    en: `The amount has changed: ${formatMoney(amount, 'en')} is due now`,
  };
  throw new Refusal(409, 'amount_changed', text, 'amount', { amount });
}

export interface PaymentWish {
  method: OnlineMethod;
  seenAmount: Kopecks | undefined;
  isOwnShare?: boolean;
  /** The visitor, if they have only found the booking at a kiosk. */
  finder?: number | null;
  saveCard: boolean;
  /** The provider's id of a saved card. */
  cardId: string | null;
  userId: number | null;
  language: Language;
}

/** Someone who has only looked a booking up may be a stranger, so their attempts do not count against its owner. */
async function spendTry(tx: Tx, subject: Subject, { finder }: PaymentWish): Promise<void> {
  const spend = (whose: string, limit: number): Promise<void> =>
    spendAllowance(tx, `pay ${lockNameOf(subject)}${whose}`, limitOf(tx, undefined, limit), HOUR_MS);
  if (finder === undefined) return spend('', PAYMENTS_PER_HOUR);
  await spend(` finder ${finder}`, PAYMENTS_PER_HOUR);
  await spend(' finders', FINDERS_PAYMENTS_PER_HOUR);
}

/** Stores a payment to be sent, or finds the same one under way: a second tap must not become a second charge. */
export async function startPayment(tx: Tx, subject: Subject, wish: PaymentWish): Promise<number> {
  requireProvider(tx);
  await tx.lock(lockNameOf(subject));
  const payable = await describePayable(tx, subject, wish.isOwnShare);
  const amount = amountToTake(tx, payable, wish);
  await assertSureOf(tx, subject, amount);
  const { method, saveCard, cardId, userId, language } = wish;
  const payer = wish.isOwnShare && payable.dueSince === undefined ? 'guest' : null;

  const underWay = await tx.db
    .selectFrom('payment_attempts')
    .selectAll()
    .where(columnOf(subject), '=', subject.id)
    .where('status', 'in', ['starting', 'pending'])
    .where('created_at', '>=', Math.max(tx.now() - REUSE_MS, payable.dueSince ?? 0))
    .execute();
  const bill = await billOf(tx, subject);
  const hasOtherPayers = bill.folios.length > 1;
  const same = underWay.find((attempt) => {
    const earlier = fromJson(attempt.request);
    const isSameCard = earlier.cardId === cardId && earlier.saveCard === saveCard;
    const isSamePayer = attempt.user_id === userId && (attempt.payer === payer || !hasOtherPayers);
    return earlier.method === method && earlier.amount === amount && isSameCard && isSamePayer;
  });
  if (same) return same.id;

  await spendTry(tx, subject, wish);
  const key = randomUUID();
  const request: PaymentRequest = {
    amount,
    method,
    description: `${tx.hotel.name[language]}. ${payable.title[language]}`,
    language,
    returnUrl: `${tx.publicUrl()}/payment/success?order=${key}`,
    saveCard,
    cardId,
    receipt: paymentReceipt(tx.hotel, payable, bill, { amount, method }),
  };
  const { id } = await tx.db
    .insertInto('payment_attempts')
    .values({
      ...columnsOf(subject),
      key,
      method,
      amount,
      status: 'starting',
      request: toJson(request),
      for_change: flag(payable.dueSince !== undefined),
      payer,
      user_id: userId,
      created_at: tx.now(),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  // The request that stored it sends it at once. The task is for what happens after, or if that request dies.
  await enqueue(tx, 'payment.follow', { attemptId: id }, tx.now() + 3 * SECOND_MS);
  return id;
}
