import Sqlite from 'better-sqlite3';
import {
  CompiledQuery,
  SqliteAdapter,
  SqliteDialect,
  SqliteDriver,
  type DatabaseConnection,
  type Dialect,
  type DialectAdapter,
  type Driver,
  type SqliteDatabase,
  type TransactionSettings,
} from 'kysely';

const BUSY_TIMEOUT_MS = 10_000;
const CACHED_STATEMENTS = 300;

export const PRAGMAS = [
  'journal_mode = WAL',
  'synchronous = FULL',
  // The system's own cache holds the file too, so SQLite's is kept to 2 MB.
  'cache_size = -2000',
  'foreign_keys = ON',
  // An erased guest must not linger in the file's free pages.
  'secure_delete = ON',
];

/** A command run beside the server shares the file, so the write lock is taken before anything is counted. */
export function beginStatement(settings?: TransactionSettings): string {
  return settings?.accessMode === 'read only' ? 'begin' : 'begin immediate';
}

class ImmediateDriver extends SqliteDriver {
  override async beginTransaction(connection: DatabaseConnection, settings?: TransactionSettings): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw(beginStatement(settings)));
  }
}

/** SQLite can roll a change of schema back, so a crash never leaves half a migration. */
export class AtomicMigrationAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

export function connect(file: string): SqliteDatabase {
  const database = new Sqlite(file, { timeout: BUSY_TIMEOUT_MS });
  for (const pragma of PRAGMAS) database.pragma(pragma);
  const statements = new Map<string, Sqlite.Statement>();
  return {
    close: () => database.close(),
    get inTransaction(): boolean {
      return database.inTransaction;
    },
    prepare(sql) {
      if (statements.size > CACHED_STATEMENTS) statements.clear();
      const statement = statements.get(sql) ?? database.prepare(sql);
      statements.set(sql, statement);
      return statement;
    },
  };
}

/** One connection on the main thread. That suits the command line, which has no requests to serve meanwhile. */
export function sqliteDialect(file: string): Dialect {
  const config = { database: connect(file) };
  return new (class extends SqliteDialect {
    override createDriver(): Driver {
      return new ImmediateDriver(config);
    }
    override createAdapter(): DialectAdapter {
      return new AtomicMigrationAdapter();
    }
  })(config);
}

/** Whether another connection has the file open. If none has, closing ours also merges the write-ahead log into it. */
export function isInUse(file: string): boolean {
  const database = new Sqlite(file, { timeout: 0, fileMustExist: true });
  try {
    database.pragma('locking_mode = EXCLUSIVE');
    database.exec('begin exclusive; commit');
    return false;
  } catch (error) {
    return error instanceof Sqlite.SqliteError && error.code.startsWith('SQLITE_BUSY');
  } finally {
    database.close();
  }
}
