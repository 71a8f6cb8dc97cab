import type { DocumentChoice, DocumentOptions, Paper } from '@contract/api/desk-documents';
import type { Language, Text } from '@contract/language';
import { fullName } from '@contract/names';
import type { StoredBooking } from '../bookings/stored';
import { foliosOf, ofBooking } from '../folios/folios';
import { invoicePaper, isValid } from '../invoices/paper';
import { latestInvoice } from '../invoices/present';
import { invalid } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import { actPaper } from './act';
import { billPaper } from './bill';
import { namedRooms, roomLabel } from './room-names';

const ONLY_FOR_A_BILL: Text = {
  ru: 'счёт на оплату и акт выдаются только целиком',
  en: 'an invoice or a certificate of services cannot be split',
};

export async function documentOptions(
  ctx: Context,
  booking: StoredBooking,
  language: Language,
): Promise<DocumentOptions> {
  const invoice = await latestInvoice(ctx, booking.id);
  const rooms = await namedRooms(ctx, booking, language);
  return {
    kinds: invoice && isValid(invoice) ? ['bill', 'invoice', 'act'] : ['bill'],
    payers: (await foliosOf(ctx, ofBooking(booking.id))).map(({ payer }) => payer),
    rooms: rooms.map((room) => ({ position: room.stay.position, label: roomLabel(room) })),
    language: booking.language,
    email: booking.email,
    guest: fullName(booking),
  };
}

export function paperFor(ctx: Context, booking: StoredBooking, choice: DocumentChoice): Promise<Paper> {
  const { kind, language = booking.language } = choice;
  if (kind === 'bill') return billPaper(ctx, booking, language, choice);
  const narrowing = (['payer', 'position'] as const).find((field) => choice[field] !== undefined);
  if (narrowing) throw invalid(narrowing, ONLY_FOR_A_BILL);
  return (kind === 'invoice' ? invoicePaper : actPaper)(ctx, booking, language);
}
