import { createHash, randomBytes } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { gunzipSync } from 'node:zlib';
import Sqlite from 'better-sqlite3';
import { type KyselyPlugin, sql } from 'kysely';
import { expect, onTestFinished, test, vi } from 'vitest';
import { HOUR_MS, MINUTE_MS } from '@contract/dates';
import { exportBookings } from '../../server/features/transfer/export';
import { BOOKINGS_AT_ONCE } from '../../server/features/transfer/known';
import { CLOCK } from '../../server/platform/base/actor';
import { transact } from '../../server/platform/core/transaction';
import { toLines } from '../../server/platform/db/backup/format';
import { restoreBackup } from '../../server/platform/db/backup/restore';
import { databaseEntries } from '../../server/platform/db/backup/write';
import { locksFor } from '../../server/platform/db/locks';
import { readMeta, writeMeta } from '../../server/platform/db/meta';
import { MAX_TRANSACTIONS, SQLITE_FILE } from '../../server/platform/db/open';
import { paced } from '../../server/platform/db/pace';
import { storeFile } from '../../server/services/settings/files';
import { readReport } from '../../server/views/reports/report';
import { onBothDatabases, openHotel } from '../support/api';
import { book, bookingRequest } from '../support/bookings';
import type { Client } from '../support/client';
import { exportOf, importDesk } from '../support/imports';

const LIMITED = {
  requestsPerMinute: 3000,
  categories: [{ id: 'double', rooms: 100, adults: 2, price: 10000 }],
};
const HEADINGS = 'Booking number;Status;Arrival;Departure;Category;Surname;Total';

function fileOf(rows: number, start = '2027-06-10', finish = '2027-06-12', status = 'Confirmed') {
  const lines = Array.from({ length: rows }, (_, at) => `A${at};${status};${start};${finish};double;Образцов;20000`);
  return [HEADINGS, ...lines].join('\n');
}

async function search(client: Client) {
  const wanted = { start: '2027-06-10', finish: '2027-06-12', rooms: [{ adults: 2, children: [] }] };
  return (await client.call('POST /booking/available', wanted)).rooms[0]!.offers.length;
}

/** How many searches, one after another, are answered before `work` is done. */
async function searchesDuring(client: Client, work: Promise<unknown>) {
  const progress = { isDone: false, searches: 0 };
  const done = work.finally(() => (progress.isDone = true));
  for (; !progress.isDone; progress.searches += 1) await search(client);
  await done;
  return progress.searches;
}

/** Tells `onRows` of every query's result. */
const watching = (onRows: (rows: Record<string, unknown>[]) => void): KyselyPlugin => ({
  transformQuery: ({ node }) => node,
  transformResult: async ({ result }) => (onRows(result.rows), result),
});

function gate() {
  let open!: () => void;
  const opened = new Promise<void>((resolve) => (open = resolve));
  onTestFinished(open);
  return { open, opened };
}

onBothDatabases("during an import's final write", (open, database) => {
  test('searches, the desk and a dry run are answered, however many bookings wait, and no room is sold twice', async () => {
    const [locked, released, real] = [gate(), gate(), locksFor(database)];
    let isImporting = false;
    const hotel = await open({
      settings: LIMITED,
      locks: {
        async take(transaction, names) {
          await real.take(transaction, names);
          if (!isImporting || !names.includes('category:double')) return;
          isImporting = false;
          locked.open();
          await released.opened;
        },
      },
    });
    onTestFinished(released.open);
    const [admin, guest, staff] = [await hotel.staff('admin'), await hotel.guest(), await hotel.staff()];
    const visitor = await hotel.visitor();
    const desk = importDesk(admin);
    isImporting = true;
    const importing = desk.run(fileOf(97));
    await locked.opened;

    const { inTurn } = hotel.ctx.writes;
    let waiting = 0;
    hotel.ctx.writes.inTurn = (transaction) => ((waiting += 1), inTurn(transaction));
    const buyers = 2 * MAX_TRANSACTIONS;
    const bookings = Array.from({ length: buyers }, () => visitor.send('POST /booking/newbooking', bookingRequest()));
    await expect.poll(() => waiting, { timeout: 60_000 }).toBe(buyers);

    // Each caller now begins a new minute of the limiter, and has a token that is due to be extended.
    hotel.advance(2 * MINUTE_MS);
    expect([await search(hotel.nobody), await search(guest)]).toEqual([1, 1]);
    expect((await staff.call('GET /desk/search', { q: 'Образцов' })).bookings).toEqual([]);
    expect((await desk.preview(fileOf(1))).plan?.counts).toEqual([{ outcome: 'add', bookings: 1 }]);

    released.open();
    expect(await importing).toMatchObject({ added: 97 });
    const outcomes = (await Promise.all(bookings)).map(({ error }) => error?.code ?? 'booked');
    expect(outcomes.sort()).toEqual([...Array(3).fill('booked'), ...Array(buyers - 3).fill('sold_out')]);
    expect(await search(guest)).toBe(0);

    // The token was extended all the same. On SQLite that write was only queued, so this one waits behind it.
    await writeMeta(hotel.ctx.db, 'note', 'last in the queue');
    hotel.advance(12 * HOUR_MS - MINUTE_MS);
    expect((await staff.send('GET /desk/today')).status).toBe(200);
  });
});

