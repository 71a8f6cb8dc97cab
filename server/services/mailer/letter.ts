import type { Paper } from '@contract/api/desk-documents';
import type { Language } from '@contract/language';
import type { Attachment } from '../../providers/mail/provider';

export type Row = [label: string, value: string];

/** Letters are put together from plain text, so nothing that a guest typed can become markup. */
export type Block =
  | { kind: 'text' | 'heading' | 'note'; text: string }
  | { kind: 'facts'; rows: Row[]; total?: Row }
  | { kind: 'button'; text: string; url: string }
  /** The private link to the letter's booking. Its token is made at sending, so the database never holds it. */
  | { kind: 'booking_link'; leadsTo?: 'check-in'; withQr?: boolean };

export interface Letter {
  to: string;
  language: Language;
  subject: string;
  /** The first line inside; the subject by default. */
  title?: string;
  blocks: Block[];
  attachments?: Attachment[];
  /** Attached as PDFs. They are drawn at sending, so that no transaction waits for that. */
  papers?: Paper[];
  bookingId?: number;
  /** Staff gave an address that is not the booking's, so correcting the booking's does not concern this letter. */
  isForSomeoneElse?: boolean;
  /** Makes it marketing: it gets an unsubscribe link, and is dropped if the subscriber leaves before it is sent. */
  subscriberId?: number;
}
