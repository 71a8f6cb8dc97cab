import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DAY_MS } from '../../contract/dates';
import { HEADERS } from '../../contract/protocol';
import { writeBackup } from '../../server/platform/db/backup/write';
import { openStore } from '../../server/platform/db/open';
import { costValues, withCosts } from '../../src/features/desk/setup/cost-values';
import { costsOf } from '../../src/features/desk/setup/costs';
import { onBothDatabases, openHotel } from '../support/api';
import { book, bookingRequest, DOUBLE } from '../support/bookings';
import type { Client } from '../support/client';
import { dumpTables } from '../support/database';
import { setupLinkIn, withInstallation } from '../support/foyer-process';
import { TEST_HOTEL, type TestHotel } from '../support/hotel';
import { saveSettings } from '../support/settings';

const OLGA = { name: 'Ольга', login: 'Ольга', password: 'a long password' };
const SPENT = { status: 410, code: 'link_spent' };

const tokenIn = (output: string) => new URL(setupLinkIn(output)).hash.slice(1);
const printedToken = (hotel: TestHotel) => tokenIn(hotel.server.notices.join('\n'));

async function admit(nobody: Client, token: string, account = OLGA) {
  return nobody.with({ [HEADERS.account]: (await nobody.call('POST /setup/admin', { token, ...account })).token });
}

async function statesOf(admin: Client) {
  return Object.fromEntries((await admin.call('GET /desk/checklist')).map(({ chore, state }) => [chore, state]));
}

onBothDatabases('the first run', (open, database) => {
  test('the printed link makes one admin, however many use it, and nothing is sold until the hotel is saved', async () => {
    const hotel = await open({ settings: 'none', sandbox: false });
    const [{ nobody }, token] = [hotel, printedToken(hotel)];
    expect(setupLinkIn(hotel.server.notices.join('\n'))).toBe(`${hotel.url}/setup#${token}`);
    expect((await nobody.call('GET /hotel')).features).toContain('not-open');
    const blankRoom = bookingRequest({ rooms: [{ ...DOUBLE, category: 'room' }], total: 0 });
    expect(await (await hotel.visitor()).refusal('POST /booking/newbooking', blankRoom)).toMatchObject({ status: 409 });

    // Neither a look, a wrong link nor a refused form spends it.
    expect(await nobody.call('POST /setup/link', { token })).toEqual({ works: true, has_admin: false });
    expect(await nobody.call('POST /setup/link', {})).toEqual({ works: false, has_admin: false });
    expect(await nobody.refusal('POST /setup/admin', { ...OLGA, token: token.slice(0, -1) })).toMatchObject(SPENT);
    for (const [field, value] of [
      ['password', 'short'],
      ['login', '+79001112233'],
      ['name', ' '],
    ] as const) {
      const refusal = await nobody.refusal('POST /setup/admin', { ...OLGA, token, [field]: value });
      expect(refusal).toMatchObject({ status: 400, field });
    }

    const kiosk = nobody.with({ [HEADERS.mode]: 'kiosk' });
    expect(await kiosk.refusal('POST /setup/admin', { ...OLGA, token })).toMatchObject({ status: 403 });

    const logins = ['olga', 'boris', 'vera'];
    const replies = await Promise.all(
      logins.map((login) => nobody.send('POST /setup/admin', { ...OLGA, login, token })),
    );
    expect(replies.map(({ status }) => status).sort((a, b) => a - b)).toEqual([200, 410, 410]);
    const won = replies.findIndex(({ status }) => status === 200);
    expect(await hotel.ctx.db.selectFrom('users').select('login').execute()).toEqual([{ login: logins[won] }]);
    expect(await nobody.call('POST /setup/link', { token })).toEqual({ works: false, has_admin: true });
    expect(JSON.stringify([hotel.logLines, await dumpTables(hotel.ctx.db)])).not.toContain(token);

    // Whoever lost the reply signs in with what they typed.
    const signedIn = await nobody.call('POST /login/loginauth', {
      login: logins[won]!,
      password: OLGA.password,
      lang: 'en',
    });
    const admin = nobody.with({ [HEADERS.account]: signedIn.token });
    await admin.call('POST /desk/settings', { revision: 0, hotel: TEST_HOTEL });
    expect((await nobody.call('GET /hotel')).features).not.toContain('not-open');
    expect(await book(await hotel.visitor())).toMatchObject({ status: 'confirmed', total: 2_000_000 });
  });

  test('a link outlasts a restart but not a day, a new one replaces a forgotten password, and an open hotel ends them all', async () => {
    const hotel = await open({ settings: 'none' });
    const works = async (token: string) => (await hotel.nobody.call('POST /setup/link', { token })).works;
    const restart = () => hotel.start().then(() => printedToken(hotel));
    const first = printedToken(hotel);
    hotel.advance(DAY_MS - 1);
    const [second, third] = [await restart(), await restart()];
    expect(await works(first)).toBe(true);
    hotel.advance(1);
    expect([await works(first), await works(second), await works(third)]).toEqual([false, true, true]);
    const forgetful = await admit(hotel.nobody, second);
    expect(await works(third)).toBe(false);

    const fourth = await restart();
    expect(await forgetful.call('GET /desk/settings')).toMatchObject({ revision: 0 });
    const admin = await admit(hotel.nobody, fourth, { ...OLGA, password: 'another password' });
    expect(await forgetful.refusal('GET /desk/settings')).toMatchObject({ status: 401 });
    await hotel.nobody.call('POST /login/loginauth', { login: 'ольга', password: 'another password', lang: 'en' });

    const unused = await restart();
    await admin.call('POST /desk/settings', { revision: 0, hotel: TEST_HOTEL });
    expect(await hotel.nobody.refusal('POST /setup/admin', { ...OLGA, token: unused })).toMatchObject(SPENT);
    await hotel.start();
    expect(hotel.server.notices.join('\n')).not.toContain('/setup');
  });

  test("a trial's backup brings its settings and nothing else, and the checklist follows the settings", async () => {
    const trial = await open({ settings: { publicUrl: 'https://trial.example.com', loyalty: { memberDiscount: 30 } } });
    await book(await trial.guest());
    await trial.staff('admin', 'trial-admin');
    const [store, file] = [openStore(trial.dataDir, trial.env.DATABASE_URL), join(trial.folder, 'backup.gz')];
    await writeBackup(store, file).finally(() => store.db.destroy());
    const backup = readFileSync(file);

    const hotel = await open({ settings: 'none', sandbox: false });
    const admin = await admit(hotel.nobody, printedToken(hotel));
    async function copy(body: Buffer) {
      const headers = { ...admin.headers, 'content-type': 'application/gzip' };
      const reply = await fetch(`${hotel.url}/api/desk/settings/copy`, {
        method: 'POST',
        headers,
        body: new Uint8Array(body),
      });
      return ((await reply.json()) as { error?: { code: string } }).error?.code ?? reply.status;
    }
    for (const spoilt of [Buffer.alloc(0), Buffer.from('name: Test'), backup.subarray(0, -20)])
      expect(await copy(spoilt)).toBe('not_a_backup');
    expect(hotel.ctx.hotelRevision).toBe(0);

    expect(await copy(backup)).toBe(200);
    const { hotel: copied } = await admin.call('GET /desk/settings');
    expect(copied).toMatchObject({ ...TEST_HOTEL, loyalty: { memberDiscount: 30 } });
    expect(copied.publicUrl).toBeUndefined();
    expect(await hotel.ctx.db.selectFrom('users').select('login').execute()).toEqual([{ login: 'ольга' }]);
    expect(await hotel.ctx.db.selectFrom('bookings').select('id').execute()).toEqual([]);

    expect(new Set(Object.values(await statesOf(admin)))).toEqual(new Set(['left']));
    expect(await statesOf(await trial.staff('admin'))).toMatchObject({ payments: 'demo', costs: 'left' });
    for (const chore of ['costs', 'kiosk', 'taxes'] as const)
      await admin.call('POST /desk/checklist', { chore, ticked: true });
    await admin.call('POST /desk/checklist', { chore: 'taxes', ticked: false });
    expect((await hotel.nobody.call('GET /hotel')).features).toContain('points');
    await saveSettings(hotel, (settings) => {
      settings.publicUrl = 'https://hotel.example.com';
      for (const level of ['silver', 'gold', 'platinum']) settings.loyalty[level].earn = 0;
    });
    expect((await hotel.nobody.call('GET /hotel')).features).not.toContain('points');
    expect(await statesOf(admin)).toMatchObject({
      costs: 'ticked',
      kiosk: 'ticked',
      taxes: 'left',
      channels: 'left',
      address: 'done',
      staff: 'done',
    });

    // Another copy brings discounts that nobody has looked at.
    expect(await copy(backup)).toBe(200);
    expect(await statesOf(admin)).toMatchObject({ costs: 'left', kiosk: 'ticked', address: 'done' });
  });

  if (database === 'postgres')
    test("two processes share their links, and one sells the other's new hotel", () =>
      withInstallation(undefined, process.env.TEST_POSTGRES_URL, async (site) => {
        const [one, other] = [await site.serve({ live: true }), await site.serve({ live: true })];
        const admin = await admit(other.nobody, tokenIn(one.stdout));
        const late = await one.nobody.refusal('POST /setup/admin', { ...OLGA, token: tokenIn(other.stdout) });
        expect(late).toMatchObject(SPENT);
        await admin.call('POST /desk/settings', { revision: 0, hotel: TEST_HOTEL });
        await expect
          .poll(async () => (await one.nobody.call('GET /hotel')).name, { timeout: 20_000 })
          .toBe('Test Hotel');
        expect(await book(await one.visitor())).toMatchObject({ status: 'confirmed' });
      }));
});

