import { sql } from 'kysely';
import type { Migration } from '../schema-builder';

export const deskOrders: Migration = async ({ db, dialect, addColumn, index }) => {
  // Staff order for guests who have no account.
  if (dialect === 'postgres') await sql`alter table orders alter column user_id drop not null`.execute(db);
  else {
    // SQLite cannot drop a column's constraint, only the column.
    await addColumn('orders', 'owner_id', 'integer references users (id)');
    await sql`update orders set owner_id = user_id`.execute(db);
    await sql`drop index orders_by_user_id`.execute(db);
    await sql`alter table orders drop column user_id`.execute(db);
    await sql`alter table orders rename column owner_id to user_id`.execute(db);
    await index('orders', ['user_id']);
  }
  await addColumn('orders', 'stay_id', 'integer references room_stays (id)');
  await addColumn('reception_calls', 'handed_draft', 'text');
};
