import { execFile } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { withHotel } from '../../server/app/cli/place';
import { restoreBackup } from '../../server/platform/db/backup/restore';
import { isServed } from '../../server/platform/db/in-use';
import { LISTENER_NAME } from '../../server/platform/db/live-channel';
import { versionOf } from '../../server/platform/db/migrations/migrate';
import { openStore, SQLITE_FILE } from '../../server/platform/db/open';
import { askers, BUSY_NOW, BUSY_SETTINGS, type Question } from '../fixtures/busy-hotel';
import { DESK_RUN } from '../fixtures/desk-run-hotel';
import { onBothDatabases } from '../support/api';
import { ANNA, book } from '../support/bookings';
import { bundled } from '../support/bundled';
import { dumpTables, loadUnmigrated } from '../support/database';
import { bookingPage } from '../support/desk';
import { HISTORY_SETTINGS } from '../support/guest-history';
import type { TestHotel } from '../support/hotel';
import { payOnline } from '../support/payments';
import { releaseFile, releaseJson, RELEASES, unpacked, withoutEarned } from '../support/releases';

const LAST_OF_FIRST_RELEASE = '011-operations';

/** Puts a release's database under a hotel that has been stopped, as it was before the upgrade. */
async function plant(hotel: TestHotel, version: string, name: string) {
  await hotel.stop();
  if (!hotel.env.DATABASE_URL) {
    for (const suffix of ['-wal', '-shm']) rmSync(join(hotel.dataDir, SQLITE_FILE + suffix), { force: true });
    return writeFileSync(join(hotel.dataDir, SQLITE_FILE), unpacked(version, `${name}/${SQLITE_FILE}`));
  }
  const store = openStore(hotel.dataDir, hotel.env.DATABASE_URL);
  await sql`drop schema public cascade; create schema public`.execute(store.db);
  await loadUnmigrated(store, releaseFile(version, `${name}/backup.jsonl.gz`)).finally(() => store.db.destroy());
}

async function restore(hotel: TestHotel, version: string, name: string) {
  await hotel.stop();
  await restoreBackup(releaseFile(version, `${name}/backup.jsonl.gz`), hotel.dataDir, hotel.env.DATABASE_URL);
}

type Answers = ReturnType<typeof JSON.parse>;

/** The release's answers that were wrong, put right. Everything else must be answered as it was. */
function correct(answers: Answers) {
  const desk = (name: string) => answers[`GET /desk/booking ${name}`];
  // The guest's 3,000 for the minibar was taken off the company's invoice.
  const { number_booking } = desk('invoiceWithMinibar').booking;
  answers['POST /payment/invoice invoiceWithMinibar'].due += 300_000;
  answers['GET /desk/money/alerts'].find((alert: Answers) => alert.number_booking === number_booking).amount += 300_000;

  // A refund that the provider refused counted as money going out and coming in again.
  desk('refundRefused').bill.payments.splice(1);
  const retried = answers['GET /orders/list anna'].find(({ refunded }: Answers) => refunded > 0);
  for (const order of [retried, answers['GET /desk/orders'].closed.find(({ id }: Answers) => id === retried.id)])
    order.refunded = order.total;
  const takings = answers['GET /desk/takings 2027-06-01'];
  const refused = desk('refundRefused').booking.total + retried.total;
  for (const sums of [
    takings,
    ...[takings.by_method, takings.by_staff].map((rows) => rows.find(({ method }: Answers) => method === 'card')),
  ]) {
    sums.taken -= refused;
    sums.returned -= refused;
  }
  const isOfRefused = (entry: Answers) =>
    entry.order_id === retried.id || entry.number_booking === desk('refundRefused').booking.number_booking;
  const [paid, , , paidOrder, , , refund] = takings.entries
    .filter(isOfRefused)
    .sort((a: Answers, b: Answers) => (a.order_id ?? 0) - (b.order_id ?? 0) || a.id - b.id);
  takings.entries = takings.entries.filter(
    (entry: Answers) => !isOfRefused(entry) || [paid, paidOrder, refund].includes(entry),
  );

  // Imported bookings that had left a debt were missing from Unpaid.
  const debtor = desk('X-2').booking.number_booking;
  answers['GET /desk/today'].unpaid.push({ number_booking: debtor, balance: 500_000 });

  // The door that an awaited booking was imported with was shown, and promised to nobody.
  const [doubles] = answers['GET /desk/chart'];
  doubles.doors.find(({ door }: Answers) => door === '130').bars = doubles.lanes[0].splice(1, 1);

  // Charges have new ids, since they now share a table with payments.
  const bills = Object.values(answers).flatMap((answer) => [answer].flat().flatMap((one) => one.bill ?? []));
  for (const charge of bills.flatMap((bill) => bill.charges)) delete charge.id;
}

