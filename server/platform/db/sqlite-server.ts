import { resolve } from 'node:path';
import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type DialectAdapter,
  type Driver,
  type QueryResult,
  type SqliteDatabase,
  SqliteDialect,
  type TransactionSettings,
} from 'kysely';
import { AtomicMigrationAdapter, beginStatement, connect, PRAGMAS } from './sqlite';
import { WriterThread } from './sqlite-writer';

// A server reads SQLite on its own thread and writes on another, so no read waits for a transaction or a flush.

/** `foyer import` may hold the file for as long as a large import takes. */
const WRITER_PATIENCE_MS = 60_000;

/** Errs on the safe side: a read that is not recognised still works, but queues with the writes. */
function onlyReads(sql: string): boolean {
  return /^\s*select\b/i.test(sql) || (/^\s*with\b/i.test(sql) && !/\b(insert|update|delete|replace)\b/i.test(sql));
}

/** Reads within one tick share a transaction, so they see one state even if the writer commits between them. */
class Reader {
  constructor(private readonly database: SqliteDatabase) {
    database.prepare('pragma query_only = ON').run([]);
  }

  read({ sql, parameters }: CompiledQuery): unknown[] {
    if (!this.database.inTransaction) {
      this.database.prepare('begin').run([]);
      process.nextTick(() => this.letGo());
    }
    return this.database.prepare(sql).all(parameters);
  }

  close(): void {
    this.database.close();
  }

  private letGo(): void {
    if (this.database.inTransaction) this.database.prepare('rollback').run([]);
  }
}

/** Gives the thread to one caller at a time, in the order in which they came. */
class Writer {
  private thread: WriterThread | undefined;
  private last = Promise.resolve();
  private callers = 0;

  constructor(private readonly file: string) {}

  get isBusy(): boolean {
    return this.callers > 0;
  }

  /** Waits for the earlier callers, and returns a function that ends this turn. */
  async waitForTurn(): Promise<() => void> {
    const before = this.last;
    let pass!: () => void;
    this.last = new Promise((passed) => (pass = passed));
    this.callers += 1;
    await before;
    return () => {
      this.callers -= 1;
      pass();
    };
  }

  async open(): Promise<WriterThread> {
    if (!this.thread?.isAlive)
      this.thread = await WriterThread.open(this.file, [`busy_timeout = ${WRITER_PATIENCE_MS}`, ...PRAGMAS]);
    return this.thread;
  }

  async close(): Promise<void> {
    const endTurn = await this.waitForTurn();
    await this.thread?.close().finally(endTurn);
  }
}

/** One statement's or one transaction's connection. From its first write on, it keeps the writer. */
class Connection implements DatabaseConnection {
  private thread: Promise<WriterThread> | undefined;
  endTurn: (() => void) | undefined;

  constructor(
    private readonly reader: Reader,
    private readonly writer: Writer,
  ) {}

  async executeQuery<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
    const { sql, parameters } = query;
    if (!this.thread && onlyReads(sql)) return { rows: this.reader.read(query) as Row[] };
    this.thread ??= this.writer.waitForTurn().then((endTurn) => {
      this.endTurn = endTurn;
      return this.writer.open();
    });
    return (await (await this.thread).ask({ sql, parameters })) as QueryResult<Row>;
  }

  streamQuery(): never {
    throw new Error('Read in pages instead: an open statement would keep the connection from everyone else');
  }
}

function driverOver(reader: Reader, writer: Writer): Driver {
  const run = async (connection: DatabaseConnection, sql: string): Promise<void> => {
    await connection.executeQuery(CompiledQuery.raw(sql));
  };
  return {
    init: () => Promise.resolve(),
    acquireConnection: () => Promise.resolve(new Connection(reader, writer)),
    beginTransaction: (connection, settings: TransactionSettings) => run(connection, beginStatement(settings)),
    commitTransaction: (connection) => run(connection, 'commit'),
    rollbackTransaction: (connection) => run(connection, 'rollback'),
    releaseConnection: (connection: Connection) => Promise.resolve(connection.endTurn?.()),
    destroy: () => writer.close().finally(() => reader.close()),
  };
}

class SideBySideAdapter extends AtomicMigrationAdapter {
  override get supportsMultipleConnections(): boolean {
    return true;
  }
}

export function serverDialect(file: string): { dialect: Dialect; isWriterBusy: () => boolean } {
  const [database, writer] = [connect(file), new Writer(resolve(file))];
  const dialect = new (class extends SqliteDialect {
    override createDriver(): Driver {
      return driverOver(new Reader(database), writer);
    }
    override createAdapter(): DialectAdapter {
      return new SideBySideAdapter();
    }
  })({ database });
  return { dialect, isWriterBusy: () => writer.isBusy };
}
