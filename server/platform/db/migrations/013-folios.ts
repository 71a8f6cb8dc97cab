// Sales, penalties, charges, orders and payments become entries of folios, and invoices become frozen copies of them.
// Tax rates and the seller are only in the hotel file, so two marks in `meta` tell the first start to fill them in.
import { type Kysely, sql } from 'kysely';
import type { Migration, SchemaBuilder } from '../schema-builder';

const PENALTY = JSON.stringify({ ru: 'Плата за позднюю отмену', en: 'Late cancellation fee' });
const NO_SHOW = JSON.stringify({ ru: 'Плата за незаезд', en: 'No-show fee' });

type Run = (...statements: string[]) => Promise<void>;

async function createTables({ table }: SchemaBuilder): Promise<void> {
  await table('folios', {
    id: 'id',
    booking_id: 'integer references bookings (id)',
    order_id: 'integer unique references orders (id)',
    payer: 'text not null',
    company: 'text',
    hold_until: 'bigint',
  });
  await table('folio_entries', {
    id: 'id',
    folio_id: 'integer not null references folios (id)',
    kind: 'text not null',
    amount: 'bigint not null',
    title: 'text',
    quantity: 'integer not null default 1',
    item: 'text',
    night: 'text',
    stay_id: 'integer references room_stays (id)',
    order_id: 'integer references orders (id)',
    tax_class: 'text',
    vat: 'integer',
    tourist_tax: 'text',
    method: 'text',
    attempt_id: 'integer references payment_attempts (id)',
    reference: 'text',
    part_of_id: 'integer',
    reverses_id: 'integer',
    actor_kind: 'text not null',
    actor_id: 'integer references users (id)',
    note: "text not null default ''",
    created_at: 'bigint not null',
  });
}

/** After rows were copied with their ids, PostgreSQL must be told where to go on. SQLite sees it for itself. */
async function continueIds({ db, dialect }: SchemaBuilder, name: string): Promise<void> {
  if (dialect === 'sqlite') return;
  await sql`select setval(pg_get_serial_sequence(${name}, 'id'), max(id)) from ${sql.table(name)}`.execute(db);
}

/** Payments keep their ids. Charges get ids that the release never gave, so an old id cannot void another line. */
async function copyMoney(schema: SchemaBuilder, run: Run): Promise<void> {
  const { rows } = await sql<{ last: number | null }>`
    select max(id) as last from (select id from payments union all select id from charges) as both_ledgers`.execute(
    schema.db,
  );
  const shift = rows[0]?.last ?? 0;
  await run(
    // A refund that the provider refused was written back as a payment, under the refund's own key.
    `insert into folio_entries (id, folio_id, kind, amount, method, attempt_id, reference, reverses_id, actor_kind, actor_id, note, created_at)
    select paid.id,
      case when paid.booking_id is null then (select id from folios where order_id = paid.order_id)
        else (select max(id) from folios where booking_id = paid.booking_id) end,
      case when paid.amount < 0 or refused.id is not null then 'refund' else 'payment' end,
      -paid.amount, paid.method,
      coalesce(attempt.id, (select attempt_id from refunds where key = substr(coalesce(refused.reference, paid.reference), 8))),
      case when refused.id is null then paid.reference end, refused.id,
      case when paid.staff_id is not null then 'staff' when paid.method = 'imported' then 'channel'
        when paid.amount < 0 or refused.id is not null then 'clock' else 'guest' end,
      paid.staff_id, paid.note, paid.created_at
    from payments as paid
    left join payments as refused on paid.reference like 'refund-failed:%' and refused.reference = 'refund:' || substr(paid.reference, 15)
    left join payment_attempts as attempt on attempt.provider_id = paid.reference`,

    `insert into folio_entries (id, folio_id, kind, amount, title, order_id, tax_class, reverses_id, actor_kind, actor_id, note, created_at)
    select charges.id + ${shift}, folios.id, case when charges.order_id is null then 'charge' else 'order' end,
      amount, title, charges.order_id, case when orders.kind = 'food' then 'goods' else 'services' end, voids_id + ${shift},
      case when staff_id is not null then 'staff' when charges.order_id is null then 'channel' else 'guest' end,
      staff_id, note, charges.created_at
    from charges
    join folios on folios.booking_id = charges.booking_id and payer = 'guest'
    left join orders on orders.id = charges.order_id`,
  );
  await continueIds(schema, 'folio_entries');
}

async function insertEntries(
  db: Kysely<unknown>,
  entries: readonly Record<string, string | number | null>[],
): Promise<void> {
  const writer = db as Kysely<{ folio_entries: (typeof entries)[number] }>;
  for (let from = 0; from < entries.length; from += 500)
    await writer
      .insertInto('folio_entries')
      .values(entries.slice(from, from + 500))
      .execute();
}

interface SoldLine {
  kind: string;
  item: string;
  room: number | null;
  night: string | null;
  title: object;
  quantity: number;
  beforeDiscount: number;
  total: number;
}

