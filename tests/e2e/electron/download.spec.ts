import { spawn } from 'node:child_process';
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import { join } from 'node:path';
import type { Menu, MenuItem } from 'electron';
import { hotelLink } from '@contract/hotel-link';
import { findElectron } from '../../../build/scripts/programs.mjs';
import { electronArguments, expect, test, type FoyerApp } from '../../support/electron';
import { freePort } from '../../support/free-port';

const STAFF_WORDS = /сервер|сто[йе]к|киоск|\b(server|desk|kiosk)s?\b/i;

const button = (app: FoyerApp, name: string) => app.page.getByRole('button', { name, exact: true });
const dialog = (app: FoyerApp) => app.page.getByRole('dialog');
const settingsOf = (app: FoyerApp) => JSON.parse(readFileSync(join(app.dataDir, 'device.json'), 'utf8'));

const choose = (app: FoyerApp, id: string) =>
  app.electron.evaluate(({ Menu }, item) => void Menu.getApplicationMenu()!.getMenuItemById(item)!.click(), id);

/** As macOS gives a link. */
const openUrl = (app: FoyerApp, link: string) =>
  app.electron.evaluate((electron, url) => void electron.app.emit('open-url', { preventDefault() {} }, url), link);

/** As Windows and Linux give a link to an app that is running. */
const startAgain = (app: FoyerApp, link: string) =>
  once(spawn(findElectron()!, electronArguments(app.dataDir, [link]), { stdio: 'ignore' }), 'exit');

async function expectGuestsWords(app: FoyerApp) {
  const menu = await app.electron.evaluate((electron) => {
    const labels = (items: MenuItem[]): string[] =>
      items.flatMap(({ label, submenu }) => [label, ...labels(submenu?.items ?? [])]);
    return labels(electron.Menu.getApplicationMenu()!.items).join('\n');
  });
  expect(`${menu}\n${await app.page.locator('body').ariaSnapshot()}`.replace(/\/url: .*/g, '')).not.toMatch(
    STAFF_WORDS,
  );
}

/** Right-clicks, and reads the menu where it would have popped up. */
async function contextMenuAt(app: FoyerApp, selector: string) {
  await app.electron.evaluate((electron) => {
    Reflect.deleteProperty(globalThis, 'popped');
    electron.Menu.prototype.popup = function (this: Menu) {
      Object.assign(globalThis, { popped: this });
    };
  });
  await app.page.locator(selector).first().click({ button: 'right' });
  const offered = () =>
    app.electron.evaluate(() =>
      (Reflect.get(globalThis, 'popped') as Menu | undefined)?.items.flatMap(({ label, enabled }) =>
        label && enabled ? label : [],
      ),
    );
  await expect.poll(offered).toBeDefined();
  return offered();
}

