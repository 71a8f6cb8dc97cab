import { sql } from 'kysely';
import type { DeskMethod, MoneyAlert } from '@contract/api/payments';
import { addDays, HOUR_MS, type Instant, instantAt } from '@contract/dates';
import type { Language, Text } from '@contract/language';
import { formatMoney, type Kopecks } from '@contract/money';
import { today } from '../../hotel/lookup';
import { notFound } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import { recordStaffAction } from '../../services/audit/audit';
import { loadBooking } from '../bookings/stored';
import { presentInvoice } from '../invoices/present';
import { recordDeskRefund, replaceFailedRefunds } from './desk-money';
import { describePayable, lockNameOf, type SubjectColumns, subjectOf } from './payable';
import { excessOn, refundExcess } from './refunds';

/** The provider ends a payment by itself after an hour. */
const STUCK_AFTER_MS = 2 * HOUR_MS;

const MESSAGES: Record<MoneyAlert['kind'], Text> = {
  return_at_desk: {
    ru: 'Переплата, которую нельзя вернуть онлайн. Верните её гостю так же, как он платил.',
    en: 'An overpayment that cannot be refunded online. Return it the way the guest paid.',
  },
  refund_failed: {
    ru: 'Платёжный сервис отклонил возврат. Проверьте баланс магазина и повторите или верните деньги сами.',
    en: "The provider refused a refund. Check the shop's balance and try again, or return the money yourself.",
  },
  refund_stuck: {
    ru: 'Возврат не подтверждён больше двух часов. Попытки продолжаются; проверьте его в кабинете платёжного сервиса.',
    en: "A refund has gone unconfirmed for two hours. It is still being tried; look it up in the provider's dashboard.",
  },
  payment_stuck: {
    ru: 'Исход платежа неизвестен больше двух часов. Проверьте его в кабинете платёжного сервиса.',
    en: "A payment has had no result for two hours. Look it up in the provider's dashboard.",
  },
  receipt_failed: {
    ru: 'Закрывающий чек не принят. Пробейте его на кассе.',
    en: 'The closing receipt was refused. Issue it on the cash register.',
  },
  invoice_overdue: {
    ru: 'Счёт не оплачен в срок. Свяжитесь с компанией.',
    en: 'An invoice is overdue. Contact the company.',
  },
};

interface Finding extends SubjectColumns {
  kind: MoneyAlert['kind'];
  id: number;
  amount: Kopecks;
  created_at: Instant;
}

async function providerTrouble(ctx: Context): Promise<Finding[]> {
  const stuckBefore = ctx.now() - STUCK_AFTER_MS;
  const attempts = ctx.db
    .selectFrom('payment_attempts')
    .select(['id', 'booking_id', 'order_id', 'amount', 'created_at']);
  const payments = await attempts
    .where('status', 'in', ['starting', 'pending'])
    .where('created_at', '<', stuckBefore)
    .execute();
  const receipts = await attempts.where('closing_receipt', '=', 'failed').execute();
  const refunds = await ctx.db
    .selectFrom('refunds')
    .innerJoin('payment_attempts', 'payment_attempts.id', 'attempt_id')
    .select(['refunds.id', 'booking_id', 'order_id', 'refunds.amount', 'refunds.created_at'])
    .where('refunds.status', '=', 'pending')
    .where('refunds.created_at', '<', stuckBefore)
    .execute();
  return [
    ...payments.map((row) => ({ ...row, kind: 'payment_stuck' as const })),
    ...refunds.map((row) => ({ ...row, kind: 'refund_stuck' as const })),
    ...receipts.map((row) => ({ ...row, kind: 'receipt_failed' as const })),
  ];
}

