import type { Company } from '@contract/api/bookings';
import type { Invoice } from '@contract/api/payments';
import { addDays, type Day } from '@contract/dates';
import type { Language } from '@contract/language';
import { formatMoney } from '@contract/money';
import { today } from '../../hotel/lookup';
import { DEFAULT_DUE_DAYS } from '../../hotel/settings/payments';
import { invalid } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import { toJson } from '../../platform/db/tables';
import { requirePhone } from '../../services/identity/phones';
import type { Block } from '../../services/mailer/letter';
import { queueMail } from '../../services/mailer/queue';
import { loadBooking, type StoredBooking } from '../bookings/stored';
import { invoiceTotal, presentInvoice } from './present';

const COMPANY_INN_LENGTH = 10;

function checkCompany(company: Company | undefined): Company {
  if (!company)
    throw invalid('company', {
      ru: 'для счёта нужны реквизиты компании',
      en: "an invoice needs the company's details",
    });
  const { name, inn, kpp, phone, address } = company;
  if (inn.length === COMPANY_INN_LENGTH && !kpp)
    throw invalid('company.kpp', { ru: 'Для организации нужен КПП', en: 'A company needs its KPP' });
  if (inn.length !== COMPANY_INN_LENGTH && kpp)
    throw invalid('company.kpp', {
      ru: 'У ИП нет КПП: оставьте поле пустым',
      en: 'A sole trader has no KPP: leave it empty',
    });
  return { name: name.trim(), inn, kpp, phone: requirePhone(phone, 'company.phone'), address: address.trim() };
}

/** The hotel's term, but no later than the arrival. */
function dueDay(ctx: Context, { start }: StoredBooking): Day {
  const byTerm = addDays(today(ctx), ctx.hotel.invoice?.dueDays ?? DEFAULT_DUE_DAYS);
  return start < today(ctx) ? today(ctx) : start < byTerm ? start : byTerm;
}

export async function issueInvoice(tx: Tx, bookingId: number, company: Company | undefined): Promise<void> {
  await tx.db
    .insertInto('invoices')
    .values({
      booking_id: bookingId,
      company: toJson(checkCompany(company)),
      total: 0,
      issued_on: today(tx),
      due_on: dueDay(tx, await loadBooking(tx, bookingId)),
    })
    .execute();
}

function invoiceBlocks(invoice: Invoice, language: Language): Block[] {
  const rowsOf = (facts: Invoice['seller']): [string, string][] => facts.map(({ label, value }) => [label, value]);
  const rows = invoice.lines.map(({ title, quantity, amount }): [string, string] => [
    quantity > 1 ? `${title} × ${quantity}` : title,
    formatMoney(amount, language),
  ]);
  if (invoice.due < invoice.total)
    rows.push([
      { ru: 'Уже оплачено', en: 'Already paid' }[language],
      formatMoney(invoice.total - invoice.due, language),
    ]);
  return [
    { kind: 'facts', rows: rowsOf(invoice.seller) },
    { kind: 'facts', rows: rowsOf(invoice.buyer) },
    { kind: 'facts', rows, total: [{ ru: 'К оплате', en: 'To pay' }[language], formatMoney(invoice.due, language)] },
    ...invoice.notes.map((text) => ({ kind: 'text' as const, text })),
    { kind: 'booking_link' },
  ];
}

/** Mails a booking's invoice, if it has one and some of it is unpaid. */
export async function mailInvoice(tx: Tx, bookingId: number): Promise<void> {
  const booking = await loadBooking(tx, bookingId);
  const { email, language } = booking;
  const invoice = await presentInvoice(tx, booking, language);
  if (!invoice || invoice.due === 0) return;
  await queueMail(tx, {
    to: email,
    language,
    subject: invoice.title,
    bookingId,
    blocks: invoiceBlocks(invoice, language),
  });
}

/** An invoice goes out when it is new and whenever its sum changes. A larger sum gets a new term to pay. */
export async function mailInvoiceIfChanged(tx: Tx, bookingId: number): Promise<void> {
  const stored = await tx.db.selectFrom('invoices').selectAll().where('booking_id', '=', bookingId).executeTakeFirst();
  if (!stored) return;
  const booking = await loadBooking(tx, bookingId);
  const total = invoiceTotal(booking);
  if (total === stored.total) return;
  await tx.db
    .updateTable('invoices')
    .set({ total, ...(total > stored.total && { due_on: dueDay(tx, booking) }) })
    .where('id', '=', stored.id)
    .execute();
  await mailInvoice(tx, bookingId);
}
