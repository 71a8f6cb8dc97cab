import type { Selectable } from 'kysely';
import type { Instant } from '@contract/dates';
import type { Text } from '@contract/language';
import type { Payer } from '@contract/ledger';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import { type Flag, flag, fromJson, type Json, toJson } from '../../platform/db/tables';
import type { Company, FolioTable } from './tables';

/** What folios are kept for. */
export interface Subject {
  kind: 'booking' | 'order';
  id: number;
}

/** The columns by which a table names a subject. */
export interface SubjectColumns {
  booking_id: number | null;
  order_id: number | null;
}

export type Folio = Selectable<FolioTable>;

export const ofBooking = (id: number): Subject => ({ kind: 'booking', id });
export const ofOrder = (id: number): Subject => ({ kind: 'order', id });
export const subjectOf = ({ booking_id, order_id }: SubjectColumns): Subject =>
  booking_id === null ? ofOrder(order_id ?? 0) : ofBooking(booking_id);
export const columnOf = ({ kind }: Pick<Subject, 'kind'>): keyof SubjectColumns => `${kind}_id`;

export function columnsOf({ kind, id }: Subject): SubjectColumns {
  return { booking_id: kind === 'booking' ? id : null, order_id: kind === 'order' ? id : null };
}

/** Whoever writes to a subject or to its folios holds this lock. */
export const lockNameOf = ({ kind, id }: Subject): string => `${kind}:${id}`;

export interface NewFolio {
  subject: Subject;
  payer: Payer;
  company?: Company;
  holdUntil?: Instant | null;
}

export async function openFolios(tx: Tx, folios: readonly NewFolio[]): Promise<Folio[]> {
  const rows = folios.map(({ subject, payer, company, holdUntil = null }) => ({
    ...columnsOf(subject),
    payer,
    company: company ? toJson(company) : null,
    hold_until: holdUntil,
  }));
  return tx.db.insertInto('folios').values(rows).returningAll().execute();
}

export function foliosOf(ctx: Context, subject: Subject): Promise<Folio[]> {
  return ctx.db.selectFrom('folios').selectAll().where(columnOf(subject), '=', subject.id).orderBy('id').execute();
}

/** Every subject has one, from the moment that it is made. */
export function guestFolio<Own extends { payer: Payer }>(folios: readonly Own[]): Own {
  const folio = folios.find(({ payer }) => payer === 'guest');
  if (!folio) throw new Error("The guest's folio is missing");
  return folio;
}

/** The folio that carries what is sold: the guest's, unless someone else pays for the stay. */
export function mainFolio<Own extends { payer: Payer; is_aside: Flag }>(folios: readonly Own[]): Own {
  return folios.find(({ payer, is_aside }) => payer !== 'guest' && !is_aside) ?? guestFolio(folios);
}

export async function setAside(tx: Tx, folioId: number, isAside: boolean): Promise<void> {
  await tx.db
    .updateTable('folios')
    .set({ is_aside: flag(isAside) })
    .where('id', '=', folioId)
    .execute();
}

export async function setCompany(tx: Tx, folioId: number, company: Company): Promise<void> {
  await tx.db
    .updateTable('folios')
    .set({ company: toJson(company) })
    .where('id', '=', folioId)
    .execute();
}

export async function endFolioHold(tx: Tx, subject: Subject): Promise<void> {
  await tx.db.updateTable('folios').set({ hold_until: null }).where(columnOf(subject), '=', subject.id).execute();
}

const LEGAL_ENTITY_INN = /^\d{10}$/;

/**
 * What stays of a buyer once the guest is erased. A legal entity's papers keep their buyer, less a phone that may be
 * the guest's. A sole trader's name, number and address are personal data.
 */
export function erasedCompany(stored: Json<Company>): Json<Company> {
  const company = fromJson(stored);
  return toJson({ ...(LEGAL_ENTITY_INN.test(company.inn) ? company : { name: '', inn: '', address: '' }), phone: '' });
}

/** Stands for the title of a charge, which staff typed and which may name the guest. */
export const ERASED_TITLE: Text = { ru: 'Услуги отеля', en: 'Hotel services' };
