import type { Paper } from '@contract/api/desk-documents';
import type { Day } from '@contract/dates';
import type { Language, Text } from '@contract/language';
import { fullName } from '@contract/names';
import type { StoredBooking } from '../bookings/stored';
import { readLedger, standing } from '../folios/entries';
import { ofBooking } from '../folios/folios';
import { invoiceBody, validInvoice } from '../invoices/paper';
import { factsOf, longDay, notesOf, PAPER_WORDS } from '../invoices/paper-parts';
import { invoiceTitle, LABELS } from '../invoices/present';
import type { StoredInvoice } from '../invoices/tables';
import { peopleIn } from '../stays/people';
import type { Context } from '../../platform/core/context';
import { fromJson } from '../../platform/db/tables';

const GUESTS: Text = { ru: 'Гости', en: 'Guests' };
const ACCEPTED: Text = {
  ru: 'Перечисленные услуги оказаны полностью и в срок. Заказчик не имеет претензий по их объёму, качеству и срокам.',
  en: 'The services listed above were rendered in full and on time. The buyer has no claims as to their scope, quality or timing.',
};
const DEMO_NOTE: Text = { ru: 'Это демонстрационный акт.', en: 'This is a demo document.' };

/** The day on which the last room leaves, and never before the invoice. */
function actDay({ stays }: StoredBooking, { issued_on }: StoredInvoice): Day {
  return stays
    .filter(({ status }) => ['confirmed', 'checked_in', 'checked_out'].includes(status))
    .map(({ left_on, finish }) => left_on ?? finish)
    .reduce((latest, day) => (day > latest ? day : latest), issued_on);
}

/** Only those whose rooms the company pays for. */
async function guestNames(ctx: Context, booking: StoredBooking, { folio_id }: StoredInvoice): Promise<string> {
  const { entries } = await readLedger(ctx, ofBooking(booking.id));
  const nights = standing(entries).filter((entry) => entry.folio_id === folio_id && entry.kind === 'night');
  const paidFor = new Set(nights.map(({ stay_id }) => stay_id));
  const people = await peopleIn(ctx, [booking.id]);
  return people
    .filter(({ stay_id }) => paidFor.has(stay_id))
    .map(fullName)
    .join(', ');
}

/** The act of services has its invoice's number, parties and lines. */
export async function actPaper(ctx: Context, booking: StoredBooking, language: Language): Promise<Paper> {
  const invoice = await validInvoice(ctx, booking.id);
  const invoiced = invoiceTitle(invoice);
  const basis = {
    ru: `${invoiced.ru}, бронирование № ${booking.number}`,
    en: `${invoiced.en}, booking ${booking.number}`,
  };
  const body = invoiceBody(ctx, invoice, basis, language);
  const day = longDay(actDay(booking, invoice), language);
  const title = {
    ru: `Акт оказанных услуг № ${invoice.id} от ${day}`,
    en: `Certificate of services ${invoice.id} of ${day}`,
  };
  const caption = PAPER_WORDS.signature[language];
  return {
    ...body,
    title: title[language],
    filename: `${{ ru: 'akt', en: 'act' }[language]}-${invoice.id}.pdf`,
    bank: [],
    facts: [...body.facts, ...factsOf([[GUESTS, await guestNames(ctx, booking, invoice)]], language)],
    totals: body.totals.map((total, index) => ({ ...total, is_main: index === 0 })),
    notes: [...body.notes, ...notesOf(ctx.sandbox ? [ACCEPTED, DEMO_NOTE] : [ACCEPTED], language)],
    signatures: [
      { role: LABELS.seller[language], party: fromJson(invoice.seller).name[language], caption },
      { role: LABELS.buyer[language], party: fromJson(invoice.company).name, caption },
    ],
  };
}
