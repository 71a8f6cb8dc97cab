import { execFileSync } from 'node:child_process';
import { setTimeout as delay } from 'node:timers/promises';
import { addDays } from '@contract/dates';
import { bookingRequest } from '../../support/bookings';
import type { Client } from '../../support/client';
import type { ServerProcess } from '../../support/foyer-process';

export const MEMORY_GOAL_MB = 300;
/** Keeps one address within a live server's limit on requests. */
const SEARCH_EVERY_MS = 50;

export const residentMb = ({ child }: ServerProcess) =>
  Math.round(Number(execFileSync('ps', ['-o', 'rss=', '-p', String(child.pid)])) / 1024);

/** One night in the fault hotel, so many days from today. */
export function nightAhead(days: number) {
  const start = addDays(new Date().toISOString().slice(0, 10), days);
  return bookingRequest({ start, finish: addDays(start, 1), total: 1_000_000 });
}

/** Searches and weighs the server for as long as `work` lasts. */
export async function watchDuring(server: ServerProcess, visitor: Client, work: Promise<unknown>) {
  const [times, seen] = [[] as number[], { isOver: false, failed: 0, peakMb: 0 }];
  const ended = work.finally(() => (seen.isOver = true));
  ended.catch(() => {});
  while (!seen.isOver) {
    const began = performance.now();
    const reply = await visitor.send('POST /booking/available', nightAhead(2 + (times.length % 100))).catch(() => null);
    times.push(performance.now() - began);
    if (reply?.status !== 200) seen.failed += 1;
    if (times.length % 5 === 1) seen.peakMb = Math.max(seen.peakMb, residentMb(server));
    await delay(SEARCH_EVERY_MS);
  }
  await ended;
  const p95Ms = Number(times.sort((a, b) => a - b)[Math.floor(times.length * 0.95)]!.toFixed(1));
  return { searches: times.length, failed: seen.failed, p95Ms, peakMb: seen.peakMb };
}

export async function watchIdle(server: ServerProcess, visitor: Client) {
  for (let warming = 0; warming < 20; warming += 1) await visitor.send('POST /booking/available', nightAhead(2));
  return watchDuring(server, visitor, delay(8000));
}

/** How many seconds it took to come true, or null if it did not within `limit`. */
export async function secondsUntil(limit: number, isTrue: () => boolean | Promise<boolean>, everyMs = 50) {
  const began = performance.now();
  while (!(await isTrue())) {
    if (performance.now() - began > limit * 1000) return null;
    await delay(everyMs);
  }
  return Number(((performance.now() - began) / 1000).toFixed(1));
}
