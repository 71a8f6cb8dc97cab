import { setImmediate as yieldToRequests } from 'node:timers/promises';

const SLICE_MS = 4;

let line: Promise<void> = Promise.resolve();

/**
 * For long work on the server's one thread. Await the function between small steps: once the work has had its slice, it
 * lets requests in. Paused works go on one at a time, so many of them hold the rest up no longer than one does.
 */
export function pacer(sliceMs = SLICE_MS): () => Promise<void> {
  let began = performance.now();
  return async () => {
    if (performance.now() - began < sliceMs) return;
    await (line = line.then(() => yieldToRequests()));
    began = performance.now();
  };
}
