// A hotel's year, written by the database itself from a few small tables, in SQL that both databases accept.
import { randomBytes } from 'node:crypto';
import { sql } from 'kysely';
import { addDays, DAY_MS, HOUR_MS, instantAt } from '@contract/dates';
import { toKopecks } from '@contract/money';
import { type ContextOptions, openContext } from '../../../../server/app/open-context';
import { foldedNameOf } from '../../../../server/domain/bookings/write';
import { checkRoom } from '../../../../server/domain/pricing/choices';
import { evenNightLines } from '../../../../server/domain/pricing/lines';
import { soldRoom } from '../../../../server/domain/pricing/price-sale';
import { followListedDoors } from '../../../../server/domain/rooms/rooms';
import type { Context } from '../../../../server/platform/core/context';
import { inBatches } from '../../../../server/platform/db/batches';
import { CATEGORIES, categoryId, personOf, roomsOf, roublesOf, SOLD_DAYS_AHEAD, TODAY } from './hotel';

/** Each room is sold six nights a week, as stays of one, two and three nights. */
const STAYS_PER_ROOM = 150;
/** Days are counted from the first arrival. */
const NOW = 287;
const CHATS_PER_ROOM = 5;
const MESSAGES_PER_CHAT = 10;
const CHAT_FILE_BYTES = 6_000_000;
const STAFF = 1;

const range = (length: number) => Array.from({ length }, (_, n) => n);
const run = (ctx: Context, statement: string) => sql.raw(statement).execute(ctx.db);

/** A table for the length of the seeding, found by its column `n`. */
async function lookUp(ctx: Context, name: string, rows: Record<string, string | number>[]) {
  const columns = Object.entries(rows[0]!).map(
    ([key, cell]) => `${key} ${typeof cell === 'number' ? 'bigint' : 'text'}`,
  );
  await run(ctx, `create temporary table ${name} (${columns.join()}, primary key (n))`);
  for (const batch of inBatches(rows))
    await ctx.db
      .insertInto(name as never)
      .values(batch as never)
      .execute();
  await run(ctx, `analyze ${name}`);
}

/** What the server would store for each category and length, with marks in place of the dates. */
function shapes({ hotel }: Context) {
  return range(CATEGORIES * 3).map((n) => {
    const [kind, nights] = [Math.floor(n / 3), (n % 3) + 1];
    const room = checkRoom(hotel, { category: categoryId(kind), tariff: 'standard', adults: 2 }, 'room');
    const sold = soldRoom(hotel, room, 0, { start: TODAY, finish: addDays(TODAY, nights) });
    const { start: _start, finish: _finish, ...soldAs } = sold;
    const price = toKopecks(roublesOf(kind));
    return {
      n,
      category: sold.category,
      title: JSON.stringify(sold.categoryName),
      price,
      sold_as: JSON.stringify(soldAs).replace(String(sold.cancellation.freeUntil), '@free'),
      lines: JSON.stringify(evenNightLines(sold, price * nights).map((line, at) => ({ ...line, night: `@${at}` }))),
    };
  });
}

async function planStays(ctx: Context, rooms: number) {
  const days = range(NOW + SOLD_DAYS_AHEAD + 1).map((n) => {
    const day = addDays(TODAY, n - NOW);
    return { n, day, day1: addDays(day, 1), day2: addDays(day, 2), at: instantAt(day, '00:00', ctx.hotel.timezone) };
  });
  const people = range(rooms * 4).map((n) => ({ n, ...personOf(n), folded: foldedNameOf(personOf(n)) }));
  const turns = range(STAYS_PER_ROOM).map((n) => ({ n, offs: 7 * Math.floor(n / 3) + [0, 1, 3][n % 3]! }));
  await lookUp(ctx, 'seed_days', days);
  await lookUp(ctx, 'seed_people', people);
  await lookUp(ctx, 'seed_turns', turns);
  await lookUp(ctx, 'seed_rooms', roomsOf(rooms));
  await lookUp(ctx, 'seed_shapes', shapes(ctx));
  // A tenth of all are stale: long past, and never checked in or marked as no-shows.
  await run(
    ctx,
    `create temporary table seed_stays as
    select id, shape, person, first_n, nights, status,
      case when status in ('checked_in', 'checked_out')
        or status = 'confirmed' and first_n between ${NOW} and ${NOW + 6} and room % 4 <> 0 then door end as door
    from (
      select *, case
        when turn < 120 and (turn + room) % 8 = 0 then 'confirmed'
        when (turn + 3 * room) % 20 = 1 then 'cancelled'
        when first_n + nights + room % 2 <= ${NOW} then 'checked_out'
        when first_n < ${NOW} then 'checked_in'
        else 'confirmed' end as status
      from (
        select t.n * ${rooms} + r.n + 1 as id, t.n as turn, r.n as room, r.door, 3 * r.kind + t.n % 3 as shape,
          (t.n * 131 + r.n * 7) % ${people.length} as person, t.offs + r.n % 7 as first_n, t.n % 3 + 1 as nights
        from seed_turns as t cross join seed_rooms as r
      ) as placed
    ) as judged order by id`,
  );
  await run(ctx, 'analyze seed_stays');
}

