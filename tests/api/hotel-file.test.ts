import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { exportSettings } from '../../server/services/settings/export';
import { onBothDatabases, openHotel } from '../support/api';
import { withInstallation } from '../support/foyer-process';
import { DEMO_HOTEL, TEST_HOTEL, type TestHotel } from '../support/hotel';
import { RELEASES, unpacked } from '../support/releases';
import { saveSettings } from '../support/settings';

const [DOUBLE, SINGLE] = TEST_HOTEL.categories;
const PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 3"/>';

const settingsOf = async (hotel: TestHotel) => (await hotel.staff('admin')).call('GET /desk/settings');

onBothDatabases('the hotel file', (open) => {
  test("a start applies what changed in it, and the desk's other edits stay", async () => {
    const hotel = await open();
    await saveSettings(hotel, (settings) => {
      settings.phone = '+7 900 000-00-00';
      settings.categories[0].price = 11000;
      settings.categories.push({ id: 'suite', rooms: 1, price: 30000 });
    });
    await hotel.start();
    expect(await settingsOf(hotel)).toMatchObject({ revision: 2, hotel: { categories: [{ price: 11000 }, {}, {}] } });

    await hotel.start({ name: 'Renamed', categories: [{ ...DOUBLE, adults: 3 }] });
    expect(await settingsOf(hotel)).toMatchObject({
      revision: 3,
      hotel: {
        name: 'Renamed',
        phone: '+7 900 000-00-00',
        categories: [{ id: 'double', adults: 3, price: 11000 }, { id: 'suite' }],
      },
    });

    await hotel.start('none');
    expect(await hotel.nobody.call('GET /hotel')).toMatchObject({ name: 'Renamed' });
    hotel.hotelFile = join(hotel.folder, 'absent.yaml');
    await expect(hotel.start()).rejects.toThrow('absent.yaml');
  });
});

test('a change in the file that does not fit a change at the desk stops the start, and stores nothing', async () => {
  const hotel = await openHotel();
  await saveSettings(hotel, (settings) => void (settings.priceRules = [{ categories: ['single'], percent: 10 }]));
  await expect(hotel.start({ categories: [DOUBLE] })).rejects.toThrow(/does not fit[^]*priceRules\[0\]/);
  await hotel.start({});
  expect((await settingsOf(hotel)).revision).toBe(2);
});

test('a file that Foyer wrote brings only its own edits, however much the desk has changed since', async () => {
  const listings = [{ id: 'flat', category: 'single', url: 'http://127.0.0.1:1/private.ics' }];
  const settings = {
    categories: [{ ...DOUBLE, photos: ['rooms/a.svg'] }, SINGLE],
    channels: [{ name: 'Flats', listings }],
  };
  const hotel = await openHotel({ settings, files: { 'rooms/a.svg': PICTURE } });
  await saveSettings(hotel, ({ categories }) => void (categories[0].price = 11000));
  await expect(exportSettings(hotel.ctx.db, hotel.hotelFile, false)).rejects.toThrow('--force');
  hotel.hotelFile = join(hotel.folder, 'written', 'hotel.yaml');
  await exportSettings(hotel.ctx.db, hotel.hotelFile, false);
  const written = readFileSync(hotel.hotelFile, 'utf8');
  expect(written).not.toContain('private.ics');
  expect(readFileSync(join(hotel.folder, 'written', 'rooms', 'a.svg'), 'utf8')).toBe(PICTURE);

  await saveSettings(hotel, ({ categories }) => void (categories[0].price = 12000));
  writeFileSync(hotel.hotelFile, written.replace('price: 6000', 'price: 6500'));
  await hotel.start();
  expect((await settingsOf(hotel)).hotel.categories).toMatchObject([{ price: 12000 }, { price: 6500 }]);
  expect(hotel.ctx.hotel.channels[0]!.listings[0]!.url).toBe(listings[0]!.url);
});

test('a file that turns up beside a hotel made at the desk replaces nothing, unless it was written from that hotel', async () => {
  const hotel = await openHotel({ settings: 'none' });
  await saveSettings(hotel, () => ({ ...TEST_HOTEL, name: 'Made at the desk' }));
  await expect(hotel.start({ name: 'Sample' })).rejects.toThrow('was set up at the desk');
  await hotel.start('none');
  await exportSettings(hotel.ctx.db, (hotel.hotelFile = join(hotel.folder, 'hotel.yaml')), true);
  await hotel.start();
  expect(hotel.ctx).toMatchObject({ hotelRevision: 1, hotel: { name: { en: 'Made at the desk' } } });
});

test.each(RELEASES.flatMap((version) => ['demo', 'new'].map((name) => [version, name])))(
  'the hotel file of %s (%s) loads unchanged, and says the same once it is written back out',
  async (version, name) => {
    const hotel = await openHotel({ settings: 'none' });
    const text = unpacked(version, `hotel-files/${name}.yaml`).toString();
    cpSync(dirname(DEMO_HOTEL), hotel.folder, { recursive: true });
    writeFileSync((hotel.hotelFile = join(hotel.folder, 'hotel.yaml')), text);
    await hotel.start();
    const stored = await settingsOf(hotel);
    // Labels become strings, and a text that is the same in both languages becomes one.
    const plain = (value: unknown) =>
      JSON.parse(
        JSON.stringify(value, (_key, item) =>
          typeof item === 'number' ? String(item) : item?.ru && item.ru === item.en ? item.ru : item,
        ),
      );
    const written = plain(parse(text));
    // A range of doors is stored door by door.
    for (const direction of written.selfCheckIn?.directions?.filter(({ doors }) => doors) ?? [])
      direction.doors = direction.doors.flatMap((range: string) => {
        const [first = 0, last = first] = range.split('-').map(Number);
        return Array.from({ length: last - first + 1 }, (_, n) => String(first + n));
      });
    expect(plain(stored.hotel)).toMatchObject(written);

    const second = await openHotel({ settings: 'none' });
    await exportSettings(hotel.ctx.db, (second.hotelFile = join(second.folder, 'hotel.yaml')), false);
    await second.start();
    expect(await settingsOf(second)).toEqual(stored);
  },
);

test("the commands write the file out, and copy a trial's settings and nothing else", () =>
  withInstallation(
    { ...TEST_HOTEL, publicUrl: 'https://trial.example', brand: { logo: 'logo.svg' } },
    undefined,
    async (site) => {
      site.write('logo.svg', PICTURE);
      await site.foyer('staff', 'add', 'tester');
      await (await site.serve()).stop();
      await site.foyer('backup', 'trial.gz');
      rmSync(join(site.folder, 'hotel.yaml'));

      expect(await site.run(['settings', 'copy', 'logo.svg', '--data', 'live'])).toMatchObject({
        status: 1,
        stderr: expect.stringContaining('not a Foyer backup'),
      });
      await site.foyer('settings', 'copy', 'trial.gz', '--data', 'live');
      expect(await site.foyer('staff', 'list', '--data', 'live')).toContain('no staff');
      expect(await site.foyer('check', '--data', 'live')).toContain('Test Hotel, categories: 2');
      await site.foyer('settings', 'export', 'out/hotel.yaml', '--data', 'live');
      expect(parse(readFileSync(join(site.folder, 'out', 'hotel.yaml'), 'utf8'))).not.toHaveProperty('publicUrl');
      expect(existsSync(join(site.folder, 'out', 'logo.svg'))).toBe(true);
    },
  ));
