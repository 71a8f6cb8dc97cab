import type { Expression, ExpressionBuilder, Selectable, SqlBool } from 'kysely';
import type { Text } from '@contract/language';
import { amountOf } from '@contract/money';
import { type ActorColumns, actorColumns } from '../../platform/base/actor';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import { groupBy, inBatches, orNone } from '../../platform/db/batches';
import { fromJson, type Tables, toJson } from '../../platform/db/tables';
import type { TaxRate } from '../pricing/taxes';
import { type Folio, foliosOf, type Subject } from './folios';
import type { EntryKind, EntryTable } from './tables';

/** The kinds that a booking's sale is made of. */
export const SALE_KINDS = ['night', 'extra', 'discount'] as const satisfies EntryKind[];

type Row = Selectable<EntryTable>;

export interface Entry extends Omit<Row, 'title' | 'tax_class' | 'vat' | 'tourist_tax'> {
  folio: Folio;
  title: Text | null;
  tax: TaxRate | null;
}

export type NewEntry = Pick<Entry, 'folio' | 'kind' | 'amount'> &
  Partial<Omit<Entry, 'id' | 'folio_id' | keyof ActorColumns>>;

/** A subject's folios, and all their entries in the order of writing. */
export interface Ledger {
  folios: Folio[];
  entries: Entry[];
}

export const isOfSale = ({ kind }: { kind: EntryKind }): boolean => SALE_KINDS.some((own) => own === kind);
export const isMoney = ({ kind }: { kind: EntryKind | null }): boolean => kind === 'payment' || kind === 'refund';
export const isCharge = ({ kind }: { kind: EntryKind }): boolean => kind === 'charge' || kind === 'order';

export function entryOf({ title, tax_class, vat, tourist_tax, ...row }: Row, folio: Folio): Entry {
  const tax = tax_class && { class: tax_class, vat, tourist: tourist_tax && fromJson(tourist_tax) };
  return { ...row, folio, title: title && fromJson(title), tax };
}

/** Entries, each with its folio, in the order of writing. */
export async function readEntries(
  ctx: Context,
  which: (row: ExpressionBuilder<Tables, 'folio_entries'>) => Expression<SqlBool>,
): Promise<Entry[]> {
  const rows = await ctx.db.selectFrom('folio_entries').selectAll().where(which).orderBy('id').execute();
  const folios = new Map<number, Folio>();
  for (const ids of inBatches([...new Set(rows.map((row) => row.folio_id))])) {
    for (const folio of await ctx.db.selectFrom('folios').selectAll().where('id', 'in', ids).execute())
      folios.set(folio.id, folio);
  }
  return rows.map((row) => entryOf(row, folios.get(row.folio_id) as Folio));
}

export async function readLedger(ctx: Context, subject: Subject): Promise<Ledger> {
  const folios = await foliosOf(ctx, subject);
  const rows = await ctx.db
    .selectFrom('folio_entries')
    .selectAll()
    .where('folio_id', 'in', orNone(folios.map(({ id }) => id)))
    .orderBy('id')
    .execute();
  return { folios, entries: rows.map((row) => entryOf(row, folios.find(({ id }) => id === row.folio_id) as Folio)) };
}

/** Leaves out each entry that has been reversed, with its reversal. A reversal of an entry that is not given stays. */
export function standing(entries: readonly Entry[]): Entry[] {
  const ids = new Set<number | null>(entries.map(({ id }) => id));
  const reversed = new Set(entries.map(({ reverses_id }) => reverses_id));
  return entries.filter(({ id, reverses_id }) => !reversed.has(id) && !ids.has(reverses_id));
}

export function reversalOf(entry: Entry, note = ''): NewEntry {
  const { folio, kind, title, quantity, item, night, stay_id, order_id, tax, method, attempt_id } = entry;
  const same = { folio, kind, title, quantity, item, night, stay_id, order_id, tax, method, attempt_id };
  return { ...same, amount: -entry.amount, reverses_id: entry.id, note };
}

// Every column is given, which lets the query builder take its fast path through a large import.
function rowOf(tx: Tx, entry: NewEntry): Omit<Row, 'id'> {
  const { title, tax } = entry;
  return {
    folio_id: entry.folio.id,
    kind: entry.kind,
    amount: entry.amount,
    title: title ? toJson(title) : null,
    quantity: entry.quantity ?? 1,
    item: entry.item ?? null,
    night: entry.night ?? null,
    stay_id: entry.stay_id ?? null,
    order_id: entry.order_id ?? null,
    tax_class: tax?.class ?? null,
    vat: tax?.vat ?? null,
    tourist_tax: tax?.tourist ? toJson(tax.tourist) : null,
    method: entry.method ?? null,
    attempt_id: entry.attempt_id ?? null,
    reference: entry.reference ?? null,
    part_of_id: entry.part_of_id ?? null,
    reverses_id: entry.reverses_id ?? null,
    moved_from_id: entry.moved_from_id ?? null,
    ...actorColumns(tx.actor),
    note: entry.note ?? '',
    created_at: entry.created_at ?? tx.now(),
  };
}

/** The only way into a folio. Hold the subject's lock. Returns the new entries' ids. */
export async function postEntries(tx: Tx, entries: readonly NewEntry[]): Promise<number[]> {
  const ids: number[] = [];
  for (const batch of inBatches(entries)) {
    const rows = await tx.db
      .insertInto('folio_entries')
      .values(batch.map((entry) => rowOf(tx, entry)))
      .returning('id')
      .execute();
    ids.push(...rows.map(({ id }) => id));
  }
  const mayOwe = [...groupBy(entries, ({ folio }) => folio.id).values()]
    .filter((own) => amountOf(own) > 0)
    .flatMap(([first]) => first?.folio.booking_id ?? []);
  for (const batch of inBatches([...new Set(mayOwe)])) {
    await tx.db
      .insertInto('open_bills')
      .values(batch.map((booking_id) => ({ booking_id })))
      .onConflict((row) => row.doNothing())
      .execute();
  }
  return ids;
}
