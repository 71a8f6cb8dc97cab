import { button, chooseRoom, declineMembership, fillDetails } from '../../support/booking-screens';
import { book } from '../../support/bookings';
import { expect, keyboardOf, loseReply, outcomeIn, tapInto, test, visit } from '../../support/browser';
import { inEnglish } from '../../support/chat';
import { SHOPS } from '../../support/orders';

const ROOMS = '/booking/index?start=2027-06-10&finish=2027-06-12';

test('a page that is reloaded while it checks a booking finds that booking', async ({ page, openHotel }) => {
  const hotel = await openHotel({ settings: {} });
  await visit(page, hotel, ROOMS);
  await declineMembership(page);
  await chooseRoom(page);
  await fillDetails(page);
  await page.route('**/newbooking', (route) => route.fetch().then(() => route.abort()));
  await button(page, 'Confirm booking').tap();
  await expect(page.getByRole('dialog', { name: 'Checking your booking' })).toBeVisible();
  await page.reload();
  await page.unrouteAll({ behavior: 'ignoreErrors' });
  await expect(page.getByRole('heading', { name: 'Your room is booked' })).toBeVisible();
  expect(await hotel.ctx.db.selectFrom('bookings').select('id').execute()).toHaveLength(1);
});

test('a change outlasts Back from its comparison and a reload, and a reloaded page finds out how it ended', async ({
  page,
  openHotel,
}) => {
  const hotel = await openHotel({ settings: {} });
  const visitor = await hotel.visitor();
  const { number_booking } = await book(visitor);
  await visit(page, hotel, `/noregprofile?number=${number_booking}`, { as: visitor });
  await button(page, 'Change booking').tap();
  await button(page, 'Adults: fewer').tap();
  const single = page.getByRole('radio', { name: /^single/ });
  await single.tap();
  await button(page, 'Compare').tap();
  await expect(button(page, 'Confirm')).toBeVisible();
  await page.goBack();
  await expect(single).toBeChecked();
  await button(page, 'Compare').tap();
  await expect(button(page, 'Confirm')).toBeVisible();
  await page.reload();
  await expect(outcomeIn(page)).toContainText('₽12,000');

  await page.route('**/changebooking', (route) => route.fetch().then(() => route.abort()));
  await button(page, 'Confirm').tap();
  await expect(page.getByRole('dialog', { name: 'Checking your booking' })).toBeVisible();
  await page.reload();
  await page.unrouteAll({ behavior: 'ignoreErrors' });
  await expect(page.getByText('Booking changed')).toBeVisible();
  await expect(page.getByRole('region', { name: 'single' })).toBeVisible();

  // A change that was given up is not offered again.
  await button(page, 'Change booking').tap();
  await page.getByRole('radio', { name: /^double/ }).tap();
  await button(page, 'Back').last().tap();
  await button(page, 'Change booking').tap();
  await expect(single).toBeChecked();
});

test("the keyboard's arrow places no order, and a lost reply places one", async ({ page, openHotel }) => {
  const hotel = await openHotel({ settings: SHOPS });
  const orders = () => hotel.ctx.db.selectFrom('orders').select('comment').execute();
  await visit(page, hotel, '/spa/index', { as: await inEnglish(hotel.guest()), kiosk: true });
  await page.getByRole('article').first().getByRole('button').tap();
  await page.getByRole('radio', { name: '16:00' }).tap();
  await page.getByRole('radio', { name: /Pay at the hotel/ }).tap();
  await tapInto(page.getByLabel('Comment'), 'Hi');
  await keyboardOf(page).locator('[data-key="{next}"]').tap();
  await expect(keyboardOf(page)).toBeHidden();
  expect(await orders()).toEqual([]);

  await page.route('**/orders/create', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await button(page, 'Place order').tap();
  await expect(page).toHaveURL(/order=1/);
  expect(await orders()).toEqual([{ comment: 'Hi' }]);
});

test('an order that never arrived is not placed by a later visit to its page', async ({ page, openHotel }) => {
  const hotel = await openHotel({ settings: SHOPS });
  const guest = await inEnglish(hotel.guest());
  await visit(page, hotel, '/spa/index', { as: guest });
  await button(page, 'Massage').tap();
  await page.getByRole('radio', { name: '16:00' }).tap();
  await page.route('**/orders/create', (route) => route.abort());
  await button(page, 'Place order').tap();
  await expect(page.getByRole('dialog', { name: 'Checking your order' })).toBeVisible();
  const checkout = page.url();
  await page.goto(`${hotel.url}/orders/index`);
  await page.unrouteAll({ behavior: 'ignoreErrors' });
  await page.goto(checkout);
  await button(page, 'Place order').tap({ trial: true });
  expect(await guest.call('GET /orders/list')).toEqual([]);
});

test('a payment whose reply is lost is started once, and still shows its code', async ({ page, openHotel }) => {
  const hotel = await openHotel({ settings: {} });
  const visitor = await hotel.visitor();
  const { number_booking } = await book(visitor, { payment: 'online' });
  await loseReply(page, '/booking/pay');
  await visit(page, hotel, `/noregprofile?number=${number_booking}`, { as: visitor, kiosk: true });
  await expect(page.getByRole('dialog', { name: 'Checking your payment' })).toBeVisible();
  await expect(page.getByLabel('QR code to pay')).toBeVisible();
  expect(await hotel.ctx.db.selectFrom('payment_attempts').select('id').execute()).toHaveLength(1);
});
