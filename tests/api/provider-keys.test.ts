import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import type { ProviderId } from '@contract/providers';
import { restoreBackup } from '../../server/platform/db/backup/restore';
import { onBothDatabases, openHotel } from '../support/api';
import type { Client } from '../support/client';
import { withInstallation } from '../support/foyer-process';
import { TEST_HOTEL } from '../support/hotel';
import { saveSettings } from '../support/settings';
import { localSmsRu } from '../support/sign-in-providers';
import { openSmtp } from '../support/smtp';
import { LocalTtlock } from '../support/ttlock';
import { YooKassa } from '../support/yookassa';

const FEED = 'http://127.0.0.1:1/private-feed.ics';

async function stateOf(admin: Client, provider: ProviderId) {
  return (await admin.call('GET /desk/providers')).providers.find(({ id }) => id === provider)!;
}

onBothDatabases("providers' keys", (open) => {
  test('they work at once, are never shown or backed up, and a restore says which to enter again', async () => {
    const shop = await YooKassa.start();
    const channels = [{ name: 'Flats', listings: [{ id: 'flat', category: 'single', url: FEED }] }];
    const hotel = await open({ sandbox: false, settings: { channels } });
    const admin = await hotel.staff('admin');
    const values = { ...shop.env, YOOKASSA_SECRET_KEY: ' test_secret\u200b\n' };
    await admin.call('POST /desk/providers', { provider: 'payments', values });
    expect(hotel.ctx.providers.payments).not.toBeNull();
    await saveSettings(hotel, (settings) => void (settings.name = 'Renamed'));
    expect(await admin.call('POST /desk/providers/try', { provider: 'payments' })).toEqual({
      outcome: 'works',
      notes: [expect.stringContaining('test shop')],
    });

    const download = (client: Client) =>
      fetch(`${hotel.url}/api/desk/backup`, { method: 'POST', headers: client.headers });
    expect((await download(await hotel.staff())).status).toBe(403);
    const backup = Buffer.from(await (await download(admin)).arrayBuffer());
    expect(await admin.call('GET /desk/backup/last')).toEqual({ at: hotel.now(), who: 'admin' });
    await expect.poll(() => readdirSync(hotel.dataDir).join()).not.toContain('download');
    const replies = [
      await admin.call('GET /desk/providers'),
      await admin.call('GET /desk/settings'),
      await admin.call('GET /desk/settings/history', {}),
    ];
    expect(JSON.stringify([replies, hotel.logLines, gunzipSync(backup).toString()])).not.toMatch(
      /test_secret|private-feed/,
    );

    await hotel.stop();
    writeFileSync(join(hotel.folder, 'backup.gz'), backup);
    await restoreBackup(join(hotel.folder, 'backup.gz'), hotel.dataDir, hotel.env.DATABASE_URL);
    await hotel.start('none');
    expect(hotel.server.notices.join()).toContain('the keys of YooKassa; the calendar addresses of Flats');
    expect(hotel.ctx.providers.payments).toBeNull();
    expect(await admin.call('GET /desk/providers')).toMatchObject({ lost_feeds: ['Flats'] });
    expect((await admin.call('GET /desk/settings')).lost_listings).toHaveLength(1);
    expect(await admin.call('GET /desk/attention')).toMatchObject({ lost_keys: ['YooKassa'] });
    expect(await stateOf(admin, 'payments')).toMatchObject({
      state: 'lost',
      keys: [{ value: '100500' }, { is_set: false }, {}],
    });
    await admin.call('POST /desk/providers', { provider: 'payments', values: { YOOKASSA_SECRET_KEY: 'test_secret' } });
    expect(await stateOf(admin, 'payments')).toMatchObject({ state: 'on' });
    await hotel.start({ channels });
    expect(await admin.call('GET /desk/providers')).toMatchObject({ lost_feeds: [] });
    expect((await admin.call('GET /desk/settings')).lost_listings).toBeUndefined();
  });
});

