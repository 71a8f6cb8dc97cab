import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { HEARTBEAT_MS } from '@contract/kiosks';
import { enrolledKiosk, expect, KIOSK_PIN, test, type FoyerApp } from '../../support/electron';
import { freePort } from '../../support/free-port';
import { enrolmentCode } from '../../support/kiosks';
import { hireStaff } from '../../support/sign-in';

const heading = (app: FoyerApp, name: string) => app.page.getByRole('heading', { name });
const isFullScreen = (app: FoyerApp) =>
  app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows().map((window) => window.isFullScreen()));

/** Moves the kiosk's clock on by heartbeats until `outcome` holds. */
function beatUntil(app: FoyerApp, outcome: () => Promise<unknown> | void) {
  return expect(async () => {
    await app.advance(HEARTBEAT_MS);
    await outcome();
  }).toPass();
}

test('a first run becomes an enrolled kiosk, which the desk sees, resets and revokes', async ({
  openHotel,
  launch,
}) => {
  const hotel = await openHotel({ settings: {} });
  const desk = await hotel.staff();
  const app = await launch(null, { flags: [] });
  const { page } = app;
  async function submit(label: string, value: string) {
    await page.getByLabel(label).fill(value);
    await page.getByLabel(label).press('Enter');
  }

  await submit('Адрес сервера', `127.0.0.1:${await freePort()}`);
  await page.getByText('Сервер не отвечает').waitFor();
  await submit('Адрес сервера', hotel.url);
  await page.getByRole('radio', { name: 'Киоск в холле' }).check();
  await page.getByRole('button', { name: 'Далее' }).click();
  await page.getByLabel('Новый PIN').fill(KIOSK_PIN);
  await page.getByLabel('PIN ещё раз').fill(KIOSK_PIN);
  await submit('Код со стойки', '00000000');
  await page.getByText('Код неверен').waitFor();
  await app.reopenedBy(async () => submit('Код со стойки', await enrolmentCode(hotel, 'Terrace')));
  await heading(app, 'Добро пожаловать').waitFor();
  await expect.poll(() => isFullScreen(app)).toEqual([true]);
  expect(await app.ask('staff:unlock', KIOSK_PIN)).toMatchObject({ isAccepted: true });

  await app.tap(app.page.getByRole('link', { name: 'Забронировать номер' }));
  await app.tap(app.page.getByRole('button', { name: 'Позвать администратора' }));
  await app.page.getByRole('dialog').getByText('Администратор вызван').waitFor();
  const [call] = await desk.call('GET /desk/calls');
  expect(call).toMatchObject({ kiosk: 'Terrace', step: 'dates' });
  await desk.call('POST /desk/calls/answer', { id: call!.id });
  await app.page.getByRole('dialog').getByText('Администратор идёт').waitFor();

  const kiosks = () => desk.call('GET /desk/kiosks');
  await beatUntil(app, async () => expect(await kiosks()).toMatchObject([{ name: 'Terrace', state: 'in_use' }]));
  const { id } = (await kiosks())[0]!;
  await desk.call('POST /desk/kiosks/reset', { id });
  await beatUntil(app, () => expect(app.logged('visit-ended')).toMatchObject([{ reason: 'desk' }]));
  await heading(app, 'Добро пожаловать').waitFor();

  await desk.call('POST /desk/kiosks/revoke', { id });
  await app.reopenedBy(() => beatUntil(app, () => expect(app.logged('revoked')).toHaveLength(1)));
  await heading(app, 'Подключение киоска').waitFor();
  await expect.poll(() => isFullScreen(app)).toEqual([true]);
  expect(app.logged('error')).toEqual([]);
});

test('a damaged settings file is kept aside and never unlocks the kiosk', async ({ openHotel, launch }) => {
  const hotel = await openHotel({ settings: {} });
  const options = await enrolledKiosk(hotel);
  const folder = options.dataDir!;
  await (await launch(null, options)).close();

  writeFileSync(join(folder, 'device.json'), '{"mode": "desk');
  const restored = await launch(null, options);
  await heading(restored, 'Добро пожаловать').waitFor();
  expect(await restored.ask('boot', null)).toMatchObject({ mode: 'kiosk', deviceName: 'Lobby' });
  await restored.close();

  for (const name of ['device.json', 'device.spare.json']) writeFileSync(join(folder, name), '\0\0\0');
  const locked = await launch(null, options);
  await locked.page.getByText('Киоск временно не работает').waitFor();
  await expect.poll(() => isFullScreen(locked)).toEqual([true]);
  await expect(locked.ask('setup:finish', { serverUrl: hotel.url, mode: 'desktop' })).rejects.toThrow('not available');
  expect(readdirSync(folder).filter((name) => name.includes('.damaged-'))).toHaveLength(3);
});

