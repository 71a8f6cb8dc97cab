import { Worker } from 'node:worker_threads';
import { markAsAbortedTransactionErrorOrThrow, type QueryResult } from 'kysely';

/** A statement, a file to open, or null to close it. */
export type Request = { sql: string; parameters: readonly unknown[] } | { file: string | null };
export type Result = QueryResult<Record<string, unknown>>;
export type Reply = Result | { failure: { message: string; code: string | undefined; hasRolledBack: boolean } };

/** Bytes arrive from another thread as a plain Uint8Array. */
function restoreBuffers({ rows }: Result): void {
  for (const row of rows) {
    for (const column in row) {
      const value = row[column];
      if (value instanceof Uint8Array) row[column] = Buffer.from(value.buffer, value.byteOffset, value.length);
    }
  }
}

/** A connection to SQLite on a thread of its own, where it may wait for the disk or for another process's lock. */
export class WriterThread {
  /** Starting one costs more than opening a database, so a process that opens many reuses them. */
  private static readonly spare: WriterThread[] = [];

  private readonly worker = new Worker(new URL('./sqlite-thread.js', import.meta.url), {
    execArgv: [],
    resourceLimits: { maxYoungGenerationSizeMb: 3 },
  });
  private readonly awaited: { resolve: (reply: Reply) => void; reject: (error: Error) => void }[] = [];
  private death: Error | undefined;

  private constructor() {
    this.worker.on('message', (reply: Reply) => {
      this.awaited.shift()?.resolve(reply);
      if (this.awaited.length === 0) this.worker.unref();
    });
    this.worker.on('error', (error: Error) => (this.death = error));
    this.worker.on('exit', () => {
      this.death ??= new Error('The thread that writes to the database has ended');
      for (const { reject } of this.awaited.splice(0)) reject(this.death);
    });
  }

  static async open(file: string, pragmas: readonly string[]): Promise<WriterThread> {
    const spare = WriterThread.spare.pop();
    const thread = spare?.isAlive ? spare : new WriterThread();
    try {
      await thread.ask({ file });
      await Promise.all(pragmas.map((pragma) => thread.ask({ sql: `pragma ${pragma}`, parameters: [] })));
      return thread;
    } catch (error) {
      await thread.close();
      throw error;
    }
  }

  get isAlive(): boolean {
    return !this.death;
  }

  async ask(request: Request): Promise<Result> {
    if (this.death) throw this.death;
    const reply = await new Promise<Reply>((resolve, reject) => {
      this.worker.postMessage(request);
      this.awaited.push({ resolve, reject });
      this.worker.ref();
    });
    if ('failure' in reply) {
      const { message, code, hasRolledBack } = reply.failure;
      const error = Object.assign(new Error(message), { code });
      if (hasRolledBack) markAsAbortedTransactionErrorOrThrow(error);
      throw error;
    }
    restoreBuffers(reply);
    return reply;
  }

  async close(): Promise<void> {
    if (this.death) return;
    await this.ask({ file: null });
    WriterThread.spare.push(this);
  }
}
