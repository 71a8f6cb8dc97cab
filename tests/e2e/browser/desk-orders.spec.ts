import { book, DOUBLE } from '../../support/bookings';
import { doubleTap, expect, outcomeIn, test } from '../../support/browser';
import { bookingPage } from '../../support/desk';
import { openDesk } from '../../support/desk-screens';
import { DINNER, guestInHouse, MASSAGE, order, SHOPS } from '../../support/orders';
import { checkIn } from '../../support/stays';

test.use({ viewport: { width: 1440, height: 900 } });

test('reception orders dinner to one room of a booking, once, through a lost reply and a reload', async ({
  page,
  openHotel,
}) => {
  const hotel = await openHotel({ settings: SHOPS });
  const { number_booking } = await book(await hotel.visitor(), { rooms: [DOUBLE, DOUBLE] });
  await checkIn(hotel, number_booking, ['101', '102']);
  const desk = await openDesk(page, hotel, `/desk/bookings/${number_booking}`);
  await desk.click('Place an order');
  await desk.pick(/^Room 102/);
  await desk.pick('Restaurant');
  await desk.press('Add: Borscht');
  await desk.press('Review order');
  await desk.pick('19:00');
  await desk.fill('Comment', 'No onion');
  await expect(outcomeIn(desk.dialog)).toContainText('On the room bill₽600');

  await page.route('**/desk/orders/create', (route) => route.fetch().then(() => route.abort()));
  await doubleTap(desk.dialog.getByRole('button', { name: 'Place order' }));
  await expect(page.getByRole('dialog', { name: 'Checking your order' })).toBeVisible();
  await page.reload();
  await page.unrouteAll({ behavior: 'ignoreErrors' });
  await expect(page.getByText('Order 1 has been placed')).toBeVisible();
  await expect(desk.dialog).toHaveCount(0);
  await expect(desk.main).toContainText('₽40,600');
  expect((await (await hotel.staff()).call('GET /desk/orders')).open).toMatchObject([
    { room: '102', delivery: 'room', payment: 'room', time: '19:00', comment: 'No onion' },
  ]);
});

test('a taxi for an awaited guest opens on the arrival day, and offers no points', async ({ page, openHotel }) => {
  const hotel = await openHotel({ settings: SHOPS });
  const guest = await hotel.guest();
  const { number_booking } = await book(guest);
  await page.setViewportSize({ width: 1280, height: 480 });
  const desk = await openDesk(page, hotel, `/desk/bookings/${number_booking}`);
  await desk.click('Place an order');
  await desk.pick('Services');
  await desk.pick(/^Taxi/);
  await desk.dialog.evaluate((dialog) => dialog.scrollTo(0, dialog.scrollHeight));
  await desk.press('Review order');
  await expect(desk.dialog.getByRole('radio', { name: 'Services' })).toBeInViewport({ ratio: 1 });
  await desk.pick('To the hotel');
  await expect(desk.dialog).not.toContainText('GR');
  await desk.pick('09:00');
  await desk.confirm('Place order');
  expect(await guest.call('GET /orders/list')).toMatchObject([{ date: '2027-06-10', time: '09:00', payment: 'hotel' }]);
});

test('check-out shows the open orders, and each is settled or cancelled there', async ({ page, openHotel }) => {
  const hotel = await openHotel({ settings: SHOPS });
  const { guest, booking } = await guestInHouse(hotel);
  await order(guest, MASSAGE, { payment: 'room' });
  await order(guest, DINNER, { time: '20:00' });
  const desk = await openDesk(page, hotel, `/desk/bookings/${booking.number_booking}`);
  await desk.click('Check out');
  const card = (text: string) => desk.dialog.getByRole('article').filter({ hasText: text });
  const press = (text: string, name: string) => doubleTap(card(text).getByRole('button', { name, exact: true }));

  await press('Massage', 'Cancel');
  await expect(card('Massage')).toContainText('₽5,000 comes off the room bill');
  await press('Massage', 'Cancel the order');
  await expect(card('Massage')).toHaveCount(0);
  await press('Borscht', 'Mark done');
  await desk.pick('Charge it to the room');
  await press('Borscht', 'Mark done');
  await expect(desk.dialog).not.toContainText('Open orders');
  await expect(desk.dialog).toContainText('₽20,200');
  // What was done here is not taken for a colleague's change.
  await expect(desk.dialog).not.toContainText('changed while this was open');
  await desk.confirm('Check out unpaid');

  expect((await guest.call('GET /orders/list')).map(({ status }) => status).sort()).toEqual(['cancelled', 'done']);
  expect((await bookingPage(await hotel.staff(), booking.number_booking).read()).booking.status).toBe('checked_out');
});
