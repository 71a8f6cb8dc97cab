import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { IDLE_COUNTDOWN_MS, IDLE_LIMIT_MS } from '@contract/idle';
import { HEARTBEAT_MS } from '@contract/kiosks';
import { findElectron, findOnPath } from '../../../build/scripts/programs.mjs';
import { hasOpenSsl, issue, secureSite, THIS_MACHINE } from '../../support/certificates';
import { electronArguments, enrolledKiosk, expect, KIOSK_PIN, test, type FoyerApp } from '../../support/electron';
import { beatUntil, finishEnrolment, reachEnrolment } from '../../support/enrol-by-touch';
import { freePort } from '../../support/free-port';
import { enrolmentCode } from '../../support/kiosks';
import { saveSettings } from '../../support/settings';
import { hireStaff } from '../../support/sign-in';

const heading = (app: FoyerApp, name: string) => app.page.getByRole('heading', { name });
const isFullScreen = (app: FoyerApp) =>
  app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows().map((window) => window.isFullScreen()));

/** A web server that is not Foyer. It redirects for good, until `status` is changed. */
async function otherSite(location: string) {
  const site = { status: 301, url: '', close: () => void server.close() };
  const server = createServer((_request, response) => response.writeHead(site.status, { location }).end('<p>Hello'));
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  site.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return site;
}

