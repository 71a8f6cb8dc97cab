import type { Generated } from 'kysely';
import type { Instant } from '@contract/dates';
import type { Language } from '@contract/language';
import type { Json } from '../../platform/db/tables';
import type { Letter } from './letter';

declare module '../../platform/db/tables' {
  interface Tables {
    /** Letters that have not been delivered. A row goes once the mail server has taken its letter. */
    mails: {
      id: Generated<number>;
      booking_id: number | null;
      recipient: string;
      subject: string;
      letter: Json<Letter>;
      status: 'waiting' | 'failed';
      error: string | null;
      /** The mail server refuses the hotel's address or login, and not this letter. */
      is_sender_refused: Generated<Flag>;
      created_at: Instant;
    };
    /** An offer that is still being handed out, in the order of its subscribers' ids. */
    mailings: {
      id: Generated<number>;
      letter: Json<Omit<Letter, 'to'>>;
      queued_to: number;
      last_subscriber_id: number;
    };
    mail_links: { token_hash: string; kind: 'booking' | 'unsubscribe'; target_id: number };
    subscribers: { id: Generated<number>; email: string; language: Language; created_at: Instant };
  }
}
