import type { Page } from '@playwright/test';
import { button, chooseRoom, declineMembership, field, fillDetails } from '../../support/booking-screens';
import { ANNA, book, DOUBLE } from '../../support/bookings';
import { expect, test, visit } from '../../support/browser';
import { dearer } from '../../support/changes';
import { saveSettings } from '../../support/settings';

const ROOMS_FOR_TEN_JUNE = '/booking/index?start=2027-06-10&finish=2027-06-12';
const day = (page: Page, name: string) => page.getByRole('button', { name: new RegExp(`^${name} 2027`) });
const booked = (page: Page) => page.getByRole('heading', { name: 'Your room is booked' });

for (const timezoneId of ['Europe/Moscow', 'America/Los_Angeles']) {
  test.describe(timezoneId, () => {
    test.use({ timezoneId });
    test("the day that is tapped is the day that is sent, and today is the hotel's", async ({ page, openHotel }) => {
      await visit(page, await openHotel({ settings: {}, now: '2027-06-09T21:30:00Z' }), '/booking/index');
      await expect(day(page, '10 June')).toHaveAttribute('aria-pressed', 'true');
      await expect(day(page, '9 June')).toBeDisabled();
      await day(page, '7 July').tap();
      await expect(page.getByRole('radio', { name: /Wed,? 7 July/ })).toBeVisible();
      const search = page.waitForRequest('**/booking/available');
      await button(page, 'Show rooms').tap();
      expect((await search).postDataJSON()).toMatchObject({ start: '2027-07-07', finish: '2027-07-08' });

      await declineMembership(page);
      await page.goBack();
      await button(page, 'A room for tonight').tap();
      await expect(page.getByText(/9\s*–\s*10 June/)).toBeVisible();
    });
  });
}

test("a link's prices are asked for before the main script has come, and no calendar is read", async ({
  page,
  openHotel,
}) => {
  const asked: string[] = [];
  page.on('request', (request) => asked.push(new URL(request.url()).pathname));
  const searched = page.waitForResponse('**/booking/available');
  await page.route('**/first-screen-*.js', (route) => searched.then(() => route.continue()));
  // The step's own search never answers, so the prices on screen are the first one's.
  await page.route('**/booking/available', (route) =>
    asked.filter((path) => path.endsWith('/available')).length > 1 ? undefined : route.continue(),
  );
  await visit(page, await openHotel({ settings: {} }), `${ROOMS_FOR_TEN_JUNE}&adults=2`);
  await declineMembership(page);
  await expect(page.getByRole('article', { name: 'double' })).toContainText('₽20,000');
  expect(asked).not.toContain('/api/booking/calendar');
});

test('the calendar shows prices and sold-out nights, and the nearest free dates are one tap away', async ({
  page,
  openHotel,
}) => {
  const hotel = await openHotel({ settings: {} });
  await book(await hotel.visitor(), { rooms: [DOUBLE, DOUBLE, DOUBLE] });
  await visit(page, hotel, '/form/index');
  await button(page, /1\s*–\s*2 June/).tap();
  await expect(day(page, '9 June')).toHaveAccessibleName(/from ₽10,000/);
  await expect(day(page, '10 June')).toHaveAccessibleName(/sold out/);
  await day(page, '10 June').tap();
  await day(page, '12 June').tap();
  await button(page, 'Done').tap();
  await page.getByRole('link', { name: 'Show rooms' }).tap();
  await expect(page.getByText('We are sold out on your dates. Please try other dates')).toBeVisible();
  await button(page, /^12\s*–\s*14 June/).tap();
  await declineMembership(page);
  await expect(page.getByRole('article', { name: 'double' })).toContainText('₽20,000');
});