test("on SQLite, searches go on while a booking waits for another process's write", async () => {
  const hotel = await openHotel({ settings: LIMITED });
  const visitor = await hotel.visitor();
  const command = new Sqlite(join(hotel.dataDir, SQLITE_FILE));
  onTestFinished(() => void command.close());
  command.exec('begin immediate');
  const { inTurn } = hotel.ctx.writes;
  const begun = gate();
  hotel.ctx.writes.inTurn = (transaction) => (begun.open(), inTurn(transaction));
  const booking = visitor.call('POST /booking/newbooking', bookingRequest());
  await begun.opened;
  expect(await search(visitor)).toBe(1);
  command.exec('commit');
  expect(await booking).toMatchObject({ status: 'confirmed' });
});

test('on SQLite, a mistyped code that rides along does not make a search wait for a writer', async () => {
  const hotel = await openHotel({ sandbox: false, settings: LIMITED });
  const wanted = { start: '2027-06-10', finish: '2027-06-12', rooms: [{ adults: 2 }], promo: 'MISTYPED' };
  const first = await hotel.nobody.call('POST /booking/available', wanted);
  await transact(hotel.ctx, CLOCK, async () => {
    expect(await hotel.nobody.call('POST /booking/available', wanted)).toEqual(first);
  });
});

test('an export that fails half-way is cut short, and the log says why', async () => {
  const hotel = await openHotel({ settings: { categories: LIMITED.categories } });
  const admin = await hotel.staff('admin');
  await importDesk(admin).run(fileOf(BOOKINGS_AT_ONCE + 1));
  await sql`update bookings set lines = 'damaged' where id > ${BOOKINGS_AT_ONCE}`.execute(hotel.ctx.db);
  const reply = await fetch(`${hotel.url}/api/desk/export`, { headers: admin.headers });
  await expect(reply.text()).rejects.toThrow();
  expect(hotel.logLines.join()).toContain('A file was cut short');
});

test('on SQLite, a write is flushed, unseen until it is committed, and seen at once after', async () => {
  const { ctx } = await openHotel();
  for (const value of ['first', 'second']) {
    const before = await readMeta(ctx.db, 'note');
    await transact(ctx, CLOCK, async (tx) => {
      await writeMeta(tx.db, 'note', value);
      expect([await readMeta(tx.db, 'note'), await readMeta(ctx.db, 'note')]).toEqual([value, before]);
      const { rows } = await sql`select * from pragma_synchronous, pragma_foreign_keys`.execute(tx.db);
      expect(rows).toEqual([{ synchronous: 2, foreign_keys: 1 }]);
    });
    expect(await readMeta(ctx.db, 'note')).toBe(value);
  }
});

test('on SQLite, nothing more is written in a transaction that the database has rolled back by itself', async () => {
  const { ctx } = await openHotel();
  const failing = transact(ctx, CLOCK, async ({ db }) => {
    await writeMeta(db, 'note', 'before');
    const twice = sql`insert or rollback into meta values ('note', 'again')`.execute(db);
    await expect(twice).rejects.toMatchObject({ code: 'SQLITE_CONSTRAINT_PRIMARYKEY' });
    await writeMeta(db, 'note', 'after');
  });
  await expect(failing).rejects.toThrow('aborted');
  expect(await readMeta(ctx.db, 'note')).toBeUndefined();
});

test("on SQLite, a writer's thread that dies takes only its transaction with it, and a stop waits for what is queued", async () => {
  const hotel = await openHotel();
  const posted = vi.spyOn(Worker.prototype, 'postMessage');
  onTestFinished(() => posted.mockRestore());
  const dying = transact(hotel.ctx, CLOCK, async ({ db }) => {
    await writeMeta(db, 'lost', 'before');
    await (posted.mock.contexts.at(-1) as Worker).terminate();
    await writeMeta(db, 'lost', 'after');
  });
  const failed = expect(dying).rejects.toThrow('has ended');
  const { ctx } = hotel;
  await ctx.writes.aside('note', () => writeMeta(ctx.db, 'note', 'kept'));
  await hotel.stop();
  await failed;
  await hotel.start();
  expect([await readMeta(hotel.ctx.db, 'lost'), await readMeta(hotel.ctx.db, 'note')]).toEqual([undefined, 'kept']);
});

test('searches are answered all through the dry run of 15,000 rows, and through an export and a report', async () => {
  const hotel = await openHotel({ settings: { categories: LIMITED.categories } });
  const admin = await hotel.staff('admin');
  const history = (rows: number) => fileOf(rows, '2027-05-10', '2027-05-12', 'Checked out');
  const dryRun = importDesk(admin).preview(history(15_000));
  expect(await searchesDuring(hotel.nobody, dryRun)).toBeGreaterThan(30);
  expect((await dryRun).plan?.counts).toEqual([{ outcome: 'add', bookings: 15_000 }]);

  await importDesk(admin).run(history(2000));
  expect(await searchesDuring(hotel.nobody, exportOf(hotel, 'en'))).toBeGreaterThan(2);
  const report = readReport(paced(hotel.ctx), 'en', { from: '2017-06-01', to: '2027-05-31' });
  expect(await searchesDuring(hotel.nobody, report)).toBeGreaterThan(2);
  expect(await report).toMatchObject({ room_nights: 4000, lodging_revenue: 4_000_000_000 });
});

