// Each room of a booking gets a stay of its own, with its dates, status and door. Doors become rows.
// Like every migration, this uses no code but its own, so that later changes cannot alter what it does.
import { type Kysely, sql } from 'kysely';
import type { Migration, SchemaBuilder } from '../schema-builder';

/** SQLite cannot drop a unique column, so the table is made again. Rows that refer to it are checked at the commit. */
async function dropExternalNumber({ db, dialect }: SchemaBuilder): Promise<void> {
  if (dialect === 'postgres') {
    await sql`alter table bookings drop column external_number`.execute(db);
    return;
  }
  const { rows: definitions } = await sql<{ sql: string }>`
    select sql from sqlite_master where tbl_name = 'bookings' and sql is not null order by type desc`.execute(db);
  const { rows: columns } = await sql<{ name: string }>`
    select name from pragma_table_info('bookings') where name <> 'external_number' order by cid`.execute(db);
  await sql`pragma defer_foreign_keys = on`.execute(db);
  await sql`create table old_bookings as select ${sql.join(columns.map(({ name }) => sql.id(name)))} from bookings`.execute(
    db,
  );
  await sql`drop table bookings`.execute(db);
  for (const definition of definitions)
    await sql.raw(definition.sql.replace('"external_number" text unique, ', '')).execute(db);
  await sql`insert into bookings select * from old_bookings`.execute(db);
  await sql`drop table old_bookings`.execute(db);
}

/**
 * The release did not record which room of a booking had slept behind a door that it later left. Working back from the
 * last night, such a night goes to a room that has no other door for it, and preferably to the one that had the door next.
 */
async function findOwnersOfLeftDoors(db: Kysely<unknown>): Promise<void> {
  const { rows } = await sql<{ booking_id: number; night: string; door: string }>`
    select booking_id, night, door from door_nights
    where booking_id is not null and stay_id is null order by night desc, door`.execute(db);
  for (const { booking_id, night, door } of rows) {
    await sql`
      update door_nights set stay_id = (
        select stay.id from room_stays as stay where stay.booking_id = ${booking_id}
        order by
          (select count(*) from door_nights as own where own.stay_id = stay.id and own.night = ${night}),
          (select count(*) from door_nights as own where own.stay_id = stay.id and own.door = ${door}) desc,
          stay.position
        limit 1
      ) where night = ${night} and door = ${door}`.execute(db);
  }
}

async function giveRoomsOfPendingChangesDates(db: Kysely<unknown>): Promise<void> {
  const { rows } = await sql<{
    booking_id: number;
    sale: string;
  }>`select booking_id, sale from pending_changes`.execute(db);
  for (const row of rows) {
    const sale = JSON.parse(row.sale) as { start: string; finish: string; rooms: object[] };
    const rooms = sale.rooms.map((room) => ({ ...room, start: sale.start, finish: sale.finish }));
    await sql`update pending_changes set sale = ${JSON.stringify({ ...sale, rooms })} where booking_id = ${row.booking_id}`.execute(
      db,
    );
  }
}

export const roomStays: Migration = async (schema) => {
  const { db, table, index, addColumn } = schema;
  const run = async (...statements: string[]): Promise<void> => {
    for (const statement of statements) await sql.raw(statement).execute(db);
  };
  const bookingId = 'integer not null references bookings (id)';

  for (const name of ['orders', 'mails', 'desk_alerts']) await index(name, ['booking_id']);
  await table(
    'booking_references',
    { system: 'text not null', number: 'text not null', booking_id: bookingId },
    'primary key (number, system)',
  );
  await index('booking_references', ['booking_id']);
  await run(
    `insert into booking_references select 'import', external_number, id from bookings where external_number is not null`,
  );
  await dropExternalNumber(schema);
  await addColumn('bookings', 'master', "text not null default 'foyer'");

  await table('rooms', {
    door: 'text primary key',
    category: 'text not null',
    state: "text not null default 'clean'",
    actor_kind: 'text',
    actor_id: 'integer references users (id)',
    changed_at: 'bigint',
  });
  await run(
    `insert into rooms (door, category, state) select door, category, 'dirty' from dirty_doors`,
    `insert into rooms (door, category)
      select door, min(category) from (select door, category from stay_doors union select door, category from door_nights) as used
      where door not in (select door from dirty_doors) group by door`,
  );

  await index('rooms', ['state']);

  await table('room_stays', {
    id: 'id',
    booking_id: bookingId,
    position: 'integer',
    status: 'text not null',
    category: 'text not null',
    sold_as: 'text not null',
    start: 'text not null',
    finish: 'text not null',
    check_in: 'text not null',
    check_out: 'text not null',
    door: 'text references rooms (door)',
    door_category: 'text',
    checked_in_at: 'bigint',
    checked_out_at: 'bigint',
    left_on: 'text',
  });
  await run(`
    insert into room_stays (booking_id, position, status, category, sold_as, start, finish, check_in, check_out,
      door, door_category, checked_in_at, checked_out_at, left_on)
    select room.booking_id, room.position, status, room.category, sold_as, start, finish, check_in, check_out,
      placed.door, placed.category, checked_in_at, checked_out_at, left_on
    from booking_rooms as room
    join bookings on bookings.id = room.booking_id
    left join stay_doors as placed on placed.booking_id = room.booking_id and placed.position = room.position
    left join stays on stays.booking_id = room.booking_id
    order by room.booking_id, room.position`);
  await index('room_stays', ['booking_id', 'position'], { unique: true });
  await index('room_stays', ['status', 'start']);
  await index('room_stays', ['left_on']);

  await table('people', {
    id: 'id',
    stay_id: 'integer not null references room_stays (id)',
    surname: 'text not null',
    name: 'text not null',
    folded_name: 'text not null',
  });
  await run(`
    insert into people (stay_id, surname, name, folded_name)
    select (select id from room_stays where booking_id = bookings.id order by position limit 1), surname, name, folded_name
    from bookings where folded_name <> '' order by id`);
  await index('people', ['stay_id']);

  await addColumn('door_nights', 'stay_id', 'integer references room_stays (id)');
  await run(`
    update door_nights set stay_id = (
      select min(stay.id) from room_stays as stay where stay.booking_id = door_nights.booking_id
      and (stay.door = door_nights.door or 1 = (select count(*) from room_stays where booking_id = door_nights.booking_id))
    ) where booking_id is not null`);
  await index('door_nights', ['stay_id']);
  await findOwnersOfLeftDoors(db);

  await run('alter table pending_changes rename column stay to sale');
  await giveRoomsOfPendingChangesDates(db);

  await run(
    'drop index door_nights_by_booking_id',
    'alter table door_nights drop column booking_id',
    'alter table bookings drop column check_in',
    'alter table bookings drop column check_out',
    ...['booking_rooms', 'stays', 'stay_doors', 'dirty_doors'].map((name) => `drop table ${name}`),
  );
};