test("two rooms are priced by each child's age, and Back loses nothing", async ({ page, openHotel }) => {
  await visit(page, await openHotel({ settings: {} }), ROOMS_FOR_TEN_JUNE);
  await declineMembership(page);
  const double = page.getByRole('article', { name: 'double' });
  async function withChild(opener: string, age: string) {
    await button(page, 'Dates and guests').tap();
    await button(page, opener).tap();
    await page.getByRole('dialog').getByRole('button', { name: age, exact: true }).tap();
    await button(page, 'Show rooms').tap();
  }
  await withChild('Children: more', '6 years');
  await expect(double).toContainText('₽20,000');
  await withChild('6 years', '7 years');
  await expect(double).toContainText('₽27,000');
  await withChild('7 years', 'under 1');
  await expect(double).toContainText('₽20,000');
  await chooseRoom(page);
  await fillDetails(page);
  await field(page, 'Special requests').fill('A quiet room');

  await button(page, 'Dates').tap();
  await button(page, 'Add a room').tap();
  await page.getByRole('group', { name: 'Room 2' }).getByLabel('Adults: fewer').tap();
  await button(page, 'Show rooms').tap();
  await chooseRoom(page);
  await chooseRoom(page, 'single');
  await button(page, 'Cot: more').tap();
  await expect(field(page, 'Surname')).toHaveValue('Примерова');
  await expect(field(page, 'Special requests')).toHaveValue('A quiet room');
  await button(page, 'Terms').tap();
  await expect(page.getByRole('dialog')).toContainText('Test Hotel');
  await button(page, 'Close').first().tap();
  await button(page, 'Confirm booking').tap();
  await expect(booked(page)).toBeVisible();
  await page.getByRole('link', { name: 'My bookings' }).last().tap();
  await expect(page).toHaveURL(/noregprofile/);
  await expect(page.getByText('₽32,000').first()).toBeVisible();
});

test('mistakes are named, and a double tap with a lost reply books once', async ({ page, openHotel }) => {
  const hotel = await openHotel({ settings: {} });
  await visit(page, hotel, ROOMS_FOR_TEN_JUNE);
  await declineMembership(page);
  await chooseRoom(page);
  await field(page, 'First name').fill('An1n@a');
  await field(page, 'Phone').fill('+44 20');
  await field(page, 'Email').fill('anna @');
  await button(page, 'Confirm booking').tap();
  await expect(field(page, 'First name')).toHaveValue('Anna');
  await expect(field(page, 'Surname')).toHaveAccessibleDescription('Required field');
  await expect(field(page, 'Phone')).toHaveAccessibleDescription('Enter a valid phone number');
  await expect(field(page, 'Email')).toHaveAccessibleDescription('Enter a valid email address');
  await expect(page.getByRole('alert').filter({ hasText: 'Please check the highlighted fields' })).toBeVisible();

  await fillDetails(page);
  await field(page, 'Phone').fill('+44 20 7946 0000');
  await page.route('**/newbooking', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await button(page, 'Confirm booking').evaluate((confirm: HTMLElement) => [confirm.click(), confirm.click()]);
  await expect(booked(page)).toBeVisible();
  expect(await hotel.ctx.db.selectFrom('bookings').select('phone').execute()).toEqual([{ phone: '+442079460000' }]);
});

test('the guest who loses the last room is told so, and keeps what was typed', async ({ page, openHotel }) => {
  const hotel = await openHotel({ settings: {} });
  await visit(page, hotel, ROOMS_FOR_TEN_JUNE);
  await declineMembership(page);
  await chooseRoom(page);
  await fillDetails(page);
  await book(await hotel.visitor(), { rooms: [DOUBLE, DOUBLE, DOUBLE] });
  await button(page, 'Confirm booking').tap();
  await expect(page.getByRole('alert')).toContainText('We are sold out on your dates');
  await button(page, /^12\s*–\s*14 June/).tap();
  await chooseRoom(page);
  await expect(field(page, 'Email')).toHaveValue('anna@example.com');
});

test('a new price reaches the open list of rooms, is not slipped in while a guest types, and loses nothing typed', async ({
  page,
  openHotel,
}) => {
  const hotel = await openHotel({ settings: {} });
  await visit(page, hotel, ROOMS_FOR_TEN_JUNE, { as: await hotel.visitor() });
  await declineMembership(page);
  const [staff, night] = [await hotel.staff(), { categories: ['double'], from: '2027-06-10', to: '2027-06-10' }];
  // The first try may come before the page's socket has connected.
  await expect(async () => {
    await staff.call('POST /desk/rates', { ...night, price: 1_100_000 });
    await expect(page.getByRole('article', { name: 'double' })).toContainText('21,000', { timeout: 1000 });
  }).toPass();
  await chooseRoom(page);
  await fillDetails(page);
  await saveSettings(hotel, (settings) => ({ ...settings, ...dearer, name: 'Renamed' }));
  await expect(page.getByRole('banner')).toContainText('Renamed');
  await button(page, 'Confirm booking').tap();
  await expect(page.getByText(/price.* changed/i).first()).toBeVisible();
  await expect(field(page, 'Surname')).toHaveValue(ANNA.surname);
});
