import { type RawBuilder, sql } from 'kysely';
import { NO_SHOW_FEE, type Payer } from '@contract/ledger';
import { amountOf, type Kopecks, sum } from '@contract/money';
import type { Context } from '../../platform/core/context';
import { groupBy, inBatches } from '../../platform/db/batches';
import type { Flag } from '../../platform/db/tables';
import { stillStands } from '../inventory/holds';
import { isMoney, isOfSale, type NewEntry, SALE_KINDS } from './entries';
import { columnOf, type Subject } from './folios';
import type { EntryKind } from './tables';

// What is owed is one sum over the folios. This file alone works it out.

/** The folios of one booking or order, added up. */
export interface Bill {
  /** Nights and extras, after discounts. Zero once they have fallen through. */
  sale: Kopecks;
  penalty: Kopecks;
  /** The part of `penalty` that is for not arriving. */
  noShowFee: Kopecks;
  /** Orders, and what staff have put on the bill. */
  charges: Kopecks;
  /** The three above together. */
  owed: Kopecks;
  /** Payments less refunds. */
  paid: Kopecks;
  /** A refund that the provider refused is reversed, and so is not in here. */
  refunded: Kopecks;
  /** Negative when the hotel holds more than it is owed. */
  balance: Kopecks;
  /** One payer's debt is never set against another's excess, so both of these can be above zero. */
  due: Kopecks;
  excess: Kopecks;
  folios: FolioBalance[];
}

/** How the payers stand, taken together. */
export type Balances = Pick<Bill, 'balance' | 'due' | 'excess' | 'folios'>;

export interface FolioBalance {
  id: number;
  payer: Payer;
  is_aside: Flag;
  /** Its part of the bill's `sale`. */
  sale: Kopecks;
  /** Its part of the bill's `paid`, and how much of that a travel site has collected. */
  paid: Kopecks;
  paidToSite: Kopecks;
  balance: Kopecks;
}

/** What a travel site has to give back: the excess beyond all that the hotel took itself. */
export function siteExcessOf(folios: readonly FolioBalance[]): Kopecks {
  return sum(folios.map(({ balance, paid, paidToSite }) => Math.max(0, -balance - Math.max(0, paid - paidToSite))));
}

/** A condition for the entries that count towards a bill: not deposits, and not the sale of a hold that has run out. */
function counts(ctx: Context): RawBuilder<boolean> {
  const saleKinds = sql.join(SALE_KINDS.map((kind) => sql.lit(kind)));
  return sql`entry.kind <> 'deposit' and (entry.kind not in (${saleKinds}) or ${stillStands('folio.hold_until', ctx.now())})`;
}

/** A condition for lists: some payer still owes for the booking whose id is in `column`. */
export function isOwing(ctx: Context, column: string): RawBuilder<boolean> {
  // Not a join, which PostgreSQL plans as a scan of every entry while its statistics are stale, as during an import.
  return sql`(
    select count(*) from folios as folio
    where folio.booking_id = ${sql.ref(column)}
      and (select sum(entry.amount) from folio_entries as entry where entry.folio_id = folio.id and ${counts(ctx)}) > 0
  ) > 0`;
}

function balancesIn(folios: FolioBalance[]): Balances {
  const due = sum(folios.map(({ balance }) => Math.max(0, balance)));
  const excess = sum(folios.map(({ balance }) => Math.max(0, -balance)));
  return { balance: due - excess, due, excess, folios };
}

interface KindTotal {
  id: number;
  payer: Payer;
  is_aside: Flag;
  kind: EntryKind | null;
  amount: Kopecks | null;
  no_show_fee: Kopecks | null;
  by_site: Kopecks | null;
}

