import type { Invoice } from '@contract/api/payments';
import type { Language, Text } from '@contract/language';
import { amountOf, type Kopecks, sum } from '@contract/money';
import { fullName } from '@contract/names';
import { formatPhone } from '@contract/phone';
import { today } from '../../hotel/lookup';
import { notFound, type Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import { groupBy } from '../../platform/db/batches';
import { fromJson } from '../../platform/db/tables';
import { mayMailAbout } from '../../services/mailer/queue';
import type { StoredBooking } from '../bookings/stored';
import { billOf } from '../folios/bill';
import { ofBooking } from '../folios/folios';
import { taxNotes } from '../pricing/taxes';
import { longDay } from './paper-parts';
import type { InvoiceLine, Seller, StoredInvoice } from './tables';

export const LABELS = {
  seller: { ru: 'Исполнитель', en: 'Seller' },
  buyer: { ru: 'Заказчик', en: 'Buyer' },
  inn: { ru: 'ИНН', en: 'INN' },
  kpp: { ru: 'КПП', en: 'KPP' },
  address: { ru: 'Адрес', en: 'Address' },
  phone: { ru: 'Телефон', en: 'Phone' },
  bank: { ru: 'Банк', en: 'Bank' },
  bic: { ru: 'БИК', en: 'BIC' },
  account: { ru: 'Расчётный счёт', en: 'Account' },
  correspondentAccount: { ru: 'Корр. счёт', en: 'Correspondent account' },
  guest: { ru: 'Гость', en: 'Guest' },
} satisfies Record<string, Text>;

const DEMO_NOTE: Text = {
  ru: 'Это демонстрационный счёт. Не оплачивайте его.',
  en: 'This is a demo invoice. Do not pay it.',
};

function facts(values: Partial<Record<keyof typeof LABELS, string>>, language: Language): Invoice['seller'] {
  return Object.entries(values).flatMap(([key, value]) =>
    value ? [{ label: LABELS[key as keyof typeof LABELS][language], value }] : [],
  );
}

function sellerFacts({ name, address, inn, kpp, bank }: Seller, language: Language): Invoice['seller'] {
  const { bic, account, correspondentAccount } = bank ?? {};
  return facts(
    {
      seller: name[language],
      inn,
      kpp,
      address: address[language],
      bank: bank?.name[language],
      bic,
      account,
      correspondentAccount,
    },
    language,
  );
}

/** Entries of one title are one line. */
function mergedLines(lines: readonly InvoiceLine[], language: Language): Invoice['lines'] {
  return [...groupBy(lines, ({ title }) => title[language])].map(([title, own]) => ({
    title,
    quantity: own.some(({ isPenalty }) => isPenalty) ? 1 : sum(own.map(({ quantity }) => quantity)),
    amount: amountOf(own),
  }));
}

export function invoiceTitle({ id, issued_on }: StoredInvoice, name: Text = { ru: 'Счёт', en: 'Invoice' }): Text {
  return {
    ru: `${name.ru} № ${id} от ${longDay(issued_on, 'ru')}`,
    en: `${name.en} ${id} of ${longDay(issued_on, 'en')}`,
  };
}

/** What an invoice replaces, and by when and how to pay it. */
export function paymentNotes(ctx: Context, { number }: StoredBooking, invoice: StoredInvoice, due: Kopecks): Text[] {
  const { id, replaces_id, due_on } = invoice;
  const payBy = { ru: `Срок оплаты: ${longDay(due_on, 'ru')}`, en: `Pay by ${longDay(due_on, 'en')}` };
  const purpose = {
    ru: `Назначение платежа: оплата по счёту № ${id}, бронирование № ${number}`,
    en: `Payment reference: invoice ${id}, booking ${number}`,
  };
  const replacing = {
    ru: `Выставлен взамен счёта № ${replaces_id}, который больше не действует`,
    en: `This replaces invoice ${replaces_id}, which is now void`,
  };
  return [
    ...(replaces_id === null ? [] : [replacing]),
    ...(due > 0 ? [payBy, purpose] : []),
    ...(ctx.sandbox ? [DEMO_NOTE] : []),
  ];
}

export const noInvoice = (): Refusal =>
  notFound({ ru: 'По этому бронированию нет счёта', en: 'This booking has no invoice' });

export function latestInvoice(ctx: Context, bookingId: number): Promise<StoredInvoice | undefined> {
  return ctx.db
    .selectFrom('invoices')
    .selectAll()
    .where('booking_id', '=', bookingId)
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
}

/** What its payer still owes. */
export async function dueOnInvoice(ctx: Context, { booking_id, folio_id }: StoredInvoice): Promise<Kopecks> {
  const { folios } = await billOf(ctx, ofBooking(booking_id));
  return Math.max(0, folios.find(({ id }) => id === folio_id)?.balance ?? 0);
}

/** A booking's latest invoice; null if it has none. A void one asks for nothing, and so lists nothing. */
export async function presentInvoice(
  ctx: Context,
  booking: StoredBooking,
  language: Language,
): Promise<Invoice | null> {
  const invoice = await latestInvoice(ctx, booking.id);
  if (!invoice) return null;
  const company = fromJson(invoice.company);
  const { name, inn, kpp, address, phone } = company;
  const [lines, total] = invoice.voided_on === null ? [fromJson(invoice.lines), invoice.total] : [[], 0];
  const due = await dueOnInvoice(ctx, invoice);
  const sold = lines.filter(({ isPenalty }) => !isPenalty);
  const notes = [...(sold.length > 0 ? taxNotes(sold) : []), ...paymentNotes(ctx, booking, invoice, due)];
  return {
    title: invoiceTitle(invoice)[language],
    status: total === 0 ? 'void' : due === 0 ? 'paid' : today(ctx) > invoice.due_on ? 'overdue' : 'due',
    due_on: invoice.due_on,
    seller: sellerFacts(fromJson(invoice.seller), language),
    buyer: facts(
      { buyer: name, inn, kpp, address, phone: phone && formatPhone(phone), guest: fullName(booking) },
      language,
    ),
    lines: mergedLines(lines, language),
    total,
    due,
    notes: notes.map((note) => note[language]),
    company,
    can_mail: total > 0 && mayMailAbout(ctx, booking),
  };
}
