import { sql } from 'kysely';
import { migrate } from '../migrations/migrate';
import { openSqlite } from '../open';
import { paced } from '../pace';
import type { Db } from '../tables';

export interface TableLayout {
  name: string;
  columns: string[];
  primaryKey: string[];
  /** The column that numbers itself. */
  identity: string | null;
  fileColumns: string[];
}

async function describeTable(db: Db, name: string, definition: string): Promise<TableLayout> {
  const { rows } = await sql<{ name: string; type: string; pk: number }>`
    select name, type, pk from pragma_table_info(${name}) order by cid`.execute(db);
  const key = rows.filter(({ pk }) => pk > 0).sort((a, b) => a.pk - b.pk);
  if (key.length === 0) throw new Error(`The table ${name} needs a primary key to be backed up`);
  return {
    name,
    columns: rows.map((column) => column.name),
    primaryKey: key.map((column) => column.name),
    identity: /\bautoincrement\b/i.test(definition) ? (key[0]?.name ?? null) : null,
    fileColumns: rows.filter(({ type }) => type.toLowerCase() === 'blob').map((column) => column.name),
  };
}

/**
 * Foyer's tables at `version`, each after those that it refers to. They are read off the migrations, run in memory,
 * so the answer is the same for both databases and never includes another program's tables.
 */
export async function layoutAt(version: string): Promise<TableLayout[]> {
  const scratch = paced(openSqlite(':memory:'));
  try {
    await migrate(scratch, version);
    const { rows: tables } = await sql<{ name: string; definition: string; parents: string }>`
      select name, sql as definition,
        (select json_group_array("table") from pragma_foreign_key_list(own.name) where "table" <> own.name) as parents
      from sqlite_master as own
      where type = 'table' and name not glob 'sqlite_*' and name not glob 'kysely_*' order by name`.execute(scratch.db);
    const ordered = new Map<string, TableLayout>();
    while (ordered.size < tables.length) {
      const next = tables.find(
        ({ name, parents }) =>
          !ordered.has(name) && (JSON.parse(parents) as string[]).every((parent) => ordered.has(parent)),
      );
      if (!next) throw new Error('Foreign keys form a cycle, so the tables have no order to be restored in');
      ordered.set(next.name, await describeTable(scratch.db, next.name, next.definition));
    }
    return [...ordered.values()];
  } finally {
    await scratch.db.destroy();
  }
}
