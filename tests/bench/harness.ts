import { cpus } from 'node:os';
import { resolve } from 'node:path';
import { startPostgres } from '../support/postgres';

export const count = (value: number) => value.toLocaleString('en');
export const secondsSince = (start: number) => Number(((performance.now() - start) / 1000).toFixed(1));

export function printMachine() {
  console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model.trim()}`);
}

/** npm runs a script in the package's folder, wherever the user stands. */
export const userPath = (path: string) => resolve(process.env.INIT_CWD ?? '.', path);

/** Rewrites one line on a terminal; in a log it writes a line for each tenth. */
export function progress(label: string, total: number) {
  const step = Math.ceil(total / (process.stderr.isTTY ? 200 : 10));
  return (done: number) => {
    if (done % step !== 0 && done !== total) return;
    const line = `${label}: ${count(done)} of ${count(total)}`;
    process.stderr.write(process.stderr.isTTY ? `\r${line}${done === total ? '\n' : ''}` : `${line}\n`);
  };
}

/** A PostgreSQL of the benchmark's own, which flushes to disk as a real one does. */
export async function withPostgres<Result>(
  work: (postgres: Awaited<ReturnType<typeof startPostgres>>) => Promise<Result>,
) {
  const postgres = await startPostgres({ durable: true });
  return work(postgres).finally(() => postgres.remove());
}

/** Numbers that depend on the seed alone. */
export class Dice {
  constructor(private state: number) {}

  /** From 0 up to, but not including, `limit`. */
  below(limit: number) {
    this.state = (Math.imul(this.state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((this.state / 2 ** 32) * limit);
  }

  pick<Item>(items: readonly Item[]) {
    return items[this.below(items.length)]!;
  }
}