async function postSales(db: Kysely<unknown>): Promise<void> {
  for (let after = 0; ;) {
    const { rows } = await sql<{ id: number; folio_id: number; lines: string; actor_kind: string; created_at: number }>`
      select id, (select max(id) from folios where booking_id = bookings.id) as folio_id, lines, created_at,
        case source when 'import' then 'channel' when 'desk' then 'staff' when 'kiosk' then 'kiosk' else 'guest' end as actor_kind
      from bookings where id > ${after} and status not in ('cancelled', 'expired', 'no_show') order by id limit 500`.execute(
      db,
    );
    const last = rows.at(-1)?.id;
    if (last === undefined) return;
    const stays = await sql<{ id: number; booking_id: number; position: number }>`
      select id, booking_id, position from room_stays where booking_id > ${after} and booking_id <= ${last}`.execute(
      db,
    );
    const stayIds = new Map(stays.rows.map(({ id, booking_id, position }) => [`${booking_id} ${position}`, id]));
    const entries = rows.flatMap(({ id, lines, ...booking }) =>
      (JSON.parse(lines) as SoldLine[]).flatMap((line) => {
        const entry = {
          ...booking,
          kind: line.kind === 'night' ? 'night' : 'extra',
          amount: line.beforeDiscount,
          quantity: line.quantity,
          title: JSON.stringify(line.title),
          item: `${line.kind}:${line.item}`,
          night: line.night,
          stay_id: stayIds.get(`${id} ${line.room}`) ?? null,
          tax_class: line.kind === 'night' || line.kind === 'extra_bed' ? 'lodging' : 'services',
        };
        const discount = line.total - line.beforeDiscount;
        return discount === 0 ? [entry] : [entry, { ...entry, kind: 'discount', amount: discount, quantity: 0 }];
      }),
    );
    await insertEntries(db, entries);
    after = last;
  }
}

/** An order that was charged to a room is among the charges already. */
async function postOrders(db: Kysely<unknown>): Promise<void> {
  type Order = Record<'id' | 'folio_id' | 'user_id' | 'total' | 'kept' | 'created_at' | 'updated_at', number> &
    Record<'kind' | 'status' | 'lines', string>;
  const { rows } = await sql<Order>`
    select orders.id, folios.id as folio_id, user_id, total, kept, created_at, updated_at, kind, status, lines
    from orders join folios on folios.order_id = orders.id where payment <> 'room' order by orders.id`.execute(db);
  const entries = rows.map((order) => {
    const isCalledOff = order.status === 'cancelled' || order.status === 'declined';
    const [first] = JSON.parse(order.lines) as { name: { ru: string; en: string } }[];
    const { ru, en } = order.kind === 'food' || !first ? { ru: 'Ресторан', en: 'Restaurant' } : first.name;
    return {
      folio_id: order.folio_id,
      kind: isCalledOff ? 'penalty' : 'order',
      amount: isCalledOff ? order.kept : order.total,
      title: isCalledOff
        ? PENALTY
        : JSON.stringify({ ru: `${ru}, заказ № ${order.id}`, en: `${en}, order ${order.id}` }),
      order_id: order.id,
      tax_class: order.kind === 'food' ? 'goods' : 'services',
      actor_kind: 'guest',
      actor_id: order.user_id,
      created_at: isCalledOff ? order.updated_at : order.created_at,
    };
  });
  await insertEntries(
    db,
    entries.filter(({ amount }) => amount > 0),
  );
}

interface Posted {
  id: number;
  folio_id: number;
  kind: string;
  amount: number;
  method: string | null;
  reverses_id: number | null;
}

const total = (entries: readonly { amount: number }[]): number => entries.reduce((all, { amount }) => all + amount, 0);
const clamp = (value: number, low: number, high: number): number => Math.max(low, Math.min(high, value));

/**
 * How much of each payment or refund of an invoiced booking was the guest's. In the order of time, money other than a
 * transfer paid the guest's own charges first. The release had one pot, so nobody is then left owing while the other
 * has overpaid.
 */
function guestShares(entries: readonly Posted[], guestFolioId: number): Map<Posted, number> {
  const isMoney = ({ kind }: Posted): boolean => kind === 'payment' || kind === 'refund';
  const shares = new Map<Posted, number>();
  let guestOwes = 0;
  for (const entry of entries) {
    if (entry.folio_id === guestFolioId) guestOwes += entry.amount;
    const wasRefused = entry.reverses_id !== null || entries.some(({ reverses_id }) => reverses_id === entry.id);
    if (!isMoney(entry) || wasRefused) continue;
    const share =
      entry.method === 'transfer' ? 0 : clamp(-guestOwes, Math.min(0, entry.amount), Math.max(0, entry.amount));
    shares.set(entry, share);
    guestOwes += share;
  }
  const balance = total(entries);
  let toMove = clamp(guestOwes, Math.min(0, balance), Math.max(0, balance)) - guestOwes;
  for (const [entry, share] of [...shares].reverse()) {
    const moved = clamp(share + toMove, Math.min(0, entry.amount), Math.max(0, entry.amount));
    shares.set(entry, moved);
    toMove -= moved - share;
  }
  return shares;
}

