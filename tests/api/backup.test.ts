import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { addPhoto } from '../../server/domain/register/photos';
import { askDesk, FOR_THE_GUEST } from '../../server/domain/register/requests';
import { type BackupLine, toLines, verifyBackup } from '../../server/platform/db/backup/format';
import { restoreBackup } from '../../server/platform/db/backup/restore';
import { upgrade } from '../../server/platform/db/backup/upgrade';
import { writeBackup } from '../../server/platform/db/backup/write';
import { migrate, versionOf, VERSIONS } from '../../server/platform/db/migrations/migrate';
import { openStore, SQLITE_FILE } from '../../server/platform/db/open';
import { hasPostgres, onBothDatabases, openHotel } from '../support/api';
import { book } from '../support/bookings';
import { dumpTables } from '../support/database';
import { HISTORY_SETTINGS, makeHistory } from '../support/guest-history';
import type { TestHotel } from '../support/hotel';
import { CODED_HOTEL, keyDesk, openCodedHotel } from '../support/keys';

const storeOf = (hotel: TestHotel, dataDir = hotel.dataDir) => openStore(dataDir, hotel.env.DATABASE_URL);
const restore = (hotel: TestHotel, file: string) => restoreBackup(file, hotel.dataDir, hotel.env.DATABASE_URL);

/** Through a connection of its own, as the command does. */
async function backUp(hotel: TestHotel) {
  const [store, file] = [storeOf(hotel), join(hotel.folder, 'backup.gz')];
  await writeBackup(store, file).finally(() => store.db.destroy());
  return file;
}

test.skipIf(!hasPostgres)(
  'a hotel moves from SQLite to PostgreSQL and back with every row, file and token',
  async () => {
    let hotel = await openHotel({ settings: HISTORY_SETTINGS });
    const { anna, stayed } = await makeHistory(hotel);
    await book(await hotel.visitor(), {
      start: '2027-08-01',
      finish: '2027-08-02',
      wishes: 'line\u2028break\r\n"\\😀',
    });
    for (const database of ['postgres', 'sqlite'] as const) {
      const { id: deletedId } = await hotel.ctx.db
        .insertInto('visitors')
        .values({ token_hash: 'x', expires_at: 0 })
        .returning('id')
        .executeTakeFirstOrThrow();
      await hotel.ctx.db.deleteFrom('visitors').where('id', '=', deletedId).execute();
      const [file, tables] = [await backUp(hotel), await dumpTables(hotel.ctx.db)];
      expect(tables.chat_files).toHaveLength(1);

      hotel = await openHotel({ database, settings: HISTORY_SETTINGS, now: new Date(hotel.now()).toISOString() });
      await hotel.stop();
      await restore(hotel, file);
      await hotel.start();
      expect(await dumpTables(hotel.ctx.db)).toEqual(tables);
      const booking = await hotel.nobody.with(anna.headers).call('POST /booking/mybooking', { number_booking: stayed });
      expect(booking).toMatchObject({ status: 'checked_out', due: 0 });
      await book(await hotel.visitor(), { start: '2027-09-01', finish: '2027-09-02' });
      expect(await hotel.ctx.db.selectFrom('visitors').select('id').where('id', '>=', deletedId).execute()).toEqual([
        { id: deletedId + 1 },
      ]);
    }
  },
);

