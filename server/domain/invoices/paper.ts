import type { Paper } from '@contract/api/desk-documents';
import type { Language, Text } from '@contract/language';
import { formatPhone } from '@contract/phone';
import { MONEY_WORDS } from '@contract/statement';
import { Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import { fromJson } from '../../platform/db/tables';
import type { StoredBooking } from '../bookings/stored';
import { factsOf, figure, letterheadOf, notesOf, PAPER_WORDS, taxRemarks, totalOf } from './paper-parts';
import { dueOnInvoice, invoiceTitle, LABELS, latestInvoice, noInvoice, paymentNotes } from './present';
import { pricedLines } from './priced-lines';
import { sumInWords } from './sum-in-words';
import type { Seller, StoredInvoice } from './tables';

const WORDS = {
  bank: { ru: 'Банк получателя', en: 'Beneficiary’s bank' },
  recipient: { ru: 'Получатель', en: 'Beneficiary' },
  correspondentAccount: { ru: 'Корр. счёт', en: 'Corr. account' },
  basis: { ru: 'Основание', en: 'Reference' },
  place: { ru: '№', en: '#' },
  service: { ru: 'Наименование услуги', en: 'Service' },
  unit: { ru: 'Ед.', en: 'Unit' },
  night: { ru: 'сут.', en: 'night' },
  item: { ru: 'усл.', en: 'item' },
  vat: { ru: 'НДС', en: 'VAT' },
  noVat: { ru: 'Без НДС', en: 'None' },
  total: { ru: 'Итого', en: 'Total' },
  toPay: { ru: 'Всего к оплате', en: 'Total to pay' },
  head: { ru: 'Руководитель', en: 'Director' },
  accountant: { ru: 'Бухгалтер', en: 'Accountant' },
} satisfies Record<string, Text>;

export const isValid = ({ voided_on, total }: StoredInvoice): boolean => voided_on === null && total !== 0;

/** The invoice that a booking's papers are made from. */
export async function validInvoice(ctx: Context, bookingId: number): Promise<StoredInvoice> {
  const invoice = await latestInvoice(ctx, bookingId);
  if (!invoice) throw noInvoice();
  if (!isValid(invoice))
    throw new Refusal(409, 'invoice_void', { ru: 'Этот счёт аннулирован', en: 'This invoice is void' });
  return invoice;
}

function numbersOf({ inn, kpp }: { inn?: string; kpp?: string }, language: Language): string[] {
  return [inn && `${LABELS.inn[language]} ${inn}`, kpp && `${LABELS.kpp[language]} ${kpp}`].flatMap(
    (number) => number || [],
  );
}

function bankBox(seller: Seller, language: Language): Paper['bank'] {
  const { bank, name } = seller;
  if (!bank) return [];
  const recipient = [numbersOf(seller, language).join(', '), name[language]].filter(Boolean).join('\n');
  return [
    {
      party: { label: WORDS.bank[language], value: bank.name[language] },
      numbers: factsOf(
        [
          [LABELS.bic, bank.bic],
          [WORDS.correspondentAccount, bank.correspondentAccount],
        ],
        language,
      ),
    },
    {
      party: { label: WORDS.recipient[language], value: recipient },
      numbers: factsOf([[LABELS.account, bank.account]], language),
    },
  ];
}

type Shared = Pick<Paper, 'language' | 'letterhead' | 'facts' | 'columns' | 'sections' | 'totals' | 'notes'>;

/** The parties, lines and sums of a frozen invoice. Its act is made of the same, and so agrees with it. */
export function invoiceBody(ctx: Context, invoice: StoredInvoice, basis: Text, language: Language): Shared {
  const [seller, buyer, lines] = [fromJson(invoice.seller), fromJson(invoice.company), fromJson(invoice.lines)];
  const inOneLine = (...parts: string[]): string => parts.filter(Boolean).join(', ');
  const column = (title: Text, percent: number, align: 'left' | 'right' = 'right'): Paper['columns'][number] => ({
    title: title[language],
    percent,
    align,
  });
  const rows = pricedLines(lines).map(({ title, isNight, vat, quantity, price }, index) => [
    String(index + 1),
    title[language],
    String(quantity),
    (isNight ? WORDS.night : WORDS.item)[language],
    figure(price, language),
    vat === null ? WORDS.noVat[language] : `${vat}%`,
    figure(price * quantity, language),
  ]);
  const total = totalOf(WORDS.total, invoice.total, language);
  const count = {
    ru: `Всего наименований: ${rows.length}, на сумму ${total.value}`,
    en: `Items: ${rows.length}, totalling ${total.value}`,
  };
  const sold = lines.filter(({ isPenalty }) => !isPenalty);
  const phone = buyer.phone && formatPhone(buyer.phone);
  return {
    language,
    letterhead: letterheadOf(ctx, language),
    facts: factsOf(
      [
        [LABELS.seller, inOneLine(seller.name[language], ...numbersOf(seller, language), seller.address[language])],
        [LABELS.buyer, inOneLine(buyer.name, ...numbersOf(buyer, language), buyer.address, phone)],
        [WORDS.basis, basis[language]],
      ],
      language,
    ),
    columns: [
      column(WORDS.place, 5, 'left'),
      column(WORDS.service, 43, 'left'),
      column(PAPER_WORDS.quantity, 8),
      column(WORDS.unit, 7, 'left'),
      column(PAPER_WORDS.price, 13),
      column(WORDS.vat, 9),
      column(PAPER_WORDS.amount, 15),
    ],
    sections: [{ heading: null, rows }],
    totals: [total, ...taxRemarks(sold, language)],
    notes: [...notesOf([count], language), { text: sumInWords(invoice.total, language), is_main: true }],
  };
}

export async function invoicePaper(ctx: Context, booking: StoredBooking, language: Language): Promise<Paper> {
  const invoice = await validInvoice(ctx, booking.id);
  const due = await dueOnInvoice(ctx, invoice);
  const basis = { ru: `Бронирование № ${booking.number}`, en: `Booking ${booking.number}` };
  const body = invoiceBody(ctx, invoice, basis, language);
  const settled = [totalOf(MONEY_WORDS.paid, invoice.total - due, language), totalOf(MONEY_WORDS.due, due, language)];
  return {
    ...body,
    title: invoiceTitle(invoice, { ru: 'Счёт на оплату', en: 'Invoice' })[language],
    filename: `${{ ru: 'schet', en: 'invoice' }[language]}-${invoice.id}.pdf`,
    bank: bankBox(fromJson(invoice.seller), language),
    totals: [
      ...body.totals,
      totalOf(WORDS.toPay, invoice.total, language, true),
      ...(due < invoice.total ? settled : []),
    ],
    notes: [...body.notes, ...notesOf(paymentNotes(ctx, booking, invoice, due), language)],
    signatures: [WORDS.head, WORDS.accountant].map((role) => ({
      role: role[language],
      party: '',
      caption: PAPER_WORDS.signature[language],
    })),
  };
}