test('every cost that the guide shows starts on, and with all of them off a member pays in full and in advance', async () => {
  const hotel = await openHotel();
  const admin = await hotel.staff('admin');
  const { revision, hotel: defaults } = await admin.call('GET /desk/settings');
  const shown = costValues(defaults);
  expect(Object.values(shown.on)).not.toContain(false);
  expect(Object.values(shown.figures)).not.toContain(0);

  const on = Object.fromEntries(costsOf(defaults).map(({ id, turn }) => [id, turn === undefined]));
  const chosen = { on, figures: { ...shown.figures, bedPrice: 120_050 } };
  const saved = await admin.call('POST /desk/settings', { revision, hotel: withCosts(defaults, shown, chosen) });
  expect(costValues(saved.hotel).on).toEqual(on);
  expect(saved.hotel.extraBedPrice).toBe(1200.5);
  const member = await hotel.guest();
  expect(await member.refusal('POST /booking/newbooking', bookingRequest())).toMatchObject({ field: 'payment' });
  expect(await book(member, { payment: 'online' })).toMatchObject({ status: 'held', total: 2_000_000 });
});

test('a hotel file that is named but missing is an error, and starts no first run', () =>
  withInstallation(undefined, undefined, async (site) => {
    const missing = { status: 1, stdout: '', stderr: expect.stringContaining('hotel.yaml') };
    expect(await site.run(['serve', '--port', '0', '--hotel', 'hotel.yaml'])).toEqual(missing);
    expect(await site.run(['serve', '--port', '0'], { env: { FOYER_HOTEL: 'hotel.yaml' } })).toEqual(missing);
  }));