/** All the money of an invoiced booking was copied to the company's folio. This gives the guest's part to the guest's. */
async function shareMoneyBetweenPayers(db: Kysely<unknown>): Promise<void> {
  const { rows: pairs } = await sql<{ guest: number; company: number }>`
    select guest.id as guest, company.id as company from folios as company
    join folios as guest on guest.booking_id = company.booking_id and guest.payer = 'guest'
    where company.payer = 'company' and exists (select 1 from folio_entries where folio_id = guest.id)`.execute(db);
  for (const { guest, company } of pairs) {
    // Within one millisecond, a charge comes before the money for it.
    const { rows } = await sql<Posted>`
      select id, folio_id, kind, amount, method, reverses_id from folio_entries
      where folio_id in (${guest}, ${company}) order by created_at, folio_id, id`.execute(db);
    for (const [{ id, amount }, share] of guestShares(rows, guest)) {
      if (share === amount) await sql`update folio_entries set folio_id = ${guest} where id = ${id}`.execute(db);
      if (share === amount || share === 0) continue;
      await sql`update folio_entries set amount = ${amount - share} where id = ${id}`.execute(db);
      await sql`
        insert into folio_entries (folio_id, kind, amount, method, attempt_id, part_of_id, actor_kind, actor_id, note, created_at)
        select ${sql.lit(guest)}, kind, ${sql.lit(share)}, method, attempt_id, id, actor_kind, actor_id, note, created_at
        from folio_entries where id = ${id}`.execute(db);
    }
  }
}

async function remakeInvoices(schema: SchemaBuilder, run: Run): Promise<void> {
  await run('create table old_invoices as select * from invoices', 'drop table invoices');
  await schema.table('invoices', {
    id: 'id',
    booking_id: 'integer not null references bookings (id)',
    folio_id: 'integer not null references folios (id)',
    replaces_id: 'integer unique references invoices (id)',
    company: 'text not null',
    seller: 'text not null',
    lines: 'text not null',
    total: 'bigint not null',
    issued_on: 'text not null',
    due_on: 'text not null',
    voided_on: 'text',
  });
  await run(
    `insert into invoices (id, booking_id, folio_id, company, seller, lines, total, issued_on, due_on)
    select invoice.id, invoice.booking_id, folios.id, invoice.company, '{}', '[]', total, issued_on, due_on
    from old_invoices as invoice join folios on folios.booking_id = invoice.booking_id and payer = 'company'`,
    'drop table old_invoices',
  );
  await continueIds(schema, 'invoices');
  await schema.index('invoices', ['booking_id']);
}

export const foliosAndInvoices: Migration = async (schema) => {
  const { db, dialect, index } = schema;
  const run: Run = async (...statements) => {
    for (const statement of statements) await sql.raw(statement).execute(db);
  };
  await createTables(schema);
  // A booking's last folio is its company's, if it has one, and carries its sale.
  await run(
    `insert into folios (booking_id, payer, hold_until)
      select id, 'guest', case when status = 'held' then hold_until end from bookings order by id`,
    `insert into folios (booking_id, payer, company) select booking_id, 'company', company from invoices order by id`,
    `insert into folios (order_id, payer) select id, 'guest' from orders order by id`,
  );
  await index('folios', ['booking_id', 'payer'], { unique: true });
  if (dialect === 'postgres') await run('analyze folios, room_stays');

  await copyMoney(schema, run);
  await postSales(db);
  await postOrders(db);
  await run(`
    insert into folio_entries (folio_id, kind, amount, item, title, tax_class, actor_kind, created_at)
    select (select max(id) from folios where booking_id = bookings.id), 'penalty', penalty,
      case when status = 'no_show' then 'penalty:no_show' end,
      case when status = 'no_show' then '${NO_SHOW}' else '${PENALTY}' end, 'lodging',
      case when source = 'import' then 'channel' else 'clock' end,
      coalesce((select max(created_at) from staff_actions where booking_id = bookings.id), created_at)
    from bookings where penalty > 0 order by id`);

  await index('folio_entries', ['folio_id', 'kind', 'amount']);
  // Most entries have none of these, and are left out of the indexes.
  await run(
    'create unique index folio_entries_by_reference on folio_entries (reference) where reference is not null',
    'create unique index folio_entries_by_reverses_id on folio_entries (reverses_id) where reverses_id is not null',
    'create index folio_entries_by_order_id on folio_entries (order_id) where order_id is not null',
    'create index folio_entries_by_created_at on folio_entries (created_at) where method is not null',
  );
  if (dialect === 'postgres') await run('analyze folio_entries');
  await shareMoneyBetweenPayers(db);
  await remakeInvoices(schema, run);

  await run(
    'delete from open_bills',
    `insert into open_bills
      select distinct booking_id from folios join folio_entries on folio_id = folios.id
      where booking_id is not null group by folios.id, booking_id having sum(amount) > 0`,
    `insert into meta select 'last_unrated_entry', cast(id as text) from folio_entries order by folio_entries.id desc limit 1`,
    `insert into meta select 'last_unfrozen_invoice', cast(id as text) from invoices order by invoices.id desc limit 1`,
    'alter table bookings drop column penalty',
    'alter table orders drop column kept',
    'drop table payments',
    'drop table charges',
  );
};
