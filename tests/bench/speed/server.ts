import { execFileSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { addDays } from '@contract/dates';
import { HEADERS } from '@contract/protocol';
import { SQLITE_FILE } from '../../../server/platform/db/open';
import { withInstallation, type ServerProcess } from '../../support/foyer-process';
import { count, Dice, progress } from '../harness';
import { resortBooking } from '../replay-stays';
import { loadResort, resortHotel, roomCounts, type ResortStay } from '../resort';
import { signInStaff, STAFF_HEADERS } from '../staff';
import { inTurns, median, percentile, report, reportRatio, rounded } from './figures';
import { addHistory } from './history';
import { load, type Asking } from './load';

const CLIENTS = 8;
const ROUNDS = 5;
const SECONDS = 2;
/** The resort's stays begin within this many days. */
const SPAN_DAYS = 790;

const today = new Date().toISOString().slice(0, 10);
const dice = new Dice(1);

function stayOf(start: string, nights: number, category: string): ResortStay {
  return { category, start, finish: addDays(start, nights), nights, adults: 2, children: [], total: 0 };
}

function staysFrom(file: string | undefined) {
  if (file) return loadResort(file, addDays(today, -2));
  console.log('No data file was named, so the stays are made up, as many as the resort has.');
  return Array.from({ length: 28_556 }, () =>
    stayOf(addDays(today, dice.below(SPAN_DAYS)), 1 + dice.below(7), dice.pick('ABCDEFGHI'.split(''))),
  );
}

function varied(path: string, nights: () => number): () => Asking {
  return () => {
    const start = addDays(today, 1 + dice.below(SPAN_DAYS));
    return {
      method: 'POST',
      path,
      body: { start, finish: addDays(start, nights()), rooms: [{ adults: 1 + dice.below(3) }] },
    };
  };
}
const search = varied('/api/booking/available', () => 1 + dice.below(7));
const calendar = varied('/api/booking/calendar', () => 62);
const deskToday = () => ({ method: 'GET', path: '/api/desk/today', headers: STAFF_HEADERS });

async function replay(server: ServerProcess, stays: ResortStay[]) {
  const show = progress('Replaying', stays.length);
  for (const [index, stay] of stays.entries()) {
    await (await server.visitor()).send('POST /booking/newbooking', resortBooking(stay));
    show(index + 1);
  }
  const megabytes = Number(execFileSync('ps', ['-o', 'rss=', '-p', String(server.child.pid)])) / 1024;
  report(
    `Server memory after ${count(stays.length)} stays`,
    `${rounded(megabytes)} MB`,
    'at most 150 MB',
    megabytes <= 150,
  );
}

async function measureThroughput(server: ServerProcess) {
  const empty = spawn(process.execPath, [join(import.meta.dirname, 'empty-route.mjs')], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    const emptyUrl = String((await once(empty.stdout, 'data'))[0]).trim();
    const rate = (url: string, next: () => Asking) => async () =>
      (await load(url, CLIENTS, SECONDS, next)).length / SECONDS;
    const [searches, nothing] = await inTurns(
      ROUNDS,
      rate(server.url, search),
      rate(emptyUrl, () => ({ method: 'GET', path: '/' })),
    );
    const share = nothing! / searches!;
    report(
      'Searches a second',
      `${rounded(searches!)} against ${rounded(nothing!)} for an empty route, 1/${share.toFixed(1)}`,
      'at least 1/20',
      share <= 20,
    );
  } finally {
    empty.kill();
  }
}

async function measureWhileWriting(server: ServerProcess) {
  const { headers } = await server.visitor();
  const booking = (): Asking => ({
    method: 'POST',
    path: '/api/booking/newbooking',
    headers: { ...headers, [HEADERS.idempotency]: randomUUID() },
    body: resortBooking(stayOf(addDays(today, 1 + dice.below(SPAN_DAYS)), 4, 'annex')),
  });
  for (const clients of [CLIENTS, 1]) {
    const idle = async () => percentile(await load(server.url, clients, SECONDS, search), 0.95);
    const busy = async () => (await Promise.all([idle(), load(server.url, 1, SECONDS, booking)]))[0];
    reportRatio(
      `Search p95 beside a client that books without pause, ${clients} searching`,
      await inTurns(3, busy, idle),
      'ms',
      3,
    );
  }
}

export async function measureServer(file: string | undefined) {
  const stays = staysFrom(file);
  // The resort is full, so the bookings that are written beside the searches go to an annex.
  const hotel = resortHotel({ ...roomCounts(stays), annex: 10_000 });
  await withInstallation(hotel, undefined, async (site) => {
    const server = await site.serve();
    await replay(server, stays);
    await site.read(signInStaff);
    await measureThroughput(server);

    await withInstallation(hotel, undefined, async (older) => {
      mkdirSync(older.dataDir);
      await site.read((db) => sql`vacuum into ${join(older.dataDir, SQLITE_FILE)}`.execute(db));
      await older.read((db) => db.transaction().execute((transaction) => addHistory(transaction, 9)));
      const olderServer = await older.serve();
      for (const [name, next] of Object.entries({
        Search: search,
        Calendar: calendar,
        "The desk's today": deskToday,
      })) {
        const time = (url: string) => async () => median(await load(url, 1, 1, next));
        await load(olderServer.url, 1, SECONDS, next);
        reportRatio(
          `${name} with 10 times the history`,
          await inTurns(ROUNDS, time(olderServer.url), time(server.url)),
          'ms',
          1.3,
        );
      }
    });
    await measureWhileWriting(server);
  });
}
