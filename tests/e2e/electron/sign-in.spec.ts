import type { Locator } from '@playwright/test';
import { HEADERS } from '@contract/protocol';
import { ANNA } from '../../support/bookings';
import { expect, test, type FoyerApp } from '../../support/electron';
import { askForCall, codeField, phoneField, shownCode, tapSignIn, typeDigits } from '../../support/sign-in-screen';

const tokenOf = async (app: FoyerApp) => (await app.ask('boot', null)).stored.token;

test('a visitor chooses a room, signs in with taps, books at 5% less, and leaves no token behind', async ({
  openHotel,
  launch,
}) => {
  const hotel = await openHotel({ settings: {} });
  await hotel.guest();
  const app = await launch(hotel);
  const { page } = app;
  const tap = (target: Locator) => app.tap(target);
  await tap(page.getByRole('link', { name: 'Забронировать номер' }));
  await tap(page.getByRole('button', { name: 'Показать номера' }));
  await tap(page.getByRole('button', { name: 'Не сейчас' }));
  await tap(page.getByRole('article', { name: 'double' }).getByRole('button', { name: /10\s000/ }));
  const total = page.getByRole('main').locator('strong', { hasText: '₽' }).last();
  await expect(page).toHaveURL(/step=details/);
  await expect(total).toHaveText(/10\s000/);

  await tap(page.getByRole('banner').getByRole('link', { name: 'Войти' }));
  await tapSignIn(page, ANNA.phone, tap);
  await expect(total).toHaveText(/9\s500/);
  await tap(page.getByText('Даю согласие'));
  await tap(page.getByRole('button', { name: 'Забронировать', exact: true }));
  await expect(page).toHaveURL(/booked=/);
  const number = new URL(page.url()).searchParams.get('booked')!;
  await tap(page.getByRole('button', { name: /Анна Примерова/ }));
  await tap(page.getByRole('menuitem', { name: 'Личный кабинет' }));
  await expect(page.getByRole('link', { name: new RegExp(number) })).toContainText(/9\s500/);

  const token = (await tokenOf(app))!;
  const askWithToken = async () =>
    (await hotel.nobody.send('GET /user/info', undefined, { [HEADERS.account]: token })).status;
  const traces = [token, ANNA.phone.slice(2), '111-22-33'];
  expect([await askWithToken(), app.filesHolding(...traces)]).toEqual([200, []]);
  await app.leaveAlone();
  await expect(page.getByRole('heading', { name: 'Добро пожаловать' })).toBeVisible();
  expect([await askWithToken(), await tokenOf(app)]).toEqual([401, undefined]);
  await app.close();
  expect(app.filesHolding(...traces)).toEqual([]);
});

test('in desktop mode a social sign-in works through the provider window, and survives a restart', async ({
  openHotel,
  launch,
}) => {
  const hotel = await openHotel({ settings: {} });
  const flags = ['--mode', 'desktop'];
  const env = { TEST_KEYRING: '1' };
  const app = await launch(hotel, { flags, env });
  const { page } = app;
  await page.getByRole('button', { name: 'Через соцсеть (демо)' }).click();
  await expect.poll(() => app.inside('webview', 'document.querySelector("a")?.textContent')).toBe('Вера Образцова');

  // A right click in a field of the provider's page offers Paste, which is chosen here as the menu opens.
  await app.inside(
    'webview',
    `document.body.innerHTML += '<input style="position: fixed; inset: 0; width: 100%; height: 100%">'`,
  );
  await app.electron.evaluate(async ({ BrowserWindow, clipboard, Menu, webContents }) => {
    await clipboard.writeText('4242');
    Menu.prototype.popup = function choosePaste() {
      const paste = this.items.find(({ role }) => role === 'paste')!;
      paste.click(undefined, BrowserWindow.getAllWindows()[0], webContents.getFocusedWebContents());
    };
  });
  // Until the page is drawn, a click falls through to ours.
  await expect(async () => {
    await page.locator('webview').click({ button: 'right' });
    const pasted = () => app.inside('webview', 'document.body.lastChild.value');
    await expect.poll(pasted, { timeout: 2000 }).toContain('4242');
  }).toPass({ timeout: 20_000 });
  await app.inside('webview', 'setTimeout(() => document.querySelector("a").click())');

  await expect(phoneField(page)).toHaveValue('+7 (900) 222-33-44');
  await askForCall(page, (target) => target.click());
  await typeDigits(codeField(page), await shownCode(page));
  await page.getByRole('button', { name: 'Готово' }).click();
  const greeting = { name: 'Здравствуйте, Вера' };
  await expect(page.getByRole('heading', greeting)).toBeVisible();
  const token = (await tokenOf(app))!;
  await app.close();
  expect(app.filesHolding(token)).toEqual([]);

  const again = await launch(hotel, { flags, env, dataDir: app.dataDir });
  await expect(again.page.getByRole('heading', greeting)).toBeVisible();
});