onBothDatabases('backup and restore', (open) => {
  test('a backup made while guests book holds one moment, and a restore keeps what it replaces', async () => {
    const hotel = await open({ settings: { categories: [{ id: 'double', rooms: 10_000, price: 1 }] } });
    const visitor = await hotel.visitor();
    await book(visitor);
    let file = '';
    const backingUp = backUp(hotel).then((path) => (file = path));
    while (!file) await book(visitor);
    await Promise.all([backingUp, book(visitor)]);
    const { counts } = await verifyBackup(file);
    expect([counts.room_stays, counts.room_claims! / 2, counts.idempotency_keys]).toEqual(
      Array(3).fill(counts.bookings),
    );

    await expect(restore(hotel, file)).rejects.toThrow('A server is using this database');
    await hotel.stop();
    await expect.poll(() => restore(hotel, file).then(({ kept }) => existsSync(kept!)), { timeout: 60_000 }).toBe(true);
    await hotel.start();
    expect(await hotel.ctx.db.selectFrom('bookings').select('id').execute()).toHaveLength(counts.bookings!);
  });

  test('a backup that is not sound replaces nothing', async () => {
    const hotel = await open();
    await book(await hotel.visitor());
    const [good, tables] = [readFileSync(await backUp(hotel)), await dumpTables(hotel.ctx.db)];
    await hotel.stop();
    const text = gunzipSync(good).toString();
    async function* entriesWithoutBookings() {
      const entries = text.trim().split('\n').slice(0, -1);
      yield* entries
        .filter((_, index) => !entries[index - 1]?.includes('"table":"bookings"'))
        .map((line) => JSON.parse(line) as BackupLine);
    }
    let orphans = '';
    for await (const line of toLines(entriesWithoutBookings())) orphans += line;

    for (const [bytes, problem] of [
      [good.subarray(0, good.length / 2), 'cut short'],
      [Buffer.from('name: Hotel'), 'is not a backup'],
      [gzipSync('{"a":1}'), 'is not a backup'],
      [gzipSync(text.replace('Анна', 'Инна')), 'checksum does not match'],
      [gzipSync(text.slice(0, text.lastIndexOf('{'))), 'checksum does not match'],
      [gzipSync(text.replace(VERSIONS.at(-1)!, '999-future')), 'newer version of Foyer'],
      [gzipSync(orphans), /foreign key/i],
    ] as const) {
      writeFileSync(join(hotel.folder, 'bad.gz'), bytes);
      await expect(restore(hotel, join(hotel.folder, 'bad.gz'))).rejects.toThrow(problem);
    }
    await hotel.start();
    expect(await dumpTables(hotel.ctx.db)).toEqual(tables);
  });

  test("after a restore, a stay's code is found on its lock, and one made since is never left beside another", async () => {
    const { hotel, cloud, sms, staff, arrive, troubles } = await openCodedHotel(open);
    await staff.call('POST /desk/keys/box', { door: '301', code: '045172' });
    const stays = [];
    for (const door of ['101', '201', '102', '103', '301']) stays.push(await arrive(door));
    const [same, offline, replaced, moved, boxed] = stays;
    const codes = [];
    for (const stay of stays) codes.push(await stay.code());
    const file = await backUp(hotel);
    const secrets = new RegExp(`\\b(${[...codes, cloud.accessToken, cloud.refreshToken].join('|')})\\b`);
    expect(gunzipSync(readFileSync(file)).toString()).not.toMatch(secrets);

    await replaced!.replace();
    await moved!.moveTo('104');
    const newer = await replaced!.code();
    await hotel.stop();
    await expect.poll(() => restore(hotel, file), { timeout: 60_000 }).toBeDefined();
    sms.requests.length = 0;
    cloud.offline.add(101);
    await hotel.start();
    expect([await same!.code(), await offline!.code(), await replaced!.code(), await boxed!.code()]).toEqual([
      codes[0],
      codes[1],
      newer,
      'failed',
    ]);
    // The guests who were moved must not be sent a code for their old room.
    expect([await moved!.code(), sms.requests.length]).toEqual(['failed', 1]);
    expect(await troubles()).toMatchObject([{ door: '103' }, { door: '301', is_box: true }]);
    await moved!.replace();
    const reissued = await moved!.code();
    expect(cloud.opening().sort()).toEqual([`101:${codes[0]}`, `102:${newer}`, `103:${reissued}`, `201:${codes[1]}`]);
  });

  test('a newer database is refused, and so is one of the other kind', async () => {
    const hotel = await open();
    await hotel.ctx.db.updateTable('meta').set({ value: 'live' }).where('key', '=', 'kind').execute();
    await expect(hotel.start()).rejects.toThrow('This is a live database. Remove --sandbox');
    const { db } = storeOf(hotel);
    await sql`insert into kysely_migration values ('999-future', '2999-01-01T00:00:00.000Z')`
      .execute(db)
      .finally(() => db.destroy());
    await expect(hotel.start()).rejects.toThrow('written by a newer version of Foyer');
  });
});

test("photos, and the sandbox's copies of codes, enter neither a backup nor the database that a restore keeps", async () => {
  const hotel = await openHotel({ settings: CODED_HOTEL });
  const stay = await (await keyDesk(hotel)).arrive('101');
  const [code, booking] = [await stay.code(), await hotel.booking(stay.number_booking)];
  const jpeg = Buffer.from('\xff\xd8\xffmade-up-passport', 'latin1').toString('base64');
  await hotel.asStaff(async (tx) =>
    addPhoto(tx, booking.id, await askDesk(tx, booking.stays[0]!, 'document', FOR_THE_GUEST), jpeg),
  );
  const secrets = new RegExp(`made-up-passport|${jpeg.slice(4, 20)}|(?<!\\d)${code}(?!\\d)`);
  const holders = Object.entries(await dumpTables(hotel.ctx.db)).filter(([, rows]) => secrets.test(rows.join()));
  expect(holders.map(([table]) => table).sort()).toEqual([
    'document_photos',
    'door_code_digits',
    'sandbox_lock_codes',
    'sandbox_mail',
    'sandbox_texts',
  ]);

  const file = await backUp(hotel);
  await hotel.stop();
  const { kept } = await restore(hotel, file);
  for (const bytes of [gunzipSync(readFileSync(file)), readFileSync(kept!)]) {
    expect(secrets.test(bytes.toString('latin1'))).toBe(false);
    expect(bytes.includes(stay.number_booking)).toBe(true);
  }
});

test('an older SQLite database is backed up before it is migrated, and that backup restores over a ruined file', async () => {
  const hotel = await openHotel();
  const dataDir = join(hotel.folder, 'older');
  const store = storeOf(hotel, dataDir);
  await migrate(store, VERSIONS[0]);
  await store.db.insertInto('meta').values({ key: 'kept', value: 'yes' }).execute();

  await sql`create table channel_feeds (in_the_way text)`.execute(store.db);
  await expect(migrate(store)).rejects.toThrow('already exists');
  expect(await versionOf(store)).toBe(VERSIONS[0]);
  await sql`drop table channel_feeds`.execute(store.db);

  const backup = (await upgrade(store, dataDir))!;
  expect([(await verifyBackup(backup)).version, await versionOf(store), await upgrade(store, dataDir)]).toEqual([
    VERSIONS[0],
    VERSIONS.at(-1),
    null,
  ]);
  await store.db.destroy();

  writeFileSync(join(dataDir, SQLITE_FILE), 'ruined'.repeat(1000));
  await restoreBackup(backup, dataDir);
  expect(readdirSync(dataDir).sort()).toEqual(['backups', SQLITE_FILE]);
  const restored = storeOf(hotel, dataDir);
  expect([await versionOf(restored), (await dumpTables(restored.db)).meta]).toEqual([
    VERSIONS.at(-1),
    ['["kept","yes"]'],
  ]);
  await restored.db.destroy();
});