const STAYS = `seed_stays as s
  join seed_shapes as shape on shape.n = s.shape
  join seed_people as person on person.n = s.person
  join seed_days as came on came.n = s.first_n
  join seed_days as went on went.n = s.first_n + s.nights`;
const NIGHTS = `${STAYS}
  join seed_turns as t on t.n < 3 and t.n < s.nights
  join seed_days as night on night.n = s.first_n + t.n`;
const HAS_ARRIVED = "s.status in ('checked_in', 'checked_out')";
/** One in 500 leaves a debt. */
const HAS_PAID = "s.status = 'checked_out' and s.id % 499 <> 0";
const BOOKED_AT = `came.at - ${SOLD_DAYS_AHEAD * DAY_MS}`;
/** One booking in ten has an account, and an account has one booking. */
const USER = 'case when s.id % 10 = 0 then s.id / 10 + 1 end';
const CONTACT = "'+79' || (100000000 + s.id), 'guest' || s.id || '@example.com'";

const bookings = [
  `insert into users (id, roles, login, name, created_at) values (${STAFF}, '["reception"]', 'seed', 'Seed', 0)`,
  `insert into users (id, roles, surname, name, phone, email, created_at)
  select ${USER}, '["guest"]', surname, name, ${CONTACT}, ${BOOKED_AT} from ${STAYS} where s.id % 10 = 0`,
  `insert into bookings (id, number, status, source, user_id, start, finish, surname, name, phone, email, folded_name,
    language, wishes, payment, extras, lines, discounts, total, created_at)
  select s.id, cast(10000000 + s.id * 293 as text), s.status, 'portal', ${USER}, came.day, went.day, surname, name,
    ${CONTACT}, folded, 'ru', '', 'hotel', '[]',
    replace(replace(replace(lines, '@0', came.day), '@1', came.day1), '@2', came.day2), '[]', price * nights, ${BOOKED_AT}
  from ${STAYS} order by s.id`,
  `insert into room_stays (id, booking_id, position, status, category, sold_as, start, finish, check_in, check_out, door,
    door_category, checked_in_at, checked_out_at, left_on)
  select s.id, s.id, 0, s.status, category, replace(sold_as, '@free', cast(came.at as text)), came.day, went.day,
    '14:00', '12:00', door, case when door is not null then category end,
    case when ${HAS_ARRIVED} then came.at + ${15 * HOUR_MS} end,
    case when s.status = 'checked_out' then went.at end, case when s.status = 'checked_out' then went.day end
  from ${STAYS} order by s.id`,
  `insert into people (stay_id, surname, name, folded_name)
  select s.id, surname, name, folded from ${STAYS} where ${HAS_ARRIVED} and s.id % 3 = 0`,
  `insert into room_claims (night, category, holder, rooms)
  select night.day, category, 'booking:' || s.id, 1 from ${NIGHTS} where s.status <> 'cancelled' order by s.id`,
  `insert into door_nights (night, door, category, stay_id)
  select night.day, door, category, s.id from ${NIGHTS} where door is not null order by s.id`,
  `update rooms set state = 'dirty' where door in (select door from room_stays where left_on = '${TODAY}')`,
  "insert into folios (id, booking_id, payer) select id, id, 'guest' from seed_stays",
  `insert into folio_entries (folio_id, kind, amount, title, item, night, stay_id, tax_class, actor_kind, created_at)
  select s.id, 'night', price, title, 'night:' || category, night.day, s.id, 'lodging', 'guest', ${BOOKED_AT}
  from ${NIGHTS} where s.status <> 'cancelled' order by s.id`,
  `insert into folio_entries (folio_id, kind, amount, method, actor_kind, actor_id, created_at)
  select s.id, 'payment', -price * nights, 'terminal', 'staff', ${STAFF}, went.at from ${STAYS} where ${HAS_PAID}`,
  `insert into open_bills (booking_id, is_chased)
  select id, case when s.status = 'checked_out' then 1 else 0 end from seed_stays as s where s.status <> 'cancelled' and not (${HAS_PAID})`,
  `insert into audit (actor_kind, actor_id, action, facts, booking_id, reason, created_at)
  select 'staff', ${STAFF}, 'stay.checked_in', '{"doors":["' || door || '"]}', s.id, '', came.at + ${15 * HOUR_MS}
  from ${STAYS} where ${HAS_ARRIVED} order by s.id`,
  `insert into audit (actor_kind, action, facts, booking_id, reason, created_at)
  select 'guest', 'booking.confirmed', '{}', s.id, '', ${BOOKED_AT} from ${STAYS} where s.first_n >= ${NOW}`,
  `insert into desk_alerts (booking_id, kind, created_at)
  select s.id, 'new', came.at - ${SOLD_DAYS_AHEAD * DAY_MS - 6 * DAY_MS} from ${STAYS} where s.first_n >= ${NOW + 60}`,
  `insert into feedback (reception, comment, at_kiosk, created_at, stay_id)
  select 'good', 'Всё хорошо', 1, went.at, s.id from ${STAYS} where s.status = 'checked_out' and s.id % 47 = 0`,
];

