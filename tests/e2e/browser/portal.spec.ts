import type { Page } from '@playwright/test';
import { button, chooseRoom, field } from '../../support/booking-screens';
import { expect, goWithin, test, visit } from '../../support/browser';
import type { TestHotel } from '../../support/hotel';

const cookie = async (page: Page, name: string) => (await page.context().cookies()).find((one) => one.name === name);
const sideMenu = (page: Page) => page.getByRole('navigation', { name: 'Sections' });

async function englishGuest(hotel: TestHotel) {
  const guest = await hotel.guest();
  await guest.call('POST /lang/changelang', { id_lang: 2 });
  return guest;
}

test('the signed-in shell: top bar, side menu, breadcrumbs, and tabs that keep their state', async ({
  page,
  openHotel,
}) => {
  const hotel = await openHotel({ settings: {} });
  await visit(page, hotel, '/', { as: await englishGuest(hotel) });
  await expect(page.getByRole('banner')).toContainText(/Анна Примерова.*Silver card · 0 GR/);
  await sideMenu(page).getByRole('link', { name: 'Booking', exact: true }).tap();
  const crumbs = page.getByRole('navigation', { name: 'Breadcrumbs' });
  await expect(crumbs).toHaveText('HomeBooking');
  await expect(crumbs.getByRole('link')).toHaveAttribute('href', '/dashboard');

  const tabs = page.getByRole('navigation', { name: 'Open tabs' });
  await button(page, 'Next month').tap();
  await tabs.getByRole('link').first().tap();
  await expect(page.getByText('August 2027')).toBeHidden();
  await tabs.getByRole('link', { name: 'Booking', exact: true }).tap();
  await expect(page.getByText('August 2027')).toBeVisible();
  await button(page, 'Close the tab “Booking”').tap();
  await expect(page).toHaveURL(/profile\/index/);
  await sideMenu(page).getByRole('link', { name: 'Booking', exact: true }).tap();
  await expect(page.getByText('June 2027')).toBeVisible();

  await page.setViewportSize({ width: 931, height: 800 });
  await expect(sideMenu(page)).toBeVisible();
  await page.setViewportSize({ width: 930, height: 800 });
  await expect(sideMenu(page)).toBeHidden();
  await button(page, 'Menu').tap();
  expect((await cookie(page, 'sidebarStatus'))?.value).toBe('1');
  await sideMenu(page).getByRole('link').first().tap();
  await expect(sideMenu(page)).toBeHidden();
  expect((await cookie(page, 'sidebarStatus'))?.value).toBe('0');
  await page.setViewportSize({ width: 931, height: 800 });
  await expect(sideMenu(page)).toBeVisible();
});

test('language, size and theme change in place and are remembered', async ({ page, openHotel }) => {
  const hotel = await openHotel({ settings: { website: 'https://hotel.example' } });
  await page.goto(`${hotel.url}/booking/index?step=rooms`);
  const html = page.locator('html');
  await expect(html).toHaveAttribute('lang', 'ru');
  await expect(html).toHaveAttribute('data-size', 'medium');
  await button(page, 'Не сейчас').tap();
  await expect(page.getByRole('link', { name: 'Test Hotel' })).toHaveAttribute('href', 'https://hotel.example');
  const passed: string[] = [];
  page.on('framenavigated', (frame) => passed.push(new URL(frame.url()).pathname));
  await button(page, 'English').tap();
  await expect(page.getByText('Language changed')).toBeVisible();
  await expect.poll(() => passed).toEqual(['/language', '/booking/index']);

  await chooseRoom(page);
  await field(page, 'Surname').fill('Example');
  await button(page, 'Русский').tap();
  await expect(page.getByText('Язык изменен')).toBeVisible();
  await expect(field(page, 'Фамилия')).toHaveValue('Example');
  await button(page, 'English').tap();

  await button(page, 'Display').tap();
  await page.getByRole('radio', { name: 'Mini' }).tap();
  await page.getByRole('radio', { name: 'Dark' }).tap();
  await page.evaluate(() => Reflect.deleteProperty(Element.prototype, 'requestFullscreen'));
  await button(page, 'Full screen').tap();
  await expect(page.getByText('This browser cannot go full screen')).toBeVisible();

  await page.reload();
  await expect(field(page, 'Surname')).toHaveValue('Example');
  await expect(html).toHaveAttribute('data-size', 'mini');
  await expect(html).toHaveAttribute('data-theme', 'dark');
  const visitorHours = ((await cookie(page, 'token_request'))!.expires * 1000 - Date.now()) / 3_600_000;
  expect(Math.round(visitorHours)).toBe(24);
  await button(page, 'Display').tap();
  await button(page, 'Full screen').tap();
  await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
});