onBothDatabases('streaming', (open, database) => {
  test('an export reads only as far as it is taken, and lists a booking once though it moves meanwhile', async () => {
    const hotel = await open({ settings: { categories: [{ id: 'double', rooms: 500, adults: 2, price: 10000 }] } });
    const admin = await hotel.staff('admin');
    const count = 2 * BOOKINGS_AT_ONCE + 1;
    await importDesk(admin).run(fileOf(count).replaceAll('Образцов', '"Кав""ы\\чкин"'));
    await book(await hotel.visitor(), { start: '2027-06-05', finish: '2027-06-06', wishes: 'one\ntwo 😀' });

    const reply = await fetch(`${hotel.url}/api/desk/export`, {
      headers: { ...admin.headers, 'accept-language': 'en' },
    });
    const content = await exportOf(hotel, 'en');
    expect(reply.headers.get('transfer-encoding')).toBe('chunked');
    expect(await reply.text()).toBe(JSON.stringify({ data: { filename: 'bookings-2027-06-01.csv', content } }));
    expect(content.split('\r\n')[1]).toContain('05.06.2027');

    let loaded = 0;
    const db = hotel.ctx.db.withPlugin(watching((rows) => (loaded += rows.filter((row) => 'wishes' in row).length)));
    let text = '';
    const progress: number[] = [];
    for await (const piece of exportBookings({ ...hotel.ctx, db }, 'en')) {
      text += piece;
      if (progress.push(loaded) !== 2) continue;
      await hotel.ctx.db.updateTable('bookings').set({ start: '2027-06-11' }).where('id', '=', 1).execute();
      await hotel.ctx.db.updateTable('bookings').set({ start: '2027-06-02' }).where('id', '=', count).execute();
    }
    expect(progress).toEqual([0, BOOKINGS_AT_ONCE, 2 * BOOKINGS_AT_ONCE, count + 1]);
    expect(text.split('\r\n').sort()).toEqual(content.split('\r\n').sort());
  });

  test('a booking that is cancelled between the queries of an export is written as it is then', async () => {
    const hotel = await open();
    const visitor = await hotel.visitor();
    const { number_booking } = await book(visitor);
    let cancelled: Promise<unknown> | undefined;
    const db = hotel.ctx.db.withPlugin({
      transformQuery: ({ node }) => node,
      async transformResult({ result }) {
        if (result.rows.some((row) => 'sold_as' in row))
          await (cancelled ??= visitor.call('POST /booking/cancelbooking', { number_booking }));
        return result;
      },
    });
    let text = '';
    for await (const piece of exportBookings({ ...hotel.ctx, db }, 'en')) text += piece;
    expect(text).toContain('Cancelled');
    expect(text).toBe(await exportOf(hotel, 'en'));
  });

  test('a backup passes a large file on in small pieces, as one line of format 1, and restores it whole', async () => {
    const hotel = await open();
    const bytes = randomBytes(3_000_001);
    await storeFile(hotel.ctx, bytes);

    let [longestPiece, longestRead] = [0, 0];
    const db = hotel.ctx.db.withPlugin(
      watching((rows) => {
        for (const cell of rows.flatMap(Object.values))
          if (Buffer.isBuffer(cell)) longestRead = Math.max(longestRead, cell.length);
      }),
    );
    for await (const piece of toLines(databaseEntries({ db, dialect: database })))
      longestPiece = Math.max(longestPiece, piece.length);
    expect(longestPiece).toBeLessThan(200_000);
    expect(longestRead).toBeLessThanOrEqual(database === 'postgres' ? 200_000 : bytes.length);

    const { headers } = await hotel.staff('admin');
    const download = fetch(`${hotel.url}/api/desk/backup`, { method: 'POST', headers });
    expect(await searchesDuring(hotel.nobody, download)).toBeGreaterThan(2);
    const backup = Buffer.from(await (await download).arrayBuffer());
    const lines = gunzipSync(backup).toString().trimEnd().split('\n');
    const sha256 = createHash('sha256').update(lines.slice(0, -1).join('')).digest('hex');
    expect(lines.at(-1)).toBe(JSON.stringify({ sha256 }));
    const [[, cell]] = JSON.parse(lines.find((line) => line.length > bytes.length)!).rows;
    expect(cell.base64 === bytes.toString('base64')).toBe(true);

    const file = join(hotel.folder, 'backup.gz');
    writeFileSync(file, backup);
    const other = await openHotel();
    await other.stop();
    await restoreBackup(file, other.dataDir);
    await other.start();
    const restored = await other.ctx.db.selectFrom('hotel_files').select('bytes').execute();
    expect(restored.map((row) => row.bytes.equals(bytes))).toEqual([true]);
  });
});