const SOUP = JSON.stringify([
  { id: 'borscht', name: { ru: 'Borscht', en: 'Borscht' }, picture: null, quantity: 1, price: 60_000 },
]);

/** Every guest with an account orders a soup. Those who are still in the house wait for theirs. */
const orders = (lastBooking: number) => [
  `insert into orders (id, kind, status, booking_id, stay_id, user_id, starts_at, ends_at, free_until, lines, details,
    comment, payment, points, total, language, created_at, updated_at)
  select s.id, 'food', case when s.status = 'checked_out' then 'done' else 'confirmed' end, s.id, s.id, ${USER},
    went.at, went.at, came.at, '${SOUP}', '{}', '', 'hotel', 0, 60000, 'ru', came.at, came.at
  from ${STAYS} where ${HAS_ARRIVED} and (s.id % 10 = 0 or s.status = 'checked_in' and s.id % 5 = 0)`,
  `insert into folios (id, order_id, payer) select id + ${lastBooking}, id, 'guest' from orders`,
  `insert into folio_entries (folio_id, kind, amount, title, order_id, tax_class, actor_kind, created_at)
  select id + ${lastBooking}, 'order', total, '{"ru":"Ресторан","en":"Restaurant"}', id, 'goods', 'guest', created_at
  from orders`,
  `insert into folio_entries (folio_id, kind, amount, method, actor_kind, actor_id, created_at)
  select id + ${lastBooking}, 'payment', -total, 'cash', 'staff', ${STAFF}, starts_at from orders where status = 'done'`,
];

/** Half are closed, and one in a hundred waits for an answer. */
const chats = (rooms: number, now: number) => [
  `insert into chats (id, status, language, surname, name, folded_person, robot, last_said_id, updated_at)
  select id, case when id % 2 = 0 then 'open' else 'closed' end, 'ru', surname, name, folded, '{}', id * ${MESSAGES_PER_CHAT},
    ${now} - (${rooms * CHATS_PER_ROOM} - id) * 60000
  from seed_stays join seed_people on n = person where id <= ${rooms * CHATS_PER_ROOM}`,
  `insert into chat_messages (id, chat_id, author, staff_id, text, answers, is_read, created_at)
  select (id - 1) * ${MESSAGES_PER_CHAT} + n + 1, id, case when n % 2 = 1 then 'guest' else 'staff' end,
    case when n % 2 = 0 then ${STAFF} end, 'Сообщение номер ' || n || ' в пробной переписке', '[]',
    case when id % 100 = 0 and n = ${MESSAGES_PER_CHAT - 1} then 0 else 1 end, updated_at
  from chats cross join seed_turns where n < ${MESSAGES_PER_CHAT} order by 1`,
  `insert into subscribers (email, language, created_at)
  select email, 'ru', created_at from bookings where id <= ${rooms / 2}`,
];

async function addChatFiles({ db }: Context, count: number) {
  for (const n of range(count)) {
    const message_id = n * MESSAGES_PER_CHAT + 1;
    const file = { file_name: 'scan.pdf', file_type: 'application/pdf', file_size: CHAT_FILE_BYTES };
    await db.updateTable('chat_messages').set(file).where('id', '=', message_id).execute();
    await db
      .insertInto('chat_files')
      .values({ message_id, content: randomBytes(CHAT_FILE_BYTES) })
      .execute();
  }
}

async function fill(outer: Context, rooms: number) {
  const isPostgres = outer.dialect === 'postgres';
  await outer.db.connection().execute(async (connection) => {
    const tuning = isPostgres
      ? ['set session_replication_role = replica', "set work_mem = '128MB'", 'set jit = off']
      : ['foreign_keys = off', 'synchronous = off', 'journal_mode = memory', 'cache_size = -500000'].map(
          (setting) => `pragma ${setting}`,
        );
    // These only save time, and one needs a superuser.
    for (const statement of tuning)
      await sql
        .raw(statement)
        .execute(connection)
        .catch(() => {});
    const ctx = { ...outer, db: connection };
    await followListedDoors(ctx);
    await planStays(ctx, rooms);
    for (const statement of [...bookings, ...orders(rooms * STAYS_PER_ROOM), ...chats(rooms, ctx.now())])
      await run(ctx, statement);
    await addChatFiles(ctx, Math.floor(rooms / 100));
    if (!isPostgres) return;
    for (const table of ['users', 'bookings', 'room_stays', 'folios', 'orders', 'chats', 'chat_messages'])
      await run(ctx, `select setval(pg_get_serial_sequence('${table}', 'id'), max(id)) from ${table}`);
    // As its autovacuum would have done over the year.
    await run(ctx, 'vacuum analyze');
  });
}

/** Fills an empty database that no server has open. For each room: 150 bookings, 50 messages, 60 KB of chat files. */
export async function seed(place: ContextOptions, rooms: number) {
  const { ctx, store } = await openContext(place);
  await fill(ctx, rooms).finally(() => store.db.destroy());
}