test("a guest's app takes its hotel from a link, works as a desktop app, and changes hotels only when told to", async ({
  openHotel,
  launch,
}) => {
  const pines = await openHotel({
    settings: { name: { ru: 'Сосны', en: 'The Pines' }, address: { ru: 'Лесная, 1', en: '1 Forest Road' } },
  });
  const lake = await openHotel({ settings: { name: { ru: 'Озеро', en: 'The Lake' }, address: 'Береговая, 2' } });
  const app = await launch(null, { flags: [hotelLink(pines.url)], env: { LANGUAGE: 'en_GB', TEST_KEYRING: '1' } });

  await test.step('the first start asks about the link, in the system’s language', async () => {
    await expect(dialog(app)).toContainText(`The Pines1 Forest Road${new URL(pines.url).host}`);
    await expectGuestsWords(app);
    await button(app, 'Cancel').click();
    await app.page.getByRole('heading', { name: 'Find your hotel' }).waitFor();
    expect(await app.ask('boot', null)).toMatchObject({ stage: 'setup', serverUrl: '' });
    await expectGuestsWords(app);
    await app.openStaffSetup();
    await app.reopenedBy(() => button(app, 'Cancel').click({ noWaitAfter: true }));
  });

  await test.step('an address can be typed instead', async () => {
    const address = app.page.getByLabel('The hotel’s web address');
    await address.fill(`127.0.0.1:${await freePort()}`);
    await address.press('Enter');
    await app.page.getByText('The hotel is not responding').waitFor();
    await expectGuestsWords(app);
    await address.fill(`${pines.url}/download`);
    await address.press('Enter');
    await app.reopenedBy(() => button(app, 'Open this hotel').click({ noWaitAfter: true }));
    await expect(app.page).toHaveTitle(/The Pines/);
    expect(settingsOf(app)).toMatchObject({ mode: 'desktop', serverUrl: pines.url });
  });

  await test.step('Find counts what is shown, and steps through it', async () => {
    const { page } = app;
    await page.goto('app://foyer/privacyPolicyEn');
    await page.getByRole('heading', { name: /Cookies/ }).waitFor();
    const total = (await page.locator('body').innerText()).match(/data/gi)!.length;
    expect(total).toBeGreaterThan(2);
    await app.strike('control+f');
    const field = page.getByLabel('Find on this page');
    await expect(field).toBeFocused();
    await page.keyboard.type('DATA');
    const count = page.locator('search output');
    await expect(count).toHaveText(`1 of ${total}`);
    await field.press('Enter');
    await button(app, 'Next').click();
    await expect(count).toHaveText(`3 of ${total}`);
    for (const at of [2, 1, total]) {
      await app.strike('shift+F3');
      await expect(count).toHaveText(`${at} of ${total}`);
    }
    const current = () =>
      page.evaluate(() =>
        [...(CSS.highlights.get('found-current') ?? [])].map((range) => {
          const { top, bottom } = (range as Range).getBoundingClientRect();
          return [(range as Range).toString().toLowerCase(), top > 0 && bottom < innerHeight];
        }),
      );
    await expect.poll(current).toEqual([['data', true]]);
    await field.fill('no such words');
    await expect(count).toHaveText('No matches');
    await field.fill('data');
    expect(await contextMenuAt(app, 'search input')).toContain('Select All');
    await field.press('Escape');
    await expect(field).toBeHidden();
    expect(await current()).toEqual([]);
  });

  await test.step('a right click leads back', async () => {
    expect(await contextMenuAt(app, 'h1')).toEqual(['Back', 'Reload']);
    await app.electron.evaluate(() => void (Reflect.get(globalThis, 'popped') as Menu).items[0]!.click());
    await expect(app.page).not.toHaveURL(/privacyPolicy/);
    await app.page.getByRole('heading', { level: 1 }).waitFor();
  });

  await test.step('Check for Updates says what the hotel has published', async () => {
    await choose(app, 'updates');
    await expect(dialog(app)).toContainText('publishes no updates');
    mkdirSync(join(pines.dataDir, 'downloads'));
    for (const kind of ['exe', 'dmg', 'deb'])
      writeFileSync(join(pines.dataDir, 'downloads', `Foyer-99.0.0.${kind}`), 'installer');
    await choose(app, 'updates');
    await expect(dialog(app)).toContainText('Version 99.0.0 is out');
    await expectGuestsWords(app);
    await app.page.keyboard.press('Escape');
  });

  await test.step('the menu asks for another hotel', async () => {
    await choose(app, 'hotel');
    await expect(dialog(app).getByLabel('The hotel’s web address')).toBeFocused();
    await expectGuestsWords(app);
    await app.page.keyboard.press('Escape');
  });

  const { token } = await pines.guest();
  await app.ask('storage:set', { key: 'token', value: token });
  await app.ask('storage:set', { key: 'language', value: 'ru' });
  await app.page.reload();
  await app.page.getByText('Анна').first().waitFor();
  const sessions = () => pines.ctx.db.selectFrom('sessions').select('id').where('role', '=', 'guest').execute();

  await test.step('a malformed link, and one that is declined, change nothing', async () => {
    const before = settingsOf(app);
    await openUrl(app, 'foyer://hotel?address=nowhere');
    await expect(dialog(app)).toContainText('Ссылка повреждена');
    await expectGuestsWords(app);
    await openUrl(app, hotelLink(lake.url));
    await expect(dialog(app)).toContainText('ОзероБереговая, 2');
    await expectGuestsWords(app);
    await button(app, 'Отмена').click();
    await openUrl(app, hotelLink(pines.url));
    expect(await app.ask('hotel:invitation', null)).toBeNull();
    expect(settingsOf(app)).toEqual(before);
    expect(await sessions()).toHaveLength(1);
  });

  await test.step('the former hotel’s session ends, and never reaches the new one', async () => {
    const heard: string[] = [];
    function listen(message: unknown) {
      const { url, headers } = (message as { request: IncomingMessage }).request;
      if (headers.host === new URL(lake.url).host) heard.push(JSON.stringify([url, headers]));
    }
    subscribe('http.server.request.start', listen);
    await startAgain(app, hotelLink(lake.url));
    await app.reopenedBy(() => button(app, 'Открыть отель').click({ noWaitAfter: true }));
    await expect(app.page).toHaveTitle(/Озеро/);
    expect((await app.ask('boot', null)).stored.token).toBeUndefined();
    await expect.poll(sessions).toEqual([]);
    unsubscribe('http.server.request.start', listen);
    expect(heard.join()).toContain('/api/hotel');
    expect(heard.join()).not.toContain(token);
    const preferences = JSON.parse(readFileSync(join(app.dataDir, 'preferences.json'), 'utf8'));
    expect(preferences).toMatchObject({ updatesFrom: pines.url, pages: { serverUrl: lake.url } });
  });

  await test.step('with the hotel away, the notice and the update check say so', async () => {
    await lake.stop();
    await app.page.reload();
    await app.page.getByText('Нет связи с отелем').waitFor();
    await choose(app, 'updates');
    await expect(dialog(app)).toContainText('Проверить не удалось');
    await expectGuestsWords(app);
    await app.page.keyboard.press('Escape');
  });

  await test.step('a desk ignores links', async () => {
    await choose(app, 'setup');
    await app.page.getByRole('heading', { name: 'Настройка Foyer' }).waitFor();
    await app.reopenedBy(() => app.ask('setup:finish', { serverUrl: pines.url, mode: 'desk' }).catch(() => undefined));
    await openUrl(app, hotelLink(lake.url));
    expect(app.logged('link-ignored')).toHaveLength(1);
    expect(await app.ask('hotel:invitation', null)).toBeNull();
    await expect(app.ask('hotel:take', lake.url)).rejects.toThrow('not available');
    expect(settingsOf(app)).toMatchObject({ mode: 'desk', serverUrl: pines.url });
  });
  expect(app.logged('error')).toEqual([]);
});
