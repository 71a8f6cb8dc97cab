import type { Attention } from '@contract/api/desk';
import type { MoneyAlert } from '@contract/api/payments';
import type { Language, Text } from '@contract/language';
import { bookingNumbers } from '../../domain/bookings/numbers';
import { findShortages } from '../../domain/inventory/shortages';
import { overdueInvoices } from '../../domain/invoices/overdue';
import { paymentTrouble } from '../../domain/payments/attention';
import { FAILURES_WORTH_SHOWING } from '../../features/alerts/tasks';
import type { Context } from '../../platform/core/context';
import { mailNeedingAttention } from '../../services/mailer/attention';

const MAX_LISTED = 50;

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

/** Money that will not come right without a person, oldest first. */
export async function readMoneyAlerts(ctx: Context, language: Language): Promise<MoneyAlert[]> {
  const troubles = [...(await paymentTrouble(ctx)), ...(await overdueInvoices(ctx))];
  const numberOf = await bookingNumbers(
    ctx,
    troubles.map(({ booking_id }) => booking_id),
  );
  return troubles
    .map(({ kind, id, booking_id, order_id, amount, created_at }) => ({
      kind,
      id,
      number_booking: numberOf(booking_id),
      order_id,
      amount,
      since: created_at,
      message: MESSAGES[kind][language],
    }))
    .sort((a, b) => a.since - b.since);
}

export async function readAttention(ctx: Context, language: Language): Promise<Attention> {
  const mail = await mailNeedingAttention(ctx);
  const money = await readMoneyAlerts(ctx, language);
  const overlaps = await findShortages(ctx);
  const tasks = await ctx.db
    .selectFrom('outbox')
    .select(['id', 'kind', 'failures', 'last_error', 'run_at'])
    .where('failures', '>=', FAILURES_WORTH_SHOWING)
    .orderBy('id')
    .limit(MAX_LISTED)
    .execute();
  return { count: mail.length + money.length + overlaps.length + tasks.length, mail, tasks };
}
