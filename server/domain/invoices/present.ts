import type { Invoice } from '@contract/api/payments';
import { type Day, formatDay } from '@contract/dates';
import type { Language, Text } from '@contract/language';
import type { Kopecks } from '@contract/money';
import { formatPhone } from '@contract/phone';
import { today } from '../../hotel/lookup';
import type { Context } from '../../platform/core/context';
import { fromJson } from '../../platform/db/tables';
import { lineTitle, PENALTY } from '../bookings/payable';
import { isLive, type StoredBooking } from '../bookings/stored';
import { billOf } from '../folios/bill';
import { taxNotes } from '../pricing/taxes';

const LABELS = {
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

const DEMO_BANK = {
  name: { ru: 'Демонстрационный банк', en: 'Demo Bank' },
  bic: '000000000',
  account: '40702810000000000000',
  correspondentAccount: '30101810000000000000',
};
const DEMO_NOTE: Text = {
  ru: 'Это демонстрационный счёт. Не оплачивайте его.',
  en: 'This is a demo invoice. Do not pay it.',
};

function facts(values: Partial<Record<keyof typeof LABELS, string>>, language: Language): Invoice['seller'] {
  return Object.entries(values).flatMap(([key, value]) =>
    value ? [{ label: LABELS[key as keyof typeof LABELS][language], value }] : [],
  );
}

function sellerFacts({ hotel, sandbox }: Context, language: Language): Invoice['seller'] {
  const entity = hotel.legalEntity;
  const bank = hotel.invoice?.bank ?? (sandbox ? DEMO_BANK : undefined);
  const values = {
    seller: (entity?.name ?? hotel.name)[language],
    inn: entity?.inn,
    kpp: entity?.kpp,
    address: (entity?.address ?? hotel.address)[language],
    bank: bank?.name[language],
    bic: bank?.bic,
    account: bank?.account,
    correspondentAccount: bank?.correspondentAccount,
  };
  return facts(values, language);
}

function invoiceLines({ status, stay, penalty }: StoredBooking, language: Language): Invoice['lines'] {
  const lines = new Map<string, Invoice['lines'][number]>();
  for (const line of isLive(status) ? stay.lines : []) {
    const title = lineTitle(line, stay)[language];
    const { quantity = 0, amount = 0 } = lines.get(title) ?? {};
    lines.set(title, { title, quantity: quantity + line.quantity, amount: amount + line.total });
  }
  return [...lines.values(), ...(penalty > 0 ? [{ title: PENALTY[language], quantity: 1, amount: penalty }] : [])];
}

export function invoiceTotal({ status, stay, penalty }: StoredBooking): Kopecks {
  return (isLive(status) ? stay.total : 0) + penalty;
}

/** The invoice as its booking stands now; null if it has none. What the guest charges to the room is not on it. */
export async function presentInvoice(
  ctx: Context,
  booking: StoredBooking,
  language: Language,
): Promise<Invoice | null> {
  const invoice = await ctx.db
    .selectFrom('invoices')
    .selectAll()
    .where('booking_id', '=', booking.id)
    .executeTakeFirst();
  if (!invoice) return null;
  const { name, inn, kpp, address, phone } = fromJson(invoice.company);
  const total = invoiceTotal(booking);
  const bill = await billOf(ctx, booking);
  const due = Math.max(0, Math.min(total - bill.paid, bill.balance));
  const dayText = (day: Day): string => formatDay(day, language, { day: 'numeric', month: 'long', year: 'numeric' });
  const [issued, dueOn] = [dayText(invoice.issued_on), dayText(invoice.due_on)];
  const purpose = {
    ru: `Назначение платежа: оплата по счёту № ${invoice.id}, бронирование № ${booking.number}`,
    en: `Payment reference: invoice ${invoice.id}, booking ${booking.number}`,
  };
  const notes: Text[] = [
    ...(isLive(booking.status) ? taxNotes(ctx.hotel, booking.stay) : []),
    ...(due > 0 ? [{ ru: `Срок оплаты: ${dueOn}`, en: `Pay by ${dueOn}` }, purpose] : []),
    ...(ctx.sandbox ? [DEMO_NOTE] : []),
  ];
  return {
    title: { ru: `Счёт № ${invoice.id} от ${issued}`, en: `Invoice ${invoice.id} of ${issued}` }[language],
    status: total === 0 ? 'void' : due === 0 ? 'paid' : today(ctx) > invoice.due_on ? 'overdue' : 'due',
    due_on: invoice.due_on,
    seller: sellerFacts(ctx, language),
    buyer: facts(
      {
        buyer: name,
        inn,
        kpp,
        address,
        phone: phone && formatPhone(phone),
        guest: `${booking.surname} ${booking.name}`.trim(),
      },
      language,
    ),
    lines: invoiceLines(booking, language),
    total,
    due,
    notes: notes.map((note) => note[language]),
  };
}
