import type { Invoice } from '@contract/api/payments';
import type { Language } from '@contract/language';
import { formatMoney } from '@contract/money';
import { MONEY_WORDS, withQuantity } from '@contract/statement';
import type { Tx } from '../../platform/core/transaction';
import type { Block, Row } from '../../services/mailer/letter';
import { queueMail } from '../../services/mailer/queue';
import { loadBooking, type StoredBooking } from '../bookings/stored';
import { invoicePaper } from './paper';
import { invoiceTitle, presentInvoice } from './present';
import type { StoredInvoice } from './tables';

const VOIDED = {
  subject: { ru: 'аннулирован', en: 'is void' },
  text: {
    ru: 'Оплачивать этот счёт больше не нужно. Если он уже оплачен, отель вернёт деньги.',
    en: 'This invoice no longer needs to be paid. If it has been paid already, the hotel will return the money.',
  },
};

function invoiceBlocks(invoice: Invoice, language: Language): Block[] {
  const rowsOf = (facts: Invoice['seller']): Row[] => facts.map(({ label, value }) => [label, value]);
  const rows = invoice.lines.map(({ title, quantity, amount }): Row => [
    withQuantity(title, quantity),
    formatMoney(amount, language),
  ]);
  if (invoice.due < invoice.total)
    rows.push([MONEY_WORDS.paid[language], formatMoney(invoice.total - invoice.due, language)]);
  return [
    { kind: 'facts', rows: rowsOf(invoice.seller) },
    { kind: 'facts', rows: rowsOf(invoice.buyer) },
    { kind: 'facts', rows, total: [MONEY_WORDS.due[language], formatMoney(invoice.due, language)] },
    ...invoice.notes.map((text) => ({ kind: 'text' as const, text })),
    { kind: 'booking_link' },
  ];
}

/** Mails a booking's latest invoice, unless it has none or that is void. */
export async function mailInvoice(tx: Tx, bookingId: number, { onlyIfUnpaid = false } = {}): Promise<void> {
  const booking = await loadBooking(tx, bookingId);
  const { email, language } = booking;
  const invoice = await presentInvoice(tx, booking, language);
  if (!invoice || invoice.status === 'void' || (onlyIfUnpaid && invoice.due === 0)) return;
  await queueMail(tx, {
    to: email,
    language,
    subject: invoice.title,
    bookingId,
    blocks: invoiceBlocks(invoice, language),
    papers: [await invoicePaper(tx, booking, language)],
  });
}

export async function mailVoiding(
  tx: Tx,
  { id, email, language }: StoredBooking,
  invoice: StoredInvoice,
): Promise<void> {
  if (invoice.total === 0) return;
  const subject = `${invoiceTitle(invoice)[language]} ${VOIDED.subject[language]}`;
  await queueMail(tx, {
    to: email,
    language,
    subject,
    bookingId: id,
    blocks: [{ kind: 'text', text: VOIDED.text[language] }],
  });
}