test('a secret never follows its provider to another address, and the environment wins', async () => {
  const [shop, stranger, calls] = [await YooKassa.start(), await YooKassa.start(), await localSmsRu()];
  const hotel = await openHotel({ sandbox: false, env: calls.env });
  const admin = await hotel.staff('admin');
  await admin.call('POST /desk/providers', { provider: 'payments', values: shop.env });
  const moved = { provider: 'payments', values: { YOOKASSA_API_URL: stranger.env.YOOKASSA_API_URL! } } as const;
  expect(await admin.refusal('POST /desk/providers/try', moved)).toMatchObject({ field: 'YOOKASSA_SECRET_KEY' });
  await admin.call('POST /desk/providers', moved);
  expect(await stateOf(admin, 'payments')).toMatchObject({ state: 'lost' });
  expect([hotel.ctx.providers.payments, stranger.requests]).toEqual([null, []]);

  const refusedAt = async (provider: string, values: object) =>
    (await admin.refusal('POST /desk/providers', { provider, values })).field;
  expect(await refusedAt('payments', { YOOKASSA_API_URL: 'http://shop.example' })).toBe('YOOKASSA_API_URL');
  expect(await refusedAt('payments', { DATABASE_URL: 'x' })).toBe('DATABASE_URL');
  expect(await refusedAt('calls', { SMSRU_API_ID: 'other' })).toBe('SMSRU_API_ID');
  expect(await refusedAt('calls', { SMSRU_URL: stranger.env.YOOKASSA_API_URL })).toBe('SMSRU_URL');
  expect(await refusedAt('mail', { SMTP_HOST: 'smtp.example.com' })).toBe('MAIL_FROM');
  expect(await stateOf(admin, 'calls')).toMatchObject({ state: 'on', keys: [{ value: null, is_fixed: true }, {}, {}] });

  await admin.call('POST /desk/providers/remove', { provider: 'payments' });
  expect(await stateOf(admin, 'payments')).toMatchObject({ state: 'off' });
});

test('a try tells working keys from wrong ones and from silence, and stores nothing', async () => {
  const [shop, calls, smtp, locks] = [
    await YooKassa.start(),
    await localSmsRu(),
    await openSmtp(),
    await LocalTtlock.open([]),
  ];
  onTestFinished(() => locks.close());
  const hotel = await openHotel({ sandbox: false });
  const admin = await hotel.staff('admin');
  locks.now = hotel.now;
  const mail = {
    SMTP_HOST: '127.0.0.1',
    SMTP_PORT: new URL(smtp.env.SMTP_URL!).port,
    SMTP_USER: 'hotel',
    SMTP_PASSWORD: 'p@ss/word',
    MAIL_FROM: 'booking@hotel.example',
  };
  const nowhere = 'http://127.0.0.1:1';
  const cases = [
    ['payments', shop.env, { YOOKASSA_SECRET_KEY: 'wrong' }, { YOOKASSA_API_URL: nowhere }],
    ['calls', calls.env, { SMSRU_API_ID: 'wrong' }, { SMSRU_URL: nowhere }],
    ['mail', mail, { SMTP_PASSWORD: 'wrong' }, { SMTP_PORT: '1' }],
    ['locks', locks.env, { TTLOCK_PASSWORD: 'wrong' }, { TTLOCK_URL: nowhere }],
  ] as const;
  for (const [provider, right, wrong, silent] of cases) {
    const outcomes = [];
    for (const change of [{}, wrong, silent])
      outcomes.push(
        (await admin.call('POST /desk/providers/try', { provider, values: { ...right, ...change } as {} })).outcome,
      );
    expect([provider, ...outcomes, (await stateOf(admin, provider)).state]).toEqual([
      provider,
      'works',
      'refused',
      'away',
      'off',
    ]);
  }
});

test('a trial takes no real keys, and a sign-in network waits for the public address', async () => {
  const vk = { provider: 'vk', values: { VK_CLIENT_ID: 'app' } } as const;
  const trial = await (await openHotel()).staff('admin');
  expect(await trial.refusal('POST /desk/providers', vk)).toMatchObject({ code: 'demo_provider' });

  const hotel = await openHotel({ sandbox: false });
  const admin = await hotel.staff('admin');
  await admin.call('POST /desk/providers', vk);
  expect([hotel.ctx.providers.social, (await stateOf(admin, 'vk')).needs]).toEqual([
    null,
    [expect.stringContaining('public address')],
  ]);
  await saveSettings(hotel, (settings) => void (settings.publicUrl = 'https://hotel.example'));
  expect(hotel.ctx.providers.social).toHaveProperty('vk');
});

test('foyer check --online tries each key', async () => {
  const [shop, calls] = [await YooKassa.start(), await localSmsRu()];
  const env = { ...shop.env, ...calls.env, SMSRU_API_ID: 'wrong' };
  const { status, stdout } = await withInstallation(TEST_HOTEL, undefined, (site) =>
    site.run(['check', '--online'], { env }),
  );
  expect([status, stdout]).toEqual([
    1,
    expect.stringMatching(/YooKassa: the keys work[^]*sms.ru: the keys were refused/),
  ]);
});
