import type { CallName, Input } from '@contract/api/index';
import type { DocumentChoice } from '@contract/api/desk-documents';
import { DOUBLE } from './bookings';
import type { Client } from './client';
import { bookingPage } from './desk';
import { pdfText } from './pdf';

type Choice = Omit<DocumentChoice, 'number_booking'>;
type Sale = Partial<Input<'POST /desk/sale'>>;

/** Sells a double for 10–12 June to a guest with no email, unless `changes` say otherwise, and gives its documents. */
export async function sellWithDocuments(staff: Client, changes: Sale = {}) {
  const wish = { start: '2027-06-10', finish: '2027-06-12', rooms: [DOUBLE], ...changes };
  const { total } = await staff.call('POST /desk/sale/quote', wish);
  const buyer = { via: 'phone', guest: { name: 'Анна', surname: 'Примерова' }, guest_lang: 'en' } as const;
  const { number_booking } = await staff.call('POST /desk/sale', { ...buyer, ...wish, total });
  const { read, seen } = bookingPage(staff, number_booking);
  const pdf = (choice: Choice) => staff.call('GET /desk/documents/pdf', { number_booking, ...choice });
  return {
    number_booking,
    read,
    pdf,
    text: async (choice: Choice) => pdfText(await pdf(choice)),
    paper: (choice: Choice) => staff.call('GET /desk/documents/paper', { number_booking, ...choice }),
    act: async <Name extends CallName>(name: Name, fields: Omit<Input<Name>, 'number_booking' | 'version'>) =>
      staff.call(name, { ...(await seen()), ...fields } as Input<Name>),
  };
}