test('a first run becomes an enrolled kiosk by touch, which the desk sees, resets and revokes', async ({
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

  await app.openStaffSetup();
  await submit('Адрес сервера', `127.0.0.1:${await freePort()}`);
  await page.getByText('Сервер не отвечает').waitFor();
  const site = await otherSite(`${hotel.url}/api/app/settings`);
  expect(await app.ask('setup:check', site.url)).toMatchObject({ problem: 'redirected' });
  site.status = 200;
  expect(await app.ask('setup:check', site.url)).toMatchObject({ problem: 'not_foyer' });
  site.status = 502;
  expect(await app.ask('setup:check', site.url)).toMatchObject({ problem: 'server_fault' });
  site.close();
  expect(await app.ask('setup:check', hotel.url.replace('http:', 'https:'))).toMatchObject({ problem: 'no_https' });
  if (hasOpenSsl) {
    const selfSigned = await secureSite(issue('Hotel', THIS_MACHINE));
    expect(await app.ask('setup:check', selfSigned.url)).toMatchObject({ problem: 'bad_certificate' });
    selfSigned.close();
  }

  await page.getByLabel('Адрес сервера').clear();
  await reachEnrolment(app, hotel.url, '7391');
  await submit('Код со стойки', '0000 0000');
  await page.getByText('Код неверен').waitFor();
  await expect(page.getByLabel('Код со стойки')).toHaveValue('00000000');

  // A folder in the file's place stops even root from writing it.
  const code = await enrolmentCode(hotel, 'Terrace');
  const file = join(app.dataDir, 'device.json');
  rmSync(file);
  mkdirSync(file);
  const setup = { serverUrl: hotel.url, mode: 'kiosk', code, pin: '7391' } as const;
  expect(await app.ask('setup:finish', setup)).toBe('cannot_save');
  rmSync(file, { recursive: true });
  await page.getByLabel('Код со стойки').clear();
  await finishEnrolment(app, code);
  await heading(app, 'Добро пожаловать').waitFor();
  await expect.poll(() => isFullScreen(app)).toEqual([true]);
  expect(await app.ask('staff:unlock', '7391')).toMatchObject({ isAccepted: true });

  await saveSettings(hotel, (settings) => void (settings.name = 'Renamed'));
  await expect(app.page.getByText('Renamed')).toBeVisible();

  // To the kiosk, this is a server that was started on the wrong data.
  const { db } = hotel.ctx;
  const known = await db.selectFrom('devices').select('token_hash').executeTakeFirstOrThrow();
  await db.updateTable('devices').set({ token_hash: 'unknown' }).execute();
  await beatUntil(app, () => expect(app.logged('server-away').at(-1)).toMatchObject({ cause: 'not_enrolled' }));
  await db.updateTable('devices').set(known).execute();
  await beatUntil(app, () => expect(app.logged('server-back')).not.toEqual([]));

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

  // Its socket is known as the kiosk's, and so is not counted with the lobby's Wi-Fi.
  await expect.poll(() => hotel.ctx.live.io.sockets.adapter.rooms.has(`device:${id}`)).toBe(true);
  // A revoked kiosk lets the guest who is at it finish.
  await app.tap(app.page.getByRole('link', { name: 'Забронировать номер' }));
  await desk.call('POST /desk/kiosks/revoke', { id });
  await beatUntil(app, () => expect(app.logged('revoked')).toHaveLength(1));
  await app.reopenedBy(() => app.leaveAlone().catch(() => undefined));
  expect(app.logged('visit-ended')).toMatchObject([{ reason: 'desk' }, { reason: 'idle' }]);
  await heading(app, 'Подключение киоска').waitFor();
  await app.page.getByText(`Сервер: ${hotel.url}`).waitFor();
  await expect.poll(() => isFullScreen(app)).toEqual([true]);
  expect(app.logged('error')).toEqual([]);
});

test("a kiosk's Settings close by themselves, and change nothing without the PIN", async ({ openHotel, launch }) => {
  const hotel = await openHotel({ settings: {} });
  const app = await launch(hotel, await enrolledKiosk(hotel));
  async function openSettings() {
    await heading(app, 'Добро пожаловать').waitFor();
    await app.ask('staff:unlock', KIOSK_PIN);
    await app.reopenedBy(() => app.ask('staff:act', 'setup').catch(() => undefined));
    await heading(app, 'Настройка Foyer').waitFor();
  }
  await openSettings();
  await app.reopenedBy(() => app.advance(IDLE_LIMIT_MS + IDLE_COUNTDOWN_MS));

  await openSettings();
  const { page } = app;
  const elsewhere = { serverUrl: 'http://127.0.0.1:1', mode: 'kiosk', code: '1', pin: '0000' } as const;
  expect(await app.ask('setup:finish', elsewhere)).toBe('needs_pin');
  await hotel.ctx.db.updateTable('devices').set({ token_hash: 'unknown' }).execute();
  await page.getByLabel('Адрес сервера').fill(hotel.url.replace('127.0.0.1', 'localhost'));
  await page.getByLabel('Адрес сервера').press('Enter');
  await expect(page.getByRole('alert')).toContainText(`--server ${hotel.url}`);
  await page.getByRole('button', { name: 'Назад' }).click();
  await page.getByLabel('Адрес сервера').fill(hotel.url);
  await page.getByLabel('Адрес сервера').press('Enter');
  await page.getByText('Сервер не узнаёт этот киоск').waitFor();
  await page.getByRole('radio', { name: 'Личный компьютер' }).check();
  await page.getByRole('button', { name: 'Начать работу' }).click();
  const pin = page.getByRole('dialog', { name: 'Введите нынешний PIN' }).getByLabel('PIN-код');
  await pin.fill(KIOSK_PIN);
  expect(readFileSync(join(app.dataDir, 'device.json'), 'utf8')).toContain('Lobby');
  await app.reopenedBy(() => pin.press('Enter').catch(() => undefined));
  expect(await app.ask('boot', null)).toMatchObject({ mode: 'desktop', fixed: { serverUrl: hotel.url } });
});

test('a start that cannot work says why: a flag that names another site, or a folder that cannot be written', async ({
  launch,
}) => {
  const site = await otherSite('/');
  site.status = 200;
  const app = await launch(site, { flags: ['--mode', 'kiosk'] });
  await expect(app.page.getByRole('alert')).toHaveText(`По адресу ${site.url} нет сервера Foyer`);
  await app.page.getByText('Адрес задан ключом --server').waitFor();
  const setup = { serverUrl: site.url, mode: 'kiosk', code: '49332162', pin: '7391' } as const;
  expect(await app.ask('setup:finish', setup)).toBe('not_foyer');
  site.close();

  if (process.platform === 'win32') return;
  const folder = join(app.dataDir, 'read-only');
  mkdirSync(folder, { mode: 0o555 });
  // Root may write anywhere, unless it gives that right up.
  const humbly = process.getuid?.() === 0 ? ['setpriv', '--bounding-set=-dac_override', '--inh-caps=-all'] : [];
  const [program, ...args] = [...humbly, findElectron()!, ...electronArguments(folder, [])];
  const unstarted = spawn(program, args);
  let said = '';
  unstarted.stderr.on('data', (text) => (said += text));
  try {
    await expect.poll(() => said).toContain(`The data folder cannot be written.\n\n${folder}`);
  } finally {
    unstarted.kill('SIGKILL');
  }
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
  const zoomOf = (app: FoyerApp) =>
    app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!.webContents.getZoomLevel());

  await first.strike('control+=', 'control+=');
  await expect.poll(() => zoomOf(first)).toBe(1);
  const placeOf = (app: FoyerApp) =>
    app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!.getBounds());
  const place = await placeOf(first);
  // Only the system's own wheel zooms, so it takes a program that turns it.
  if (findOnPath('xdotool')) {
    const turn = (button: number) =>
      execFileSync(
        'xdotool',
        `mousemove ${place.x + 400} ${place.y + 300} keydown ctrl click ${button} keyup ctrl`.split(' '),
      );
    turn(4);
    await expect.poll(() => zoomOf(first)).toBe(1.5);
    turn(5);
    await expect.poll(() => zoomOf(first)).toBe(1);
  }
  await first.page.evaluate(() => history.pushState(null, '', '#next'));
  await first.strike('alt+Left');
  await first.page.waitForFunction(() => location.hash === '');
  await Promise.all([first.page.waitForEvent('load'), first.strike('F5')]);
  await first.ask('storage:set', { key: 'desk-muted', value: '1' });
  await first.ask('storage:set', { key: 'token', value: token });

  const exit = once(first.electron.process(), 'exit');
  first.electron.process().kill('SIGTERM');
  expect((await exit)[0]).toBe(0);
  expect(first.filesHolding(token)).toEqual([]);

  const second = await launch(hotel, { flags, dataDir: first.dataDir, env: { TEST_KEYRING: '1' } });
  await expect(second.page.locator('html')).toHaveAttribute('lang', 'en');

  await expect.poll(() => zoomOf(second)).toBe(1);
  await expect.poll(() => placeOf(second)).toEqual(place);
  await second.strike('control+0');
  await second.page.waitForFunction(() => innerWidth === 900);
  const menu = await second.electron.evaluate(({ Menu }) => Menu.getApplicationMenu()!.items.map(({ label }) => label));
  expect(menu).toEqual(expect.arrayContaining(['File', 'Edit', 'View']));

  const { login, password } = await hireStaff(hotel, 'olga');
  async function signIn() {
    await second.page.locator('[name=login]').fill(login);
    await second.page.locator('[name=password]').fill(password);
    await second.page.keyboard.press('Enter');
    await expect(second.page.getByRole('heading', { level: 1 })).toHaveText(/^(Today|Сегодня)$/);
  }
  const openSetup = () =>
    second.electron.evaluate(({ Menu }) => void Menu.getApplicationMenu()!.getMenuItemById('setup')!.click());
  const sessions = hotel.ctx.db.selectFrom('sessions').select('id').where('role', '=', 'reception');
  await second.page.getByRole('heading', { level: 1 }).waitFor();
  await second.page.goto('app://foyer/desk');
  await signIn();
  const { pages } = JSON.parse(readFileSync(join(second.dataDir, 'preferences.json'), 'utf8'));
  expect([pages.stored.token, pages.stored['desk-muted']]).toEqual([undefined, '1']);

  const wizard = second.page.getByRole('dialog', { name: /Set up Foyer|Настройка Foyer/ });
  await openSetup();
  await wizard.getByRole('button', { name: /Cancel|Отмен/ }).click();
  await expect(wizard).toBeHidden();
  expect(await sessions.execute()).toHaveLength(1);

  await openSetup();
  await wizard.waitFor();
  await second.page.evaluate(() =>
    localStorage.setItem('desk-activity', `${localStorage.getItem('desk-activity')!.split(' ')[0]} 0`),
  );
  const lock = second.page.getByRole('dialog', { name: /The desk is locked|Экран заблокирован/ });
  await lock.waitFor();
  const isOffered = () =>
    second.electron.evaluate(({ Menu }) =>
      ['setup', 'print'].map((id) => Menu.getApplicationMenu()!.getMenuItemById(id)!.enabled),
    );
  await expect.poll(isOffered).toEqual([false, false]);
  await expect(second.ask('setup:finish', { serverUrl: hotel.url, mode: 'desk' })).rejects.toThrow('not available');
  await lock.locator('input').fill(password);
  await second.page.keyboard.press('Enter');
  await expect.poll(isOffered).toEqual([true, true]);
  await expect(wizard).toBeHidden();

  await openSetup();
  await second.page.getByRole('button', { name: /Check the connection|Проверить связь/ }).click();
  await second.page.getByRole('radio', { name: /Reception desk|Стойка регистрации/ }).check();
  await expect(wizard.getByRole('alert')).toContainText('--mode desktop');
  await second.reopenedBy(() =>
    wizard.getByRole('button', { name: /Start|Начать работу/ }).click({ noWaitAfter: true }),
  );
  expect(await second.ask('boot', null)).toMatchObject({ mode: 'desk', stage: 'ready' });
  await expect.poll(() => sessions.execute()).toEqual([]);

  await signIn();
  await second.close();
  expect(await sessions.execute()).toEqual([]);
});
