import type { BookingStatus } from '@contract/api/bookings';
import type { Attention } from '@contract/api/desk';
import type { MoneyAlert } from '@contract/api/payments';
import type { Language, Text } from '@contract/language';
import { sum } from '@contract/money';
import { fullName } from '@contract/names';
import { bookingNumbers } from '../../domain/bookings/numbers';
import { bookingsWithDeposits } from '../../domain/folios/deposits';
import { findOverstays } from '../../domain/inventory/overstays';
import { findShortages } from '../../domain/inventory/shortages';
import { overdueInvoices } from '../../domain/invoices/overdue';
import { keysNeedingAttention } from '../../domain/keys/present';
import { type MoneyTrouble, paymentTrouble } from '../../domain/payments/attention';
import { FAILURES_WORTH_SHOWING } from '../../features/alerts/tasks';
import { linkNeedingAttention } from '../../features/link-desk/attention';
import { openFaults } from '../../features/room-care/faults';
import type { Context } from '../../platform/core/context';
import { readWarnings } from '../../platform/core/warnings';
import { orNone } from '../../platform/db/batches';
import { reachedLimits } from '../../services/limits/reached';
import { mailNeedingAttention } from '../../services/mailer/attention';
import { providersWithLostKeys } from '../../services/settings/lost-secrets';
import { readEntered } from '../../services/settings/stored';

const MAX_LISTED = 50;

const MESSAGES: Record<MoneyAlert['kind'], Text> = {
  return_at_desk: {
    ru: 'Переплата, которую нельзя вернуть онлайн. Верните её гостю так же, как он платил.',
    en: 'An overpayment that cannot be refunded online. Return it the way the guest paid.',
  },
  return_by_site: {
    ru: 'Эти деньги получила площадка бронирования, она же их и возвращает. Не выдавайте их из кассы.',
    en: 'The travel site collected this money, and is the one to return it. Do not pay it out of the till.',
  },
  refund_failed: {
    ru: 'Платёжный сервис отклонил возврат. Проверьте баланс магазина и повторите или верните деньги сами.',
    en: "The provider refused a refund. Check the shop's balance and try again, or return the money yourself.",
  },
  refund_stuck: {
    ru: 'Возврат не подтверждён больше двух часов. Попытки продолжаются; проверьте его в кабинете платёжного сервиса.',
    en: 'A refund has gone unconfirmed for two hours. It is still being tried; look it up in the provider’s dashboard.',
  },
  payment_stuck: {
    ru: 'Исход платежа неизвестен больше двух часов. Проверьте его в кабинете платёжного сервиса.',
    en: 'A payment has had no result for two hours. Look it up in the provider’s dashboard.',
  },
  receipt_failed: {
    ru: 'Закрывающий чек не принят. Пробейте его на кассе.',
    en: 'The closing receipt was refused. Issue it on the cash register.',
  },
  receipt_cancelled: {
    ru: 'не зарегистрирован. Пробейте его на кассе, а если чеки формирует ЮKassa, напишите в её поддержку.',
    en: 'was not registered. Issue it on the cash register, or ask YooKassa’s support if it makes your receipts.',
  },
  receipt_stuck: {
    ru: 'ждёт регистрации больше суток. Проверьте кассу. Прежде чем пробивать его самим, спросите поддержку ЮKassa.',
    en: 'has waited a day to be registered. Check the cash register, and ask YooKassa’s support before issuing it yourself.',
  },
  invoice_overdue: {
    ru: 'Счёт не оплачен в срок. Свяжитесь с компанией.',
    en: 'An invoice is overdue. Contact the company.',
  },
};

const REFUNDABLE_ONLINE: Text = {
  ru: 'Бронь подешевела, и гость переплатил. То, что он оплатил онлайн, можно вернуть на карту сейчас.',
  en: 'The booking now costs less than the guest paid. What they paid online can go back to their card now.',
};

/** The words with which a message about each kind of receipt begins. */
const RECEIPTS: Record<NonNullable<MoneyTrouble['receipt']>, Text> = {
  payment: { ru: 'Чек оплаты', en: 'The payment’s receipt' },
  refund: { ru: 'Чек возврата', en: 'The refund’s receipt' },
  closing: { ru: 'Закрывающий чек', en: 'The closing receipt' },
};

/** Money that will not come right without a person, oldest first. */
export async function readMoneyAlerts(ctx: Context, language: Language): Promise<MoneyAlert[]> {
  const troubles: MoneyTrouble[] = [...(await paymentTrouble(ctx)), ...(await overdueInvoices(ctx))];
  const numberOf = await bookingNumbers(
    ctx,
    troubles.map(({ booking_id }) => booking_id),
  );
  return troubles
    .map(({ kind, id, booking_id, order_id, amount, created_at, receipt, can_refund_online }) => ({
      kind,
      id,
      number_booking: numberOf(booking_id),
      order_id,
      amount,
      since: created_at,
      message: can_refund_online
        ? REFUNDABLE_ONLINE[language]
        : (receipt ? `${RECEIPTS[receipt][language]} ` : '') + MESSAGES[kind][language],
      ...(can_refund_online && { can_refund_online }),
    }))
    .sort((a, b) => a.since - b.since);
}

async function guestsNeedingAttention(ctx: Context): Promise<Pick<Attention, 'overstays' | 'deposits'>> {
  const [overstays, deposits] = [await findOverstays(ctx), await bookingsWithDeposits(ctx)];
  const bookings = await ctx.db
    .selectFrom('bookings')
    .select(['id', 'number', 'surname', 'name', 'status'])
    .where('id', 'in', orNone([...overstays, ...deposits].flatMap(({ booking_id }) => booking_id ?? [])))
    .execute();
  const about = <Item extends { booking_id: number | null }>(
    items: Item[],
    isListed: (status: BookingStatus) => boolean,
  ): (Item & { number_booking: string; guest: string })[] =>
    items.flatMap((item) => {
      const booking = bookings.find(({ id }) => id === item.booking_id);
      return booking && isListed(booking.status)
        ? [{ ...item, number_booking: booking.number, guest: fullName(booking) }]
        : [];
    });
  return {
    overstays: about(overstays, () => true),
    deposits: about(deposits, (status) => status !== 'confirmed' && status !== 'checked_in'),
  };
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
  const { overstays, deposits } = await guestsNeedingAttention(ctx);
  const { keys, key_boxes } = await keysNeedingAttention(ctx, language);
  const link = await linkNeedingAttention(ctx, language);
  const lost_keys = providersWithLostKeys(ctx.fixed.env, await readEntered(ctx.db)).map((name) => name[language]);
  const limits = await reachedLimits(ctx, language);
  const warnings = (await readWarnings(ctx)).map(({ code, text }) => ({ code, message: text[language] }));
  const lists = [
    warnings,
    limits,
    link,
    lost_keys,
    mail,
    money,
    overlaps,
    tasks,
    overstays,
    deposits,
    keys,
    await openFaults(ctx),
  ];
  return {
    // All key boxes together count as one item.
    count: sum(lists.map(({ length }) => length)) + Math.min(key_boxes.length, 1),
    keys,
    key_boxes,
    ...(warnings.length > 0 && { warnings }),
    ...(link.length > 0 && { link }),
    ...(lost_keys.length > 0 && { lost_keys }),
    ...(limits.length > 0 && { limits }),
    overstays,
    deposits,
    mail,
    tasks,
  };
}
