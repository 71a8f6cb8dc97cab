import type { CallName, Input } from '@contract/api/index';
import type { DocumentChoice } from '@contract/api/desk-documents';

import type { Client } from './client';
import { type Sale, sell } from './desk';
import { pdfText } from './pdf';

type Choice = Omit<DocumentChoice, 'number_booking'>;

/** Sells a double for 10–12 June to a guest with no email, unless `changes` say otherwise, and gives its documents. */
export async function sellWithDocuments(staff: Client, changes: Sale = {}) {
  const { number_booking, read, seen } = await sell(staff, changes);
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
