import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { addDays } from '@contract/dates';
import { type ServerProcess, withInstallation } from '../../support/foyer-process';
import { Dice } from '../harness';
import { loadResort, resortCsv, resortHotel, roomCounts, type ResortStay } from '../resort';
import { inTurns, report, rounded } from './figures';
import { load, type Asking } from './load';

export const CLIENTS = 8;
export const ROUNDS = 5;
export const SECONDS = 2;
/** The resort's stays begin within this many days. */
const SPAN_DAYS = 790;
/** Each has an address with the default allowance of 3,000 calls a minute, which a few would spend. */
const VISITORS = 250;

const today = new Date().toISOString().slice(0, 10);
const dice = new Dice(1);

export const someDay = () => addDays(today, 1 + dice.below(SPAN_DAYS));

export function stayOf(start: string, nights: number, category: string): ResortStay {
  return { category, start, finish: addDays(start, nights), nights, adults: 2, children: [], total: 0 };
}

export function staysFrom(file: string | undefined) {
  if (file) return loadResort(file, addDays(today, -2));
  console.log('No data file was named, so the stays are made up, as many as the resort has.');
  return Array.from({ length: 28_556 }, () => stayOf(someDay(), 1 + dice.below(7), dice.pick('ABCDEFGHI'.split(''))));
}

function varied(path: string, nights: () => number): () => Asking {
  return () => {
    const start = someDay();
    return {
      method: 'POST',
      path,
      body: { start, finish: addDays(start, nights()), rooms: [{ adults: 1 + dice.below(3) }] },
    };
  };
}
export const search = varied('/api/booking/available', () => 1 + dice.below(7));
export const calendar = varied('/api/booking/calendar', () => 62);

/** The headers of visitors who come through the hotel's proxy, each with a token. */
async function visitorsOf(server: ServerProcess) {
  const visitors: Record<string, string>[] = [];
  for (let n = 1; n <= VISITORS; n += 1)
    visitors.push({ ...(await server.visitor()).headers, 'x-forwarded-for': `203.0.113.${n}` });
  return visitors;
}

async function compareWithEmptyRoute(server: ServerProcess) {
  const visitors = await visitorsOf(server);
  const empty = spawn(process.execPath, [join(import.meta.dirname, 'empty-route.mjs')], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    const emptyUrl = String((await once(empty.stdout, 'data'))[0]).trim();
    const rate = (url: string, next: () => Asking) => async () =>
      (await load(url, CLIENTS, SECONDS, next)).length / SECONDS;
    const contenders = [
      rate(server.url, () => ({ ...search(), headers: dice.pick(visitors) })),
      rate(emptyUrl, () => ({ method: 'GET', path: '/' })),
    ];
    // One round warms both servers up.
    await inTurns(1, ...contenders);
    const [searches, nothing] = await inTurns(ROUNDS, ...contenders);
    const share = nothing! / searches!;
    report(
      'Searches a second, live, with the limiter and a token',
      `${rounded(searches!)} against ${rounded(nothing!)} for an empty route, 1/${share.toFixed(1)}`,
      'at least 1/5',
      share <= 5,
    );
  } finally {
    empty.kill();
  }
}

/** A search that is refused, by the limiter or for any other reason, ends the run. */
export function measureSearches(stays: ResortStay[]) {
  return withInstallation(resortHotel(roomCounts(stays)), undefined, async (site) => {
    site.write('resort.csv', resortCsv(stays));
    await site.foyer('import', 'resort.csv');
    await compareWithEmptyRoute(await site.serve({ live: true, env: { TRUST_PROXY: 'loopback' } }));
  });
}
