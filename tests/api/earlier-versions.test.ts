import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { packagePath } from '../../server/platform/base/package-root';
import { restoreBackup } from '../../server/platform/db/backup/restore';
import { SQLITE_FILE } from '../../server/platform/db/open';
import { hasPostgres, openHotel } from '../support/api';
import { ANNA, book } from '../support/bookings';
import { HISTORY_SETTINGS } from '../support/guest-history';
import type { TestHotel } from '../support/hotel';

// Each folder was made by `npm run fixture:database` at that version. If a test here fails, a released migration was edited.
const DATABASES = packagePath('tests', 'fixtures', 'releases');
const OPTIONS = { settings: HISTORY_SETTINGS, now: '2027-06-12T09:00:00Z' };

async function expectToWork(hotel: TestHotel) {
  const anna = await hotel.guest(ANNA.phone);
  const stayed = (await anna.call('GET /booking/list')).find(({ status }) => status === 'checked_out');
  expect(stayed).toMatchObject({ guest: ANNA, total: 1_710_000, paid: 1_760_000, due: 0 });
  expect(await anna.call('GET /orders/list')).toMatchObject([{ status: 'cancelled' }]);
  expect((await anna.call('GET /user/info')).points).toBeGreaterThan(100);
  const staff = await hotel.staff();
  expect((await staff.call('GET /desk/chat/list', {})).chats).toHaveLength(2);
  expect((await staff.call('GET /desk/export', {})).content).toContain('Образцов;Борис');
  expect(await book(anna, { start: '2027-06-12', finish: '2027-06-13' })).toMatchObject({ status: 'confirmed' });
}

for (const version of readdirSync(DATABASES)) {
  test(`a database of version ${version} opens`, async () => {
    const database = gunzipSync(readFileSync(join(DATABASES, version, 'history', `${SQLITE_FILE}.gz`)));
    await expectToWork(await openHotel({ ...OPTIONS, files: { [`data/${SQLITE_FILE}`]: database } }));
  });

  test.skipIf(!hasPostgres)(`a backup of version ${version} restores into PostgreSQL`, async () => {
    const hotel = await openHotel({ ...OPTIONS, database: 'postgres' });
    await hotel.stop();
    await restoreBackup(join(DATABASES, version, 'history', 'backup.jsonl.gz'), hotel.dataDir, hotel.env.DATABASE_URL);
    await hotel.start();
    await expectToWork(hotel);
  });
}
