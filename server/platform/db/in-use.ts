import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { LISTENER_NAME } from './live-channel';
import { openStore, SQLITE_FILE } from './open';
import { isInUse } from './sqlite';

/** Whether a server has the database open. For SQLite, close this process's own connections first. */
export async function isServed(dataDir: string, url: string | undefined): Promise<boolean> {
  const file = join(dataDir, SQLITE_FILE);
  if (!url) return existsSync(file) && isInUse(file);
  const { db } = openStore(dataDir, url);
  const servers = sql`
    select 1 from pg_stat_activity where datname = current_database() and application_name = ${LISTENER_NAME}
  `;
  return (await servers.execute(db).finally(() => db.destroy())).rows.length > 0;
}
