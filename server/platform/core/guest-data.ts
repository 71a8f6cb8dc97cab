import type { Language } from '@contract/language';
import type { Context } from './context';
import type { Tx } from './transaction';

/** One person, as the database knows them. The lists may be empty. */
export interface GuestRecords {
  /** Null for someone who never signed in. */
  userId: number | null;
  bookingIds: number[];
  orderIds: number[];
  /** Their own contacts: not those of someone they booked for, nor an address that another guest has too. */
  phones: string[];
  emails: string[];
}

/** Each module answers for what its own tables hold about a person. */
export interface GuestData {
  /** Sections of the guest's download, by name. Rows are found by ids only, since anyone can type another's phone. */
  download?: (
    ctx: Context,
    guest: { userId: number; bookingIds: number[]; language: Language },
  ) => Promise<Record<string, unknown>>;
  /**
   * Blanks or deletes names, contacts, free text, files and ways to sign in. Sums, dates and ledger rows stay.
   * It runs while the account still holds its details, and may refuse with a Refusal.
   */
  erase?: (tx: Tx, guest: GuestRecords) => Promise<void>;
}
