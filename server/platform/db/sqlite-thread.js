// The thread that holds a server's writing connection. Node runs this file as it is, so it is JavaScript.
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { parentPort } from 'node:worker_threads';
import Sqlite from 'better-sqlite3';

const CACHED_STATEMENTS = 300;
/** A longer statement inserts many rows at once and is seldom repeated, so it is not cached. */
const MAX_CACHED_LENGTH = 4000;
const MAX_GARBAGE_BYTES = 4 * 1024 * 1024;

/** The size of the files written since the last garbage collection. */
let garbageBytes = 0;

/** Left alone, V8 would keep several large files, since nothing else here makes it collect. */
function collectGarbage() {
  setFlagsFromString('--expose-gc');
  runInNewContext('gc()');
}

/** @type {Sqlite.Database | undefined} */
let database;
/** @type {Map<string, Sqlite.Statement>} */
const statements = new Map();

/** @type {(open: Sqlite.Database, sql: string, parameters: readonly unknown[]) => import('./sqlite-writer').Result} */
function run(open, sql, parameters) {
  if (statements.size > CACHED_STATEMENTS) statements.clear();
  const statement = statements.get(sql) ?? open.prepare(sql);
  for (const value of parameters) if (value instanceof Uint8Array) garbageBytes += value.length;
  if (sql.length <= MAX_CACHED_LENGTH) statements.set(sql, statement);
  if (statement.reader) return { rows: /** @type {Record<string, unknown>[]} */ (statement.all(parameters)) };
  const { changes, lastInsertRowid } = statement.run(parameters);
  return { rows: [], insertId: BigInt(lastInsertRowid), numAffectedRows: BigInt(changes) };
}

/** @type {(request: import('./sqlite-writer').Request) => import('./sqlite-writer').Result} */
function handle(request) {
  if ('sql' in request) {
    if (!database) throw new Error('The database is closed');
    return run(database, request.sql, request.parameters);
  }
  statements.clear();
  database?.close();
  database = request.file === null ? undefined : new Sqlite(request.file, { fileMustExist: true });
  return { rows: [] };
}

parentPort?.on('message', (request) => {
  const wasInTransaction = database?.inTransaction ?? false;
  /** @type {import('./sqlite-writer').Reply} */
  let reply;
  try {
    reply = handle(request);
  } catch (error) {
    // An error loses its code on the way between threads.
    const { message, code } = /** @type {NodeJS.ErrnoException} */ (error);
    reply = { failure: { message, code, hasRolledBack: wasInTransaction && !database?.inTransaction } };
  }
  parentPort?.postMessage(reply);
  if (garbageBytes < MAX_GARBAGE_BYTES) return;
  garbageBytes = 0;
  setImmediate(collectGarbage);
});