async function expectBusyAnswers(hotel: TestHotel, version: string) {
  const stored: (Question & { answer: unknown })[] = releaseJson(version, 'busy/answers');
  const answers = Object.fromEntries(stored.map(({ name, answer }) => [name, answer]));
  if (version === '0.1.0') correct(answers);
  const clients = await askers(hotel);
  for (const { name, who, call, input } of stored) {
    const { data, error } = await clients[who].send(call, input);
    if (call === 'GET /desk/export' && version === '0.1.0')
      Object.assign(data!, { content: withoutEarned((data as Answers).content) });
    // The release listed a guest's bookings of one day in no particular order.
    for (const page of call === 'GET /desk/guest' ? [data, answers[name]] : [])
      page.bookings.sort((a: Answers, b: Answers) => a.number_booking - b.number_booking);
    expect.soft(data ?? error, name).toMatchObject(answers[name]);
  }
  return { clients, numberOf: (name: string): string => answers[`GET /desk/booking ${name}`].booking.number_booking };
}

onBothDatabases('earlier releases', (open) => {
  const openBusy = () => open({ settings: BUSY_SETTINGS, now: BUSY_NOW });

  test('a command beside the server upgrades nothing in a dry run, or under an earlier server', async () => {
    const hotel = await openBusy();
    await plant(hotel, '0.1.0', 'busy');
    const place = { hotel: hotel.hotelFile, data: hotel.dataDir };
    const run = (dryRun: boolean) => withHotel({ ...place, dryRun }, async () => 'ran', hotel.env);
    await expect(run(true)).rejects.toThrow('Restart foyer serve');

    const url = hotel.env.DATABASE_URL;
    const server = openStore(hotel.dataDir, url);
    if (url) await sql`select set_config('application_name', ${LISTENER_NAME}, false)`.execute(server.db);
    expect(await versionOf(server)).toBe(LAST_OF_FIRST_RELEASE);
    await expect(run(false)).rejects.toThrow('Restart foyer serve');
    await server.db.destroy();
    await expect.poll(() => isServed(hotel.dataDir, url)).toBe(false);
    expect(await run(false)).toBe('ran');
  });

  for (const version of RELEASES) {
    for (const [what, put] of Object.entries({ database: plant, backup: restore })) {
      test(`a ${what} of ${version} keeps a guest's whole history`, async () => {
        const hotel = await open({ settings: HISTORY_SETTINGS, now: '2027-06-12T09:00:00Z' });
        await put(hotel, version, 'history');
        await hotel.start();
        const anna = await hotel.guest(ANNA.phone);
        const stayed = (await anna.call('GET /booking/list')).find(({ status }) => status === 'checked_out');
        expect(stayed).toMatchObject({ guest: ANNA, total: 1_710_000, paid: 1_760_000, due: 0 });
        expect(await anna.call('GET /orders/list')).toMatchObject([{ status: 'cancelled' }]);
        expect((await anna.call('GET /user/info')).points).toBeGreaterThan(100);
        const staff = await hotel.staff();
        expect((await staff.call('GET /desk/chat/list', {})).chats).toHaveLength(2);
        expect((await staff.call('GET /desk/export', {})).content).toContain('Образцов;Борис');
        expect(await book(anna, { start: '2027-06-12', finish: '2027-06-13' })).toMatchObject({ status: 'confirmed' });
      });

      test(`a ${what} of ${version} gives the same sums, doors and words as it did`, async () => {
        const hotel = await openBusy();
        await put(hotel, version, 'busy');
        await hotel.start();
        await expectBusyAnswers(hotel, version);
      });

      if (version === '0.1.0') continue;
      test(`a ${what} of ${version} keeps what was set up at the desk, and who is registered`, async () => {
        const hotel = await open(DESK_RUN);
        await put(hotel, version, 'desk-run');
        await hotel.start('none');
        const admin = await hotel.staff('admin');
        for (const { call, input, answer } of releaseJson(version, 'desk-run/answers'))
          expect.soft((await admin.send(call, input)).data, call).toMatchObject(answer);
        const { logo } = (await admin.call('GET /desk/settings')).hotel.brand as { logo: string };
        expect((await fetch(`${hotel.url}/media/${logo}`)).headers.get('content-type')).toMatch(/^image\//);
      });
    }
  }

  test('what was under way before the upgrade can be finished after it', async () => {
    const hotel = await openBusy();
    await plant(hotel, '0.1.0', 'busy');
    await hotel.start();
    const { clients, numberOf } = await expectBusyAnswers(hotel, '0.1.0');
    const { anna, staff } = clients;
    const page = (name: string) => bookingPage(staff, numberOf(name));
    await hotel.drain();

    await payOnline(anna, numberOf('held'));
    await payOnline(anna, numberOf('changeWaits'));
    expect((await page('held').read()).booking).toMatchObject({ status: 'confirmed', due: 0 });
    expect((await page('changeWaits').read()).booking).toMatchObject({ finish: '2027-07-10', due: 0, refund_due: 0 });
    expect((await page('lapsed').read()).bill).toMatchObject({ owed: 0, balance: 0 });

    const cancelled = await staff.call('POST /booking/cancelbooking', { number_booking: numberOf('shortened') });
    expect(cancelled).toMatchObject({ paid: 0, refunded: 3_000_000, refund_due: 0 });
    const alert = (await staff.call('GET /desk/money/alerts')).find(({ kind }) => kind === 'refund_failed')!;
    await staff.call('POST /desk/money/resolve', { kind: 'refund_failed', id: alert.id });
    await hotel.drain();
    expect((await page('refundRefused').read()).booking).toMatchObject({ paid: 0, refunded: 3_000_000 });

    await page('moved').setDeparture('2027-06-14');
    const dinner = (await page('moved').read()).bill.charges.find(({ can_void }) => can_void)!;
    await page('moved').act('POST /desk/bill/void', { charge_id: dinner.id, reason: 'On the house' });
    const left = await page('moved').act('POST /desk/booking/check-out', { allow_unpaid: true });
    expect(left).toMatchObject({
      doors: [{ door: '201' }],
      bill: { charges: [{ voided: true }, { voided: true }, { voided: true }] },
    });
    await page('stayed').act('POST /desk/booking/undo-check-out');

    expect((await page('invoicePartlyInCash').read()).bill.folios).toMatchObject([
      { payer: 'guest', balance: 300_000 },
      { payer: 'company', balance: 1_500_000 },
    ]);
    await page('invoiceOverdue').setDeparture('2027-07-09');
    const invoice = await staff.call('POST /payment/invoice', { number: numberOf('invoiceOverdue') });
    expect(invoice.title).toContain('Invoice 7 ');
    expect(invoice.notes).toContain('This replaces invoice 2, which is now void');
  });

  test('the first start fills in tax rates and doors, and a later hotel file changes no rate', async () => {
    const hotel = await openBusy();
    await plant(hotel, '0.1.0', 'busy');
    const wrong = {
      ...BUSY_SETTINGS,
      categories: [{ id: 'other', rooms: ['1'], price: 1 }],
      taxes: { vat: { lodging: 5 } },
    };
    await expect(hotel.start(wrong)).rejects.toThrow('The hotel file has no category');
    await hotel.start(BUSY_SETTINGS);
    expect(await hotel.ctx.db.selectFrom('rooms').select('door').execute()).toHaveLength(37);
    await hotel.start({ ...BUSY_SETTINGS, taxes: { vat: { lodging: 22 } } });
    const staff = await hotel.staff();
    const stored: (Question & { answer: Answers })[] = releaseJson('0.1.0', 'busy/answers');
    const taxesIn = (answer: Answers) => answer.notes?.filter((note: unknown) => typeof note === 'string') ?? [];
    for (const name of ['GET /desk/booking prepaid', 'POST /payment/invoice invoiced']) {
      const { call, input, answer } = stored.find((question) => question.name === name)!;
      const data = (await staff.send(call, input)).data as Answers;
      expect([data.booking?.legal, taxesIn(data)]).toEqual([answer.booking?.legal, taxesIn(answer)]);
    }
  });

  test('a kill at any point of the migration leaves the old data or the new, whole', async () => {
    const hotel = await openBusy();
    const program = await bundled('doomed-migration');
    const migrateUntil = (statement: number) =>
      promisify(execFile)(process.execPath, [program], {
        env: {
          ...process.env,
          DATABASE_URL: '',
          ...hotel.env,
          DATA_DIR: hotel.dataDir,
          FATAL_STATEMENT: String(statement),
        },
      });
    const look = async () => {
      const store = openStore(hotel.dataDir, hotel.env.DATABASE_URL);
      const state = [await versionOf(store), await dumpTables(store.db, LAST_OF_FIRST_RELEASE)];
      await store.db.destroy();
      return state;
    };
    await plant(hotel, '0.1.0', 'busy');
    const statements = Number((await migrateUntil(0)).stdout);
    await plant(hotel, '0.1.0', 'busy');
    const before = await look();
    const killAt = (statement: number) =>
      expect(migrateUntil(Math.round(statement))).rejects.toMatchObject({ signal: 'SIGKILL' });
    for (const share of [0.15, 0.45, 0.75, 0.97]) {
      await killAt(statements * share);
      expect(await look()).toEqual(before);
    }
    // On PostgreSQL the last statement comes after the commit, and on SQLite before it.
    await killAt(statements);
    await hotel.start();
    await expectBusyAnswers(hotel, '0.1.0');
  });
});
