import { setTimeout as sleep } from 'node:timers/promises';
import { addDays } from '@contract/dates';
import { count, Dice, secondsSince } from '../../harness';
import { percentile, report, reportRatio, rounded } from '../figures';
import { timeOf } from '../load';
import { SOLD_DAYS_AHEAD, TODAY } from './hotel';
import type { LargeSite } from './site';

/** Well within one address's allowance, and far enough apart that an idle server has one search at a time. */
const EVERY_MS = 50;
const IDLE_MS = 5000;

const dice = new Dice(1);

function search(site: LargeSite) {
  const start = addDays(TODAY, 1 + dice.below(SOLD_DAYS_AHEAD - 10));
  const body = { start, finish: addDays(start, 1 + dice.below(4)), rooms: [{ adults: 1 + dice.below(3) }] };
  return timeOf(site.server.url, { method: 'POST', path: '/api/booking/available', headers: site.visitor, body });
}

/** Searches go by the clock. If each waited for the last, a server that froze for a minute would spoil only one. */
async function searchesDuring(site: LargeSite, work: Promise<unknown>) {
  const searches: Promise<number>[] = [];
  const timer = setInterval(() => searches.push(search(site).catch(() => Infinity)), EVERY_MS);
  await work.finally(() => clearInterval(timer));
  return Promise.all(searches);
}

export async function measureBeside(site: LargeSite, what: string, most: number, work: () => Promise<void>) {
  for (let warming = 0; warming < 20; warming += 1) await search(site);
  const idle = await searchesDuring(site, sleep(IDLE_MS));
  const began = performance.now();
  const busy = await searchesDuring(site, work());
  reportRatio(
    `A lone search's p95 ${what}, against idle`,
    [percentile(busy, 0.95), percentile(idle, 0.95)],
    'ms',
    most,
  );
  const failed = [...idle, ...busy].filter((time) => time === Infinity).length;
  // A search that fails is a miss, even among the slowest twentieth, or while the server is idle.
  if (failed > 0) report(`Searches that failed ${what}, or just before`, count(failed), 'none', false);
  const slowest = rounded(Math.max(...busy.filter(Number.isFinite)));
  console.log(`        ${count(busy.length)} searches in ${secondsSince(began)} s; the slowest ${slowest} ms`);
  await site.settle();
}
