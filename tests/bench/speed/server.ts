import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { HEADERS } from '@contract/protocol';
import { SQLITE_FILE } from '../../../server/platform/db/open';
import { withInstallation, type ServerProcess } from '../../support/foyer-process';
import { count, progress } from '../harness';
import { resortBooking } from '../replay-stays';
import { resortHotel, roomCounts, type ResortStay } from '../resort';
import { signInStaff, STAFF_HEADERS } from '../staff';
import { inTurns, median, percentile, report, reportRatio, rounded } from './figures';
import { addHistory } from './history';
import { load, type Asking } from './load';
import { calendar, CLIENTS, ROUNDS, search, SECONDS, someDay, stayOf } from './searches';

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

async function measureWhileWriting(server: ServerProcess) {
  const { headers } = await server.visitor();
  const booking = (): Asking => ({
    method: 'POST',
    path: '/api/booking/newbooking',
    headers: { ...headers, [HEADERS.idempotency]: randomUUID() },
    body: resortBooking(stayOf(someDay(), 4, 'annex')),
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

export async function measureServer(stays: ResortStay[]) {
  // The resort is full, so the bookings that are written beside the searches go to an annex.
  const hotel = resortHotel({ ...roomCounts(stays), annex: 10_000 });
  await withInstallation(hotel, undefined, async (site) => {
    const server = await site.serve();
    await replay(server, stays);
    await site.read(signInStaff);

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
        for (const { url } of [olderServer, server]) await load(url, 1, 1, next);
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
