import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { keepResort } from '../bench/faults/resort-data';
import { replayStays } from '../bench/replay-stays';
import { loadResort, roomCounts } from '../bench/resort';
import { Installation } from '../support/foyer-process';
import { freePort } from '../support/free-port';

async function emptyFolder() {
  const site = await Installation.create();
  onTestFinished(() => site.remove());
  return site;
}

test('a hotel starts from an empty folder: init, check, import, serve, export', async () => {
  const site = await emptyFolder();
  await site.foyer('init');
  expect(JSON.parse(readFileSync(join(site.folder, 'hotel.schema.json'), 'utf8')).required).toEqual([
    'name',
    'timezone',
    'categories',
  ]);
  expect(await site.run(['init'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('hotel.yaml exists already'),
  });

  site.write(
    'old.csv',
    'Номер брони;Статус;Заезд;Выезд;Категория;Сумма;Оплачено\n7;Выехал;01.03.2025;03.03.2025;Двухместный;20 000;20 000',
  );
  expect(await site.foyer('import', 'old.csv', '--dry-run')).toContain('Would add bookings: 1');
  expect(await site.foyer('check')).toMatch(
    /^ok +Hotel file: My Hotel.*\nok +Database: none yet.*\nok +Providers: calls off[^]*SMSRU_API_ID[^]*\nok +Understood: Rooms of /,
  );
  expect(existsSync(site.dataDir)).toBe(false);

  const server = await site.serve({ live: true });
  expect(await site.run(['import', 'old.csv'])).toMatchObject({ status: 0, stderr: 'Written 1 of 1 bookings\n' });
  expect(await site.foyer('export', '--lang', 'en')).toContain('7;1;Checked out;01.03.2025;03.03.2025;2;Double');
  site.write('newer.csv', 'Бронь;Статус;Заезд;Выезд;Категория;Цена\n7;Съехал;01.03.2025;03.03.2025;Твин;11000');
  const answers = ['--column', 'Цена=Цена за ночь', '--status', 'Съехал=Checked out', '--category', 'Твин=Двухместный'];
  expect(await site.foyer('import', 'newer.csv', '--update', ...answers)).toMatch(
    /Total: ".*20,000.*" → ".*22,000[^]*Changed: 1\. Cancelled: 0\./,
  );
  await site.foyer('backup');
  expect(readdirSync(join(site.dataDir, 'backups'))).toEqual([expect.stringMatching(/^foyer-.*\.jsonl\.gz$/)]);
  await server.nobody.call('GET /hotel');
  expect(await server.stop()).toBe(0);
  expect(server.stderr).toContain('"route":"/api/hotel"');
});

test('check names what is wrong with the database and the providers, and shows no secret', async () => {
  const site = await emptyFolder();
  site.write('hotel.yaml', 'name: A\ntimezone: UTC\ncategories: [{ id: a, rooms: 1, price: 1 }]');
  const env = {
    DATABASE_URL: `postgres://foyer:hush@127.0.0.1:${await freePort()}/foyer`,
    YOOKASSA_SECRET_KEY: 'hush',
  };
  const { status, stdout, stderr } = await site.run(['check'], { env });
  expect([status, stdout]).toEqual([
    1,
    expect.stringMatching(/FAILED Database: The database is not answering.*\nFAILED Providers: .*YOOKASSA_SHOP_ID/),
  ]);
  expect(stdout + stderr).not.toContain('hush');
});

test("the thread that writes to SQLite does not let the server's young heap grow", async () => {
  const site = await emptyFolder();
  await site.foyer('init');
  // Objects that survive are what makes V8 grow it, up to 32 MB.
  site.write(
    'probe.cjs',
    `if (require('node:worker_threads').isMainThread) process.on('exit', () => {
      const size = () => require('node:v8').getHeapSpaceStatistics().find((each) => each.space_name === 'new_space').space_size;
      const [before, kept] = [size(), Array.from({ length: 1e6 }, (_, n) => ({ n }))];
      console.log('grew by', (size() - before) / 2 ** 20, 'for', kept.length);
    });`,
  );
  const server = await site.serve({ env: { NODE_OPTIONS: '--require ./probe.cjs' } });
  await server.stop();
  expect(Number(/grew by (\S+)/.exec(server.stdout)?.[1])).toBeLessThan(2);
});

test('the benchmarks replay and keep made-up stays in the shape of the resort file', async () => {
  const site = await emptyFolder();
  const header =
    'lead_time,arrival_date_year,arrival_date_month,arrival_date_day_of_month,stays_in_weekend_nights,stays_in_week_nights,adults,children,babies,assigned_room_type,adr,reservation_status';
  const rows = [
    '9,2016,May,1,1,2,2,1,1,A,80.5,Check-Out',
    '30,2016,May,3,0,2,2,0,0,A,70,Check-Out',
    '1,2016,May,4,0,0,2,0,0,A,0,Check-Out',
    '1,2016,June,1,0,1,0,2,0,B,10,Check-Out',
    '1,2016,May,3,0,2,2,0,0,A,70,Canceled',
  ];
  site.write('resort.csv', [header, ...rows].join('\n'));
  const stays = loadResort(join(site.folder, 'resort.csv'));
  expect(roomCounts(stays)).toEqual({ A: 2, B: 1 });
  expect(await replayStays(stays, roomCounts(stays, 0.8))).toMatchObject({
    accepted: 1,
    roomNights: 2,
    storedNights: 2,
    sold_out: 1,
    invalid: 2,
    disagreements: 0,
  });
  expect(await keepResort(stays, undefined, { sqlite: undefined })).toMatchObject({
    bookings: 2,
    roomNights: 5,
    faults: { changed: 0 },
  });
});