function addUp(totals: readonly KindTotal[]): Bill {
  const sumOf = (rows: readonly KindTotal[]): Kopecks => sum(rows.map(({ amount }) => amount ?? 0));
  const total = (...kinds: EntryKind[]): Kopecks => sumOf(totals.filter(({ kind }) => kind && kinds.includes(kind)));
  const [sale, penalty, charges] = [total(...SALE_KINDS), total('penalty'), total('charge', 'order')];
  const folios = [...groupBy(totals, ({ id }) => id)].map(([id, own]) => ({
    id,
    payer: own[0]?.payer ?? 'guest',
    is_aside: own[0]?.is_aside ?? 0,
    sale: sumOf(own.filter(({ kind }) => kind && isOfSale({ kind }))),
    paid: 0 - sumOf(own.filter(isMoney)),
    paidToSite: 0 - sum(own.map(({ by_site }) => by_site ?? 0)),
    balance: sumOf(own),
  }));
  return {
    sale,
    penalty,
    noShowFee: sum(totals.map(({ no_show_fee }) => no_show_fee ?? 0)),
    charges,
    owed: sale + penalty + charges,
    paid: 0 - total('payment', 'refund'),
    refunded: total('refund'),
    ...balancesIn(folios),
  };
}

/** Reads the bills of many bookings, or of many orders, and gives a function that finds one by its id. */
export async function readBills(
  ctx: Context,
  kind: Subject['kind'],
  ids: readonly number[],
): Promise<(id: number) => Bill> {
  const column = `folio.${columnOf({ kind })}` as const;
  const totals: (KindTotal & { subject: number | null })[] = [];
  for (const batch of inBatches(ids)) {
    const rows = await ctx.db
      .selectFrom('folios as folio')
      .leftJoin('folio_entries as entry', (join) => join.onRef('entry.folio_id', '=', 'folio.id').on(counts(ctx)))
      .select(({ fn, ref }) => [
        ref(column).as('subject'),
        'folio.id',
        'folio.payer',
        'folio.is_aside',
        'entry.kind',
        fn.sum<Kopecks | null>('entry.amount').as('amount'),
        fn.sum<Kopecks | null>('entry.amount').filterWhere('entry.item', '=', NO_SHOW_FEE).as('no_show_fee'),
        fn.sum<Kopecks | null>('entry.amount').filterWhere('entry.method', '=', 'site').as('by_site'),
      ])
      .where(column, 'in', batch)
      .groupBy([column, 'folio.id', 'folio.payer', 'folio.is_aside', 'entry.kind'])
      .execute();
    totals.push(...rows);
  }
  const bySubject = groupBy(
    totals.sort((a, b) => a.id - b.id),
    ({ subject }) => subject,
  );
  return (id) => addUp(bySubject.get(id) ?? []);
}

export async function billOf(ctx: Context, { kind, id }: Subject): Promise<Bill> {
  return (await readBills(ctx, kind, [id]))(id);
}

/** How the payers would stand if each were charged their part of `sold` in place of the sale, with `others` on top. */
export function billIfSold(bill: Bill, sold: ReadonlyMap<number, Kopecks>, others: readonly NewEntry[] = []): Balances {
  const addedTo = (id: number): Kopecks => amountOf(others.filter(({ folio }) => folio.id === id));
  return balancesIn(
    bill.folios.map((folio) => ({
      ...folio,
      balance: folio.balance - folio.sale + (sold.get(folio.id) ?? 0) + addedTo(folio.id),
    })),
  );
}

function balancesOf(payer: Payer, { folios }: Balances): Balances {
  return balancesIn(folios.filter((folio) => folio.payer === payer));
}

/** What the guest owes, apart from any company or travel site. */
export const guestDueOf = (bill: Balances): Kopecks => balancesOf('guest', bill).due;

export const companyDueOf = (bill: Balances): Kopecks => balancesOf('company', bill).due;

/** What the hotel itself has to give back: the excess, less a travel site's part. */
export const ownExcessOf = ({ excess, folios }: Balances): Kopecks => excess - siteExcessOf(folios);

/** The part of `ownExcessOf` that goes back to a company. */
export const companyExcessOf = (bill: Balances): Kopecks => ownExcessOf(balancesOf('company', bill));
