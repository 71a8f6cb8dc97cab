import { DAY_MS, MINUTE_MS } from '@contract/dates';
import { button, chooseRoom, declineMembership, field, fillDetails } from '../../support/booking-screens';
import { book } from '../../support/bookings';
import { expect, goWithin, outcomeIn, test, visit } from '../../support/browser';
import { inEnglish } from '../../support/chat';
import { TEST_HOTEL } from '../../support/hotel';

// Messages and rules of the specification that no larger story shows on screen.

const ROOMS = '/booking/index?start=2027-06-10&finish=2027-06-12';

test('too many guests are asked to add rooms, and the last room is offered once', async ({ page, openHotel }) => {
  await visit(page, await openHotel({ settings: {} }), `${ROOMS}&adults=4`);
  await expect(page.getByRole('main')).toContainText(/room’s maximum capacity.*add another room/);
  await goWithin(page, `${ROOMS}&adults=1`);
  await declineMembership(page);
  await button(page, 'Dates and guests').tap();
  await button(page, 'Add a room').tap();
  await page.getByRole('group', { name: 'Room 2' }).getByLabel('Adults: fewer').tap();
  await button(page, 'Show rooms').tap();
  await chooseRoom(page, 'single');
  await expect(page.getByRole('article', { name: 'single' })).toContainText('No more available rooms');
});

test('a price that has risen is shown before it is booked, under a renewed visitor token', async ({
  page,
  openHotel,
}) => {
  const hotel = await openHotel({ settings: {} });
  await visit(page, hotel, ROOMS);
  await declineMembership(page);
  await chooseRoom(page);
  await fillDetails(page);
  await expect(page.getByRole('main')).toContainText(/Extra bed.*₽3,500/);
  await field(page, 'Phone').fill('');
  await field(page, 'Phone').pressSequentially('900 11.1-2233');
  await field(page, 'Phone').blur();
  await expect(field(page, 'Phone')).toHaveValue(/^\+7\D*900\D*111\D*22\D*33$/);

  await hotel.start({ categories: TEST_HOTEL.categories.map((category) => ({ ...category, price: 12_000 })) });
  hotel.advance(DAY_MS);
  await button(page, 'Confirm booking').tap();
  await expect(page.getByRole('alert').filter({ hasText: /^Booking not saved\. .*price/ })).toBeVisible();
  await expect(outcomeIn(page)).toContainText('₽24,000');
  await button(page, 'Русский').tap();
  await expect(page.getByRole('main')).toContainText(/Дополнительная кровать.*3\s500\s₽/);
  await field(page, 'Имя').fill('');
  await button(page, 'Забронировать').tap();
  await expect(page.getByText('Некорректно заполнена форма')).toBeVisible();
  await field(page, 'Имя').fill('Анна');
  await button(page, 'Забронировать').tap();
  await expect(page.getByRole('heading', { name: 'Номер забронирован' })).toBeVisible();
  // Counted at once, since waiting would let the message run out by itself.
  expect(await page.getByText('Некорректно заполнена форма').count()).toBe(0);
  expect(await hotel.ctx.db.selectFrom('bookings').select('total').execute()).toEqual([{ total: 2_400_000 }]);
});

test("the profile's language wins, a closed menu stays closed, and a failed save keeps the dialog", async ({
  page,
  openHotel,
}) => {
  const hotel = await openHotel({ settings: {} });
  const guest = await hotel.guest();
  await guest.call('POST /booking/cancelbooking', { number_booking: (await book(guest)).number_booking });
  await visit(page, hotel, '/profile/index', { as: guest, language: 'en', sidebarStatus: '0' });
  await expect(page.getByRole('link', { name: 'Главная' })).toHaveAttribute('href', '/dashboard');
  await expect(page.getByText('Отменена', { exact: true })).toBeVisible();
  await expect(page.getByRole('navigation', { name: 'Разделы' })).toBeHidden();

  await page.route('**/user/updateuser', (route) => route.abort());
  await button(page, /Анна Примерова/).tap();
  await page.getByRole('menuitem', { name: 'Редактировать профиль' }).tap();
  await page.getByLabel('Отчество').fill('Петровна');
  await button(page, 'Сохранить').tap();
  await expect(page.getByText('Нет связи с отелем').first()).toBeVisible();
  await expect(page.getByLabel('Отчество')).toHaveValue('Петровна');
});

test('/401 has a way back unless the guard forbids it, and an admin is told who orders', async ({
  page,
  openHotel,
}) => {
  const hotel = await openHotel();
  await visit(page, hotel, '/401', { as: await inEnglish(hotel.staff('admin')) });
  const back = page.getByRole('main').getByRole('button', { name: 'Back' });
  await expect(back).toBeVisible();
  await goWithin(page, '/401?noGoBack=true');
  await expect(back).toBeHidden();
  await goWithin(page, '/spa/index');
  await expect(page.getByText('Orders are placed from a guest’s account')).toBeVisible();
});

test('out of hours the chat says Offline, and its size message goes after 5 seconds', async ({ page, openHotel }) => {
  await page.clock.install({ time: 0 });
  await visit(page, await openHotel({ settings: {}, now: '2027-06-01T20:00:00Z' }), '/feedback/index');
  await button(page, /^Chat with the hotel/).tap();
  const panel = page.getByRole('dialog', { name: 'Chat with the hotel' });
  await expect(panel).toContainText('Offline');
  await button(page, 'Write to the hotel').tap();
  await panel.locator('input[type=file]').waitFor({ state: 'attached' });
  await page.clock.pauseAt(600_000);
  await panel.locator('input[type=file]').evaluate((input: HTMLInputElement) => {
    const chosen = new DataTransfer();
    chosen.items.add(new File([new Uint8Array(21 * 2 ** 20)], 'film.mp4'));
    input.files = chosen.files;
    input.dispatchEvent(new Event('change', { bubbles: true }));
  });
  await expect(panel.getByRole('alert')).toBeVisible();
  await page.clock.runFor(4999);
  await expect(panel.getByRole('alert')).toBeVisible();
  await page.clock.runFor(1);
  await expect(panel.getByRole('alert')).toBeHidden();
});

test('a hold that runs out says so', async ({ page, openHotel }) => {
  const hotel = await openHotel({ settings: {} });
  const visitor = await hotel.visitor();
  const { number_booking } = await book(visitor, { payment: 'online' });
  await visit(page, hotel, `/booking/index?booked=${number_booking}`, { as: visitor });
  await expect(page.getByRole('timer')).toBeVisible();
  hotel.advance(30 * MINUTE_MS);
  await expect(page.getByRole('main')).toContainText('The time to pay has run out');
});
