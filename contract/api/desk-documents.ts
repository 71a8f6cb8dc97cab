import Type, { type Static } from 'typebox';
import { PAYERS } from '../ledger';
import { type Calls, Done, Email, Language, Nullable, OneOf } from '../schema';
import { BookingNumber, ByNumber } from './bookings';
import { Signature } from '../traveller-schema';

const Fact = Type.Object({ label: Type.String(), value: Type.String() });

/** A document, already in words. Its PDF and the page that prints it only lay this out, so they cannot disagree. */
const Paper = Type.Object({
  language: Language,
  title: Type.String(),
  filename: Type.String(),
  letterhead: Type.Object({ name: Type.String(), lines: Type.Array(Type.String()) }),
  /** The framed details that a payment order is copied from. Only an invoice has any. */
  bank: Type.Array(Type.Object({ party: Fact, numbers: Type.Array(Fact) })),
  facts: Type.Array(Fact),
  columns: Type.Array(
    Type.Object({
      title: Type.String(),
      percent: Type.Integer({ description: "Of the table's width" }),
      align: OneOf(['left', 'right']),
    }),
  ),
  sections: Type.Array(Type.Object({ heading: Nullable(Type.String()), rows: Type.Array(Type.Array(Type.String())) })),
  /** A line with no value is a remark on the sum above it, such as the tax that the sum includes. */
  totals: Type.Array(Type.Object({ label: Type.String(), value: Nullable(Type.String()), is_main: Type.Boolean() })),
  notes: Type.Array(Type.Object({ text: Type.String(), is_main: Type.Boolean() })),
  /** `drawn` was signed on a screen, and only a PDF shows it. */
  signatures: Type.Array(
    Type.Object({ role: Type.String(), party: Type.String(), caption: Type.String(), drawn: Type.Optional(Signature) }),
  ),
});
export type Paper = Static<typeof Paper>;

export const PdfFile = Type.Object({ filename: Type.String(), content: Type.String({ description: 'Base64' }) });
export type PdfFile = Static<typeof PdfFile>;

const DOCUMENT_KINDS = ['bill', 'invoice', 'act'] as const;

const DocumentChoice = Type.Object({
  number_booking: BookingNumber,
  kind: OneOf(DOCUMENT_KINDS),
  language: Type.Optional(Language),
  payer: Type.Optional(OneOf(PAYERS, { description: "Narrows a bill to one payer's folio" })),
  position: Type.Optional(Type.Integer({ minimum: 0, maximum: 10_000, description: 'Narrows a bill to one room' })),
});
export type DocumentChoice = Static<typeof DocumentChoice>;

const DocumentOptions = Type.Object({
  kinds: Type.Array(OneOf(DOCUMENT_KINDS)),
  payers: Type.Array(OneOf(PAYERS)),
  rooms: Type.Array(Type.Object({ position: Type.Integer(), label: Type.String() })),
  /** The booking's language, which a document is written in unless another is asked for. */
  language: Language,
  email: Type.String(),
  guest: Type.String(),
});
export type DocumentOptions = Static<typeof DocumentOptions>;

const OwnInvoice = Type.Object({ number: BookingNumber });

export const deskDocumentCalls = {
  'GET /desk/documents': { summary: 'Which documents a booking has', input: ByNumber, output: DocumentOptions },
  'GET /desk/documents/paper': {
    summary: 'A bill, invoice or act in words, to show or print',
    input: DocumentChoice,
    output: Paper,
  },
  'GET /desk/documents/pdf': { summary: 'A bill, invoice or act as a PDF', input: DocumentChoice, output: PdfFile },
  'POST /desk/documents/mail': {
    summary: 'Mail a bill, invoice or act as a PDF, to any address',
    input: Type.Object({ ...DocumentChoice.properties, email: Email }),
    output: Done,
  },
  'POST /payment/invoice/paper': {
    summary: "A booking's invoice in words, to print. Never at a kiosk",
    input: OwnInvoice,
    output: Paper,
  },
  'POST /payment/invoice/pdf': {
    summary: "A booking's invoice as a PDF. Never at a kiosk",
    input: OwnInvoice,
    output: PdfFile,
  },
} satisfies Calls;

export const deskDocumentForms = { documentAddress: Type.Object({ email: Email }) };
