import { sql } from 'kysely';
import { layoutAt } from '../../server/platform/db/backup/layout';
import { LATEST_VERSION } from '../../server/platform/db/migrations/migrate';
import type { Db } from '../../server/platform/db/tables';

let layout: ReturnType<typeof layoutAt> | undefined;

/** Every row of every table, in an order that is the same on both databases. */
export async function dumpTables(db: Db) {
  const tables: Record<string, string[]> = {};
  for (const { name } of await (layout ??= layoutAt(LATEST_VERSION))) {
    const { rows } = await sql`select * from ${sql.table(name)}`.execute(db);
    const asText = (value: unknown) =>
      Buffer.isBuffer(value) ? `${value.toString()} ${value.toString('base64')}` : value;
    tables[name] = rows.map((row) => JSON.stringify(Object.values(row as object).map(asText))).sort();
  }
  return tables;
}