test('the nightly restart waits for the attract screen', async ({ openHotel, launch }) => {
  const hotel = await openHotel({ settings: {} });
  const app = await launch(hotel, { ...(await enrolledKiosk(hotel)), flags: ['--supervised'] });
  const desk = await hotel.staff();
  await app.tap(app.page.getByRole('link', { name: 'Забронировать номер' }));
  await app.ask('staff:unlock', KIOSK_PIN);
  await app.ask('staff:act', 'pause');
  // The hotel is on Moscow time, where 01:00 UTC is the restart time.
  await app.electron.evaluate(() => {
    const night = new Date(Date.now() + 2 * 86_400_000).setUTCHours(1, 5);
    Date.now = () => night;
  });
  for (let beats = 0; beats < 2; beats += 1) {
    hotel.advance(1);
    const heard = [{ last_seen_at: hotel.now() }];
    await beatUntil(app, async () => expect(await desk.call('GET /desk/kiosks')).toMatchObject(heard));
  }
  expect(app.logged('nightly-restart')).toEqual([]);

  const exit = new Promise((resolve) => app.electron.process().once('exit', resolve));
  await app.wipedBy(() => app.ask('visit:end', null).catch(() => undefined));
  await expect(async () => {
    await app.advance(HEARTBEAT_MS).catch(() => undefined);
    expect(app.logged('nightly-restart')).toHaveLength(1);
  }).toPass();
  expect(await exit).toBe(75);
});

test('the desktop app has a menu, remembers its window and language, hands links to the browser, and can become a desk', async ({
  openHotel,
  launch,
}) => {
  const hotel = await openHotel({ settings: {} });
  const flags = ['--mode', 'desktop'];
  const first = await launch(hotel, { flags });
  const { token } = await hotel.guest();
  await first.ask('storage:set', { key: 'language', value: 'en' });
  await first.ask('storage:set', { key: 'token', value: token });
  await first.electron.evaluate(({ BrowserWindow, shell }) => {
    BrowserWindow.getAllWindows()[0]!.setSize(900, 700);
    const opened: string[] = [];
    Object.assign(globalThis, { opened });
    shell.openExternal = async (url) => void opened.push(url);
  });
  await first.ask('link:open', 'file:///notes.txt');
  await first.ask('link:open', 'https://example.com/rules');
  await first.page.evaluate(() => open('https://example.com/map'));
  await expect
    .poll(() => first.electron.evaluate(() => Reflect.get(globalThis, 'opened')))
    .toEqual(['https://example.com/rules', 'https://example.com/map']);
  await first.page.waitForFunction(() => innerWidth === 900);
  await first.close();
  expect(first.filesHolding(token)).toEqual([]);

  const second = await launch(hotel, { flags, dataDir: first.dataDir });
  await expect(second.page.locator('html')).toHaveAttribute('lang', 'en');
  await second.page.waitForFunction(() => innerWidth === 900);
  const menu = await second.electron.evaluate(({ Menu }) => Menu.getApplicationMenu()!.items.map(({ label }) => label));
  expect(menu).toEqual(expect.arrayContaining(['File', 'Edit', 'View']));

  await second.reopenedBy(() =>
    second.electron.evaluate(({ Menu }) => void Menu.getApplicationMenu()!.getMenuItemById('setup')!.click()),
  );
  await second.page.getByRole('button', { name: 'Check the connection' }).click();
  await second.page.getByRole('radio', { name: 'Reception desk' }).check();
  await second.reopenedBy(() => second.page.getByRole('button', { name: 'Start' }).click({ noWaitAfter: true }));
  expect(await second.ask('boot', null)).toMatchObject({ mode: 'desk', stage: 'ready' });

  const { login, password } = await hireStaff(hotel, 'olga');
  await second.page.locator('[name=login]').fill(login);
  await second.page.locator('[name=password]').fill(password);
  await second.page.keyboard.press('Enter');
  await expect(second.page.getByRole('heading', { level: 1 })).toHaveText(/^(Today|Сегодня)$/);
  await second.close();
  const sessions = hotel.ctx.db.selectFrom('sessions').select('id').where('role', '=', 'reception');
  expect(await sessions.execute()).toEqual([]);
});
