import type { Generated, Selectable } from 'kysely';
import type { Day } from '@contract/dates';
import type { Text } from '@contract/language';
import type { Kopecks } from '@contract/money';
import type { Json } from '../../platform/db/tables';
import type { Company } from '../folios/tables';
import type { Taxed } from '../pricing/taxes';

/** A copy of one entry of a folio. */
export interface InvoiceLine extends Taxed {
  title: Text;
  quantity: number;
  isPenalty: boolean;
  /** Its unit on paper. Invoices that were issued before they had a PDF do not say. */
  isNight?: boolean;
}

/** The hotel's legal details and its bank's. */
export interface Seller {
  name: Text;
  address: Text;
  inn?: string;
  kpp?: string;
  bank?: { name: Text; bic: string; account: string; correspondentAccount: string };
}

/** Frozen when it is issued. Its id is its number. When its folio changes, it is voided and a new one replaces it. */
export interface InvoiceTable {
  id: Generated<number>;
  booking_id: number;
  folio_id: number;
  replaces_id: number | null;
  company: Json<Company>;
  seller: Json<Seller>;
  lines: Json<InvoiceLine[]>;
  total: Kopecks;
  issued_on: Day;
  due_on: Day;
  voided_on: Day | null;
}

export type StoredInvoice = Selectable<InvoiceTable>;

declare module '../../platform/db/tables' {
  interface Tables {
    invoices: InvoiceTable;
  }
}