test('a failure shows once, in place or for 5 seconds, a call waits 90, and an uncaught error is logged', async ({
  page,
  openHotel,
}) => {
  const hotel = await openHotel({ settings: {} });
  await page.clock.install({ time: 0 });
  await visit(page, hotel, '/booking/index');
  await expect(page.getByLabel(/^9 June 2027, from/)).toBeVisible();
  await page.clock.pauseAt(50_000);
  const alert = page.getByRole('alert');
  await goWithin(page, '/booking/index?start=2031-01-01');
  await expect(alert).toHaveText('These dates are not on sale yet. To book a room, please call us');
  await expect(page.getByText('These dates are not on sale yet')).toHaveCount(1);

  const error = { code: 'busy', message: 'A made-up refusal' };
  await page.route('**/booking/calendar', (route) => route.fulfill({ status: 409, json: { error } }));
  await goWithin(page, '/booking/index');
  await expect(alert).toHaveText(error.message);
  await page.clock.runFor(4999);
  await expect(alert).toBeVisible();
  await page.clock.runFor(1);
  await expect(alert).toBeHidden();

  await page.route('**/booking/available', () => {});
  const search = page.waitForRequest('**/booking/available');
  await goWithin(page, '/booking/index?start=2027-06-10');
  await search;
  await page.clock.fastForward(89_999);
  await expect(alert).toBeHidden();
  await page.clock.runFor(1);
  await expect(alert).toContainText('The hotel cannot be reached');

  await page.clock.resume();
  await page.evaluate(() => reportError(new Error('No card for +79001112233')));
  await button(page, 'Error log').tap();
  await expect(page.getByRole('dialog')).toContainText(/No card for \+7\*\*\*33.*Info.*URL.*\/booking\/index.*at /s);
});

test('logout ends the session and reloads; a failed user info drops only the token', async ({ page, openHotel }) => {
  const hotel = await openHotel({ settings: {} });
  const guest = await englishGuest(hotel);
  await visit(page, hotel, '/book/index', { as: guest });
  await button(page, /Анна Примерова/).tap();
  await Promise.all([page.waitForEvent('load'), page.getByRole('menuitem', { name: 'Sign out' }).tap()]);
  await expect(page).toHaveURL(/\/login/);
  expect(await cookie(page, 'token')).toBeUndefined();
  expect(await guest.refusal('GET /user/info')).toMatchObject({ status: 401 });

  const faults = [
    [undefined, 'We could not verify your session. Please sign in again.'],
    [{ data: null }, 'We could not verify your session. Please sign in again.'],
    [{ data: { roles: [] } }, 'This account has no access yet. Please contact the hotel'],
  ] as const;
  for (const [json, message] of faults) {
    if (json) await page.route('**/user/info', (route) => route.fulfill({ json }));
    await visit(page, hotel, '/book/index', { as: guest, theme: 'dark' });
    await expect(page.getByRole('alert')).toHaveText(message);
    await expect(page).toHaveURL(`${hotel.url}/login?redirect=%2Fprofile%2Findex`);
    expect([await cookie(page, 'token'), (await cookie(page, 'theme'))?.value]).toEqual([undefined, 'dark']);
  }
});

test('a new page starts at the top, or at its anchor', async ({ page, openHotel }) => {
  await page.setViewportSize({ width: 390, height: 400 });
  await visit(page, await openHotel({ settings: {} }), '/privacyPolicyEn');
  await page.getByRole('heading').last().scrollIntoViewIfNeeded();
  await goWithin(page, '/form/index');
  await expect(button(page, 'Add a room')).toBeAttached();
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await button(page, 'Add a room').evaluate((anchor) => (anchor.id = 'more'));
  await goWithin(page, '/form/index#more');
  await expect(button(page, 'Add a room')).toBeInViewport();
});
