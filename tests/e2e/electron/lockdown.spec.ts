import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { MINUTE_MS } from '@contract/dates';
import { STAFF_PAUSE_MS } from '@contract/idle';
import { hotelLink } from '@contract/hotel-link';
import { findElectron } from '../../../build/scripts/programs.mjs';
import { keyboardOf, tapKeys } from '../../support/browser';
import { electronArguments, enrolledKiosk, expect, KIOSK_PIN, test, type FoyerApp } from '../../support/electron';

const welcome = (app: FoyerApp) => app.page.getByRole('heading', { name: 'Добро пожаловать' });

test('keys, links and pickers lead nowhere out of the kiosk', async ({ openHotel, launch }) => {
  const hotel = await openHotel({ settings: {} });
  const app = await launch(hotel, await enrolledKiosk(hotel));
  const { page } = app;
  await welcome(app).waitFor();
  await page.evaluate(() => {
    const heard: string[] = [];
    Object.assign(window, { heard });
    addEventListener('keydown', ({ code }) => heard.push(code));
  });

  const escapes = [
    'F11',
    'F12',
    'Escape',
    'F5',
    'Alt',
    'control+shift+I',
    'control+R',
    'control+W',
    'control+=',
    'alt+F4',
  ];
  await app.strike(...escapes, 'Z');
  await page.waitForFunction('heard.includes("KeyZ")');
  expect(await page.evaluate('heard.filter((code) => !code.startsWith("Alt"))')).toEqual(['Escape', 'KeyZ']);

  const attempts = await app.inside(
    'window',
    `(async () => {
      let isPrinting = false;
      addEventListener('beforeprint', () => (isPrinting = true));
      print();
      Object.assign(document.createElement('a'), { href: 'data:,x', download: 'x.txt' }).click();
      location.href = '${hotel.url}/api/health';
      return {
        isPrinting,
        popup: open('${hotel.url}') !== null,
        notifications: await Notification.requestPermission(),
        node: typeof require + typeof process,
        bridge: Object.keys(foyer),
        link: await foyer.ask('link:open', '${hotel.url}').catch(() => 'refused'),
        quit: await foyer.ask('staff:act', 'quit').catch(() => 'refused'),
        setup: await foyer.ask('setup:finish', { serverUrl: '${hotel.url}', mode: 'desktop' }).catch(() => 'refused'),
        inlineScript: document.head.appendChild(Object.assign(document.createElement('script'), { text: 'ran = 1' })) && 'ran' in window,
      };
    })()`,
  );
  expect(attempts).toEqual({
    isPrinting: false,
    popup: false,
    notifications: 'denied',
    node: 'undefinedundefined',
    bridge: ['ask', 'listen'],
    link: 'refused',
    quit: 'refused',
    setup: 'refused',
    inlineScript: false,
  });

  const picker = app.electron.evaluate(({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0]!;
    const caught = new Promise((resolve) =>
      webContents.debugger.on('message', (_event, method) => method === 'Page.fileChooserOpened' && resolve('caught')),
    );
    void webContents.executeJavaScript(
      `Object.assign(document.createElement('input'), { type: 'file' }).click()`,
      true,
    );
    return caught;
  });
  expect(await picker).toBe('caught');

  const [before, link] = [await app.ask('boot', null), hotelLink('http://127.0.0.1:1')];
  const second = spawn(findElectron()!, electronArguments(app.dataDir, [link]), { stdio: 'ignore' });
  expect((await once(second, 'exit'))[0]).toBe(0);
  await expect(app.ask('hotel:take', 'http://127.0.0.1:1')).rejects.toThrow('not available');
  expect(await app.ask('boot', null)).toMatchObject({ mode: 'kiosk', serverUrl: before.serverUrl });

  const state = await app.electron.evaluate(({ BrowserWindow, Menu, powerSaveBlocker }) => {
    const [window, ...others] = BrowserWindow.getAllWindows();
    window!.close();
    window!.webContents.openDevTools();
    return {
      others: others.length,
      isFullScreen: window!.isFullScreen(),
      hasTools: window!.webContents.isDevToolsOpened(),
      zoom: window!.webContents.getZoomFactor(),
      menu: Menu.getApplicationMenu(),
      staysAwake: powerSaveBlocker.isStarted(0),
    };
  });
  expect(state).toEqual({ others: 0, isFullScreen: true, hasTools: false, zoom: 1, menu: null, staysAwake: true });
  expect(await app.inside('window', '[location.href, "heard" in window]')).toEqual(['app://foyer/', true]);

  await app.electron.evaluate(async ({ BrowserWindow }) => {
    const window = BrowserWindow.getAllWindows()[0]!;
    // With no window manager nothing can be minimised, and no event comes.
    await new Promise((resolve) => {
      window.once('minimize', () => resolve(null)).minimize();
      setTimeout(resolve, 2000);
    });
  });
  await expect
    .poll(() => app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!.isMinimized()))
    .toBe(false);
});

test('the hidden gesture and the PIN pause the idle reset, and guessing locks the PIN', async ({
  openHotel,
  launch,
}) => {
  const hotel = await openHotel({ settings: {} });
  const app = await launch(hotel, await enrolledKiosk(hotel));
  const { page } = app;
  const dialog = page.getByRole('dialog', { name: 'Для сотрудников' });
  async function enterPin(pin: string) {
    await expect(dialog.getByLabel('PIN-код')).toHaveValue('');
    await tapKeys(page, pin);
    await keyboardOf(page).getByRole('button', { name: 'Ввод' }).click();
  }
  await welcome(app).waitFor();

  const screen = await page.context().newCDPSession(page);
  await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: 8, y: 8 }] });
  await keyboardOf(page).waitFor();
  await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await enterPin('0000');
  await expect(dialog.getByRole('alert')).toHaveText('Неверный PIN-код');
  await enterPin(KIOSK_PIN);
  await expect(dialog).toContainText('Lobby');
  await dialog.getByRole('button', { name: /Отключить автосброс/ }).click();

  await dialog.waitFor({ state: 'hidden' });
  await page.keyboard.press('Control+Alt+KeyS');
  await enterPin(KIOSK_PIN);
  await expect(dialog).toContainText('Lobby');
  await app.advance(2 * MINUTE_MS);
  await expect(dialog).toBeHidden();

  const banner = page.getByText('Автосброс на паузе');
  await banner.waitFor();
  await app.advance(STAFF_PAUSE_MS - 2 * MINUTE_MS - 1);
  await expect(app.ask('staff:act', 'quit')).rejects.toThrow('needs the staff PIN');
  await expect(banner).toBeVisible();
  await app.advance(1);
  await expect(banner).toBeHidden();
  await app.leaveAlone();
  expect(app.logged('visit-ended')).toHaveLength(1);

  await welcome(app).waitFor();
  for (let tries = 0; tries < 5; tries += 1) await app.ask('staff:unlock', '1111');
  await page.keyboard.press('Control+Alt+KeyS');
  await enterPin(KIOSK_PIN);
  await expect(dialog.getByRole('alert')).toContainText('Слишком много попыток');
  expect(app.filesHolding(KIOSK_PIN)).toEqual([]);
});

test('Esc quits the demo', async ({ openHotel, launch }) => {
  const app = await launch(await openHotel({ settings: {} }));
  await welcome(app).waitFor();
  await Promise.all([app.electron.waitForEvent('close'), app.strike('Escape').catch(() => undefined)]);
  expect(app.logged('quit')).toMatchObject([{ exitCode: 0 }]);
});
