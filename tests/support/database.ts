import { sql } from 'kysely';
import { readBackup } from '../../server/platform/db/backup/format';
import { layoutAt } from '../../server/platform/db/backup/layout';
import { LATEST_VERSION, migrate } from '../../server/platform/db/migrations/migrate';
import type { Store } from '../../server/platform/db/open';
import type { Db } from '../../server/platform/db/tables';

const layouts: Record<string, ReturnType<typeof layoutAt>> = {};

/** Every row of every table, in an order that is the same on both databases. */
export async function dumpTables(db: Db, version = LATEST_VERSION) {
  const tables: Record<string, string[]> = {};
  for (const { name } of await (layouts[version] ??= layoutAt(version))) {
    const { rows } = await sql`select * from ${sql.table(name)}`.execute(db);
    const asText = (value: unknown) =>
      Buffer.isBuffer(value) ? `${value.toString()} ${value.toString('base64')}` : value;
    const cellsOf = (row: object) => Object.entries(row).sort(([a], [b]) => (a < b ? -1 : 1));
    tables[name] = rows.map((row) => JSON.stringify(cellsOf(row as object).map(([, value]) => asText(value)))).sort();
  }
  return tables;
}

/** Fills an empty PostgreSQL from a backup, and leaves it at the backup's own version, as that release would have. */
export async function loadUnmigrated(store: Store, file: string) {
  const { db } = store;
  let table = { table: '', columns: [] as string[] };
  for await (const line of readBackup(file)) {
    if ('format' in line) await migrate(store, line.version);
    else if ('table' in line) {
      table = line;
      if (line.lastId)
        await sql`select setval(pg_get_serial_sequence(${line.table}, 'id'), ${line.lastId})`.execute(db);
    } else {
      const rows = line.rows.map((cells) =>
        Object.fromEntries(cells.map((cell, index) => [table.columns[index], cell])),
      );
      await db
        .insertInto(table.table as never)
        .values(rows as never)
        .execute();
    }
  }
}
