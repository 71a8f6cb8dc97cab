import { MINUTE_MS } from '@contract/dates';
import { button, chooseRoom, declineMembership, fillDetails } from '../../support/booking-screens';
import { book } from '../../support/bookings';
import { expect, test, visit } from '../../support/browser';
import { inEnglish } from '../../support/chat';
import { openDesk } from '../../support/desk-screens';
import { guestInHouse, MASSAGE, order, SHOPS } from '../../support/orders';
import { payAtDesk, payOnline } from '../../support/payments';
import { askForCall, phoneField } from '../../support/sign-in-screen';

test('a booking that is paid says so, and its refund is on its way until the provider agrees', async ({
  page,
  openHotel,
}) => {
  const hotel = await openHotel({ settings: {}, background: false });
  const visitor = await hotel.visitor();
  const { number_booking } = await book(visitor);
  await payOnline(visitor, number_booking);
  await visit(page, hotel, `/noregprofile?number=${number_booking}`, { as: visitor });
  const main = page.getByRole('main');
  await expect(main).toContainText('PaymentPaid');

  await button(page, 'Cancel booking').tap();
  await button(page, 'Yes, cancel').tap();
  await expect(main).toContainText(/Refund on its way.*₽20,000/);
  await expect(main).not.toContainText('Refunded');
  await hotel.drain();
  await expect(main).toContainText(/Refunded.*₽20,000/);
});

test('my stay says what the hotel owes once a paid order is cancelled, in the words of the desk', async ({
  page,
  openHotel,
}) => {
  const hotel = await openHotel({ settings: SHOPS });
  const { guest, booking } = await guestInHouse(hotel);
  const { id } = await order(guest, MASSAGE, { payment: 'room' });
  await payAtDesk(hotel, booking.number_booking, 2_400_000);
  await guest.call('POST /orders/cancel', { id });
  await visit(page, hotel, '/profile/index', { as: await inEnglish(hotel.guest()) });
  const stay = page.getByRole('region', { name: 'My stay' });
  await expect(stay).toContainText('Paid₽24,000The hotel owes you₽5,000');
  await expect(stay).not.toContainText('Everything is paid');
  const desk = await openDesk(page, hotel, `/desk/bookings/${booking.number_booking}`);
  await expect(desk.panel('Bill')).toContainText('The hotel owes the guest₽5,000');
});

test('a call that failed is never said to be coming', async ({ page, openHotel }) => {
  const hotel = await openHotel({ settings: {} });
  const calls = hotel.ctx.providers.calls!;
  const callOnce = calls.call.bind(calls);
  const failure = () => Promise.reject(new Error('502'));
  await page.clock.install();
  await visit(page, hotel, '/login');
  calls.call = failure;
  await phoneField(page).fill('9001112233');
  await askForCall(page);
  await expect(page.getByRole('alert')).toContainText('Reception can give you a sign-in code');
  const again = page.waitForResponse('**/login/signup');
  await button(page, 'Call me').tap();
  await again;
  await expect(page.getByRole('alert')).toContainText('We cannot make the call just now');
  await expect(button(page, 'I have a code from reception')).toBeVisible();

  hotel.advance(MINUTE_MS);
  calls.call = callOnce;
  await button(page, 'Call me').tap();
  await expect(page.getByText('We are calling')).toBeVisible();
  calls.call = failure;
  hotel.advance(MINUTE_MS);
  await page.clock.fastForward(MINUTE_MS);
  await button(page, 'Call again').tap();
  await expect(page.getByText('Enter the code that reception gave you')).toBeVisible();
  await expect(page.getByText('We are calling')).toBeHidden();
});

test('five adults in one room are told to add a room, and no day is full', async ({ page, openHotel }) => {
  await visit(page, await openHotel({ settings: {} }), '/booking/index?adults=5');
  await expect(page.getByRole('alert')).toContainText('Please add a room');
  await expect(button(page, '10 June 2027')).toHaveText('10');
});

test('Book now on an offer gives dates that suit it, and keeps the offer in view', async ({ page, openHotel }) => {
  const hotel = await openHotel();
  await visit(page, hotel, '/special-offers/index', { as: await inEnglish(hotel.guest()) });
  await page.getByRole('link', { name: /^Book now: A lake for two/ }).tap();
  const note = page.getByRole('status').filter({ hasText: 'Promo code ROMANCE' });
  await expect(note).toContainText(/₽3,000 off\. Only for these rooms: .*Studio/);
  await expect(page.locator('[data-action-bar]')).toContainText('2 nights');

  await button(page, /^20 June 2027/).tap();
  await expect(note).toContainText('This code is for stays of 2 nights or more');
  await button(page, /^Choose 20.+22 June/).tap();
  await button(page, 'Show rooms').tap();
  await expect(page.getByRole('article').first()).toBeVisible();
  await expect(note).toContainText('₽3,000 off');
});

test('a walk-in arrives now, and is offered no early check-in and no hour that has passed', async ({
  page,
  openHotel,
}) => {
  const extras = ['early-check-in', 'parking'].map((id) => ({ id, name: id, price: 1000 }));
  await visit(page, await openHotel({ settings: { extras }, now: '2027-06-10T19:45:00Z' }), '/booking/index');
  await expect(page.getByRole('radio', { name: /Arrival now/ })).toBeVisible();
  await button(page, 'Show rooms').tap();
  await declineMembership(page);
  await chooseRoom(page);
  await expect(button(page, 'parking: more')).toBeVisible();
  await expect(page.getByRole('main')).not.toContainText(/early-check-in|14:00|22:00/);
  await fillDetails(page);
  await button(page, 'Confirm booking').tap();
  await expect(page.getByRole('main')).toContainText('Check-in10 Junenow');
});

test('the attract screen names only what the hotel has', async ({ page, openHotel }) => {
  const { restaurant, services } = SHOPS;
  await visit(page, await openHotel({ settings: { restaurant, services } }), '/', { kiosk: true });
  await expect(page.getByRole('link', { name: 'Dining, services' })).toHaveAttribute('href', '/roomService/index');
  await expect(page.getByRole('main')).not.toContainText(/spa/i);
});

test("the desk asks before a guest's coming bookings follow a correction, and warns before a debtor is erased", async ({
  page,
  openHotel,
}) => {
  const hotel = await openHotel({ settings: {}, now: '2027-06-10T12:00:00Z' });
  const guest = await hotel.guest();
  const { number_booking } = await book(guest);
  const desk = await openDesk(page, hotel, `/desk/guests/${guest.userId}`, 'admin');
  await desk.click('Edit');
  await desk.fill('Surname', 'Ёлкина');
  await expect(desk.dialog.getByLabel(`Correct the upcoming bookings too: no. ${number_booking}`)).toBeChecked();
  await desk.confirm('Save');
  await expect(desk.panel('Bookings')).toContainText('Ёлкина');

  await guest.call('POST /booking/cancelbooking', { number_booking });
  await desk.click('Erase guest');
  await expect(desk.dialog).toContainText('This guest owes the hotel ₽9,500');
});
