import type { Generated } from 'kysely';
import type { Day, Instant } from '@contract/dates';
import type { Text } from '@contract/language';
import type { LedgerMethod, Payer } from '@contract/ledger';
import type { Kopecks } from '@contract/money';
import type { ActorColumns } from '../../platform/base/actor';
import type { Flag, Json } from '../../platform/db/tables';
import type { TaxClass, TaxRate } from '../pricing/taxes';

/** Whom an invoice is made out to. */
export interface Company {
  name: string;
  inn: string;
  kpp?: string;
  phone: string;
  address: string;
}

export interface FolioTable {
  id: Generated<number>;
  /** A folio is a booking's, or else an order's. */
  booking_id: number | null;
  order_id: number | null;
  payer: Payer;
  company: Json<Company> | null;
  /** Once this has run out, what was sold no longer counts, even before its entries are reversed. */
  hold_until: Instant | null;
  /** Set for a company that pays only the lines that were moved to it, and not the stay as a whole. */
  is_aside: Generated<Flag>;
}

export type EntryKind =
  'night' | 'extra' | 'order' | 'charge' | 'discount' | 'penalty' | 'deposit' | 'payment' | 'refund';

/** Append-only: a mistake is put right by an entry that reverses it. Only erasing a guest blanks the free text. */
export interface EntryTable extends ActorColumns {
  id: Generated<number>;
  folio_id: number;
  kind: EntryKind;
  /** What it adds to the payer's debt, so a payment and a discount are negative. */
  amount: Kopecks;
  title: Json<Text> | null;
  quantity: number;
  /** Which line of the sale it is, or discounts, such as `meal:breakfast`. */
  item: string | null;
  night: Day | null;
  stay_id: number | null;
  order_id: number | null;
  /** The rate at which it was sold. Money has none. */
  tax_class: TaxClass | null;
  vat: number | null;
  tourist_tax: Json<NonNullable<TaxRate['tourist']>> | null;
  method: LedgerMethod | null;
  /** The online payment that brought this money, or that returns it. */
  attempt_id: number | null;
  /** Unique, which makes recording a provider's payment or refund twice impossible. */
  reference: string | null;
  /** Money that is shared between payers has an entry on each folio. The later ones name the first. */
  part_of_id: number | null;
  reverses_id: number | null;
  /** The entry on another payer's folio that this one takes the place of. */
  moved_from_id: number | null;
  note: string;
  created_at: Instant;
}

declare module '../../platform/db/tables' {
  interface Tables {
    /** One payer's ledger. */
    folios: FolioTable;
    folio_entries: EntryTable;
    /**
     * Bookings that may owe money, so that finding debts reads none of the settled history. Those that are not chased
     * will be paid at the desk in their time, and a list of debts need not read them either.
     */
    open_bills: { booking_id: number; is_chased: Generated<Flag> };
  }
}