/** The sum is worked out afresh, since a later charge may have used the excess up. */
async function moneyToReturn(ctx: Context): Promise<Finding[]> {
  const refused = await ctx.db
    .selectFrom('refunds')
    .innerJoin('payment_attempts', 'payment_attempts.id', 'attempt_id')
    .select(['booking_id', 'order_id'])
    .where('refunds.status', '=', 'failed')
    .execute();
  const findings: Finding[] = [];
  for (const row of await ctx.db.selectFrom('money_to_return').selectAll().execute()) {
    const amount = await excessOn(ctx, (await describePayable(ctx, subjectOf(row))).account);
    const wasRefused = refused.some((other) => other.booking_id === row.booking_id && other.order_id === row.order_id);
    if (amount > 0) findings.push({ ...row, amount, kind: wasRefused ? 'refund_failed' : 'return_at_desk' });
  }
  return findings;
}

async function overdueInvoices(ctx: Context): Promise<Finding[]> {
  const invoices = await ctx.db
    .selectFrom('invoices')
    .selectAll()
    .where('due_on', '<', today(ctx))
    .where(
      'total',
      '>',
      sql<number>`(select coalesce(sum(amount), 0) from payments where booking_id = invoices.booking_id)`,
    )
    .execute();
  const findings: Finding[] = [];
  for (const { id, booking_id, due_on } of invoices) {
    const invoice = await presentInvoice(ctx, await loadBooking(ctx, booking_id), 'ru');
    if (invoice?.status !== 'overdue') continue;
    const created_at = instantAt(addDays(due_on, 1), '00:00', ctx.hotel.timezone);
    findings.push({ kind: 'invoice_overdue', id, booking_id, order_id: null, amount: invoice.due, created_at });
  }
  return findings;
}

/** Whatever will not come right without a person, oldest first. */
export async function moneyNeedingAttention(ctx: Context, language: Language): Promise<MoneyAlert[]> {
  const findings = [...(await moneyToReturn(ctx)), ...(await providerTrouble(ctx)), ...(await overdueInvoices(ctx))];
  const alerts: MoneyAlert[] = [];
  for (const { kind, id, booking_id, order_id, amount, created_at } of findings) {
    const number_booking = booking_id === null ? null : (await loadBooking(ctx, booking_id)).number;
    alerts.push({ kind, id, number_booking, order_id, amount, since: created_at, message: MESSAGES[kind][language] });
  }
  return alerts.sort((a, b) => a.since - b.since);
}

/** With a `method`, staff have handed the excess back. Without one, the provider is asked again. */
export async function resolveExcess(tx: Tx, id: number, staffId: number, method?: DeskMethod): Promise<void> {
  const row = await tx.db.selectFrom('money_to_return').selectAll().where('id', '=', id).executeTakeFirst();
  if (!row) throw notFound({ ru: 'Этот возврат уже сделан', en: 'This refund has already been made' });
  const subject = subjectOf(row);
  await tx.lock(lockNameOf(subject));
  const { account, title } = await describePayable(tx, subject);
  const amount = await excessOn(tx, account);
  if (method && amount > 0) await recordDeskRefund(tx, account, { amount, method, staffId });
  else {
    await replaceFailedRefunds(tx, subject);
    await refundExcess(tx, account);
  }
  const text = {
    ru: `${method ? 'Переплата возвращена гостю' : 'Возврат отправлен повторно'}: ${formatMoney(amount, 'ru')}. ${title.ru}`,
    en: `${method ? 'Overpayment handed back' : 'Refund sent again'}: ${formatMoney(amount, 'en')}. ${title.en}`,
  };
  await recordStaffAction(tx, { staffId, bookingId: row.booking_id, text });
}

export async function dismissReceipt(tx: Tx, attemptId: number, staffId: number): Promise<void> {
  const attempt = await tx.db
    .updateTable('payment_attempts')
    .set({ closing_receipt: 'dismissed' })
    .where('id', '=', attemptId)
    .where('closing_receipt', '=', 'failed')
    .returning('booking_id')
    .executeTakeFirst();
  if (!attempt) throw notFound();
  const text = { ru: 'Закрывающий чек пробит на кассе', en: 'Closing receipt issued on the cash register' };
  await recordStaffAction(tx, { staffId, bookingId: attempt.booking_id, text });
  tx.afterCommit(() => tx.live.announce(['staff'], { topic: 'money' }));
}
