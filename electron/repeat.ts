/** Runs `work` after `firstMs`, then `everyMs` after each run has ended, until `signal` aborts. */
export function repeat(signal: AbortSignal, firstMs: number, everyMs: number, work: () => Promise<void> | void): void {
  async function run(): Promise<void> {
    try {
      await work();
    } finally {
      if (!signal.aborted) timer = setTimeout(() => void run(), everyMs);
    }
  }
  let timer = setTimeout(() => void run(), firstMs);
  signal.addEventListener('abort', () => clearTimeout(timer));
}
