import { setImmediate as yieldToRequests } from 'node:timers/promises';

const SLICE_MS = 4;

let line: Promise<void> = Promise.resolve();

/**
 * Keeps long work from blocking requests. Await the returned function between small steps: after `sliceMs` of work it
 * yields to the event loop. Paused callers resume one at a time, so many delay a request no more than one does.
 */
export function pacer(sliceMs = SLICE_MS): () => Promise<void> {
  let began = performance.now();
  return async () => {
    if (performance.now() - began < sliceMs) return;
    await (line = line.then(() => yieldToRequests()));
    began = performance.now();
  };
}
