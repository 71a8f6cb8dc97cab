import { setTimeout } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { MINUTE_MS } from '@contract/dates';
import { button, chooseRoom, declineMembership, field, fillDetails } from '../../support/booking-screens';
import { book, DOUBLE } from '../../support/bookings';
import { doubleTap, expect, goWithin, keyboardOf, loseReply, outcomeIn, test, visit } from '../../support/browser';
import { tariffs } from '../../support/changes';
import { inEnglish } from '../../support/chat';
import { bookingPage } from '../../support/desk';
import { openDesk } from '../../support/desk-screens';
import { DINNER, order, SHOPS, TAXI } from '../../support/orders';
import { CARD, payOnline, providerBooks, saveCard } from '../../support/payments';
import { VIEWPORTS } from '../../support/screens';

const COMMANDS =
  /\/api\/(booking\/(newbooking|changebooking|cancelbooking|payathotel)|orders\/(create|change|cancel)|paycard\/paycard|desk\/bill\/\w+)$/;

/** The commands that the page has sent, by their last word. */
function commandsOf(page: Page) {
  const sent: string[] = [];
  page.on('request', (request) => {
    if (COMMANDS.test(request.url())) sent.push(request.url().split('/').at(-1)!);
  });
  return sent;
}

const heading = (page: Page, name: string | RegExp) => page.getByRole('heading', { name });

for (const size of ['phone', 'landscape'] as const) {
  test(`a double tap on every step of booking, paying, changing and cancelling commits nothing unseen (${size})`, async ({
    page,
    openHotel,
  }) => {
    const hotel = await openHotel({ settings: { tariffs }, now: '2027-06-10T06:00:00Z' });
    const guest = await inEnglish(hotel.guest());
    await saveCard(guest);
    await page.setViewportSize(VIEWPORTS[size]);
    await visit(page, hotel, '/booking/index', { as: guest });
    const sent = commandsOf(page);

    await doubleTap(button(page, 'Children: more'));
    await doubleTap(button(page, 'Close'));
    await expect(page.getByRole('dialog')).toBeHidden();
    await doubleTap(button(page, 'Show rooms'));
    await doubleTap(page.getByRole('article', { name: 'double' }).getByRole('button', { name: /^saver/ }));
    await page.getByLabel('I consent to the processing').check();
    await expect(outcomeIn(page)).toHaveText('To pay now₽9,5001 night · 2 adults · Cancelling costs ₽9,500');
    expect(sent).toEqual([]);
    await doubleTap(button(page, 'Confirm booking'));

    await page.getByRole('radio', { name: /^Mastercard/ }).tap();
    await page.getByLabel('last 4 digits').fill('4444');
    await doubleTap(button(page, 'Pay ₽9,500'));
    await expect(heading(page, 'Your room is booked')).toBeInViewport({ ratio: 1 });
    expect(sent).toEqual(['newbooking', 'paycard']);

    // A cheaper room tonight gives nothing back: the difference is kept as a penalty.
    await doubleTap(button(page, 'Change booking'));
    await button(page, 'Adults: fewer').tap();
    await page.getByRole('radio', { name: /^single/ }).tap();
    await expect(outcomeIn(page)).toContainText('Penalty ₽3,800');
    await doubleTap(button(page, 'Compare'));
    await button(page, 'Confirm').tap({ trial: true });
    await expect(outcomeIn(page)).toContainText('Nothing to pay or refundPenalty ₽3,800 · Total ₽5,700 · Paid ₽9,500');
    await expect(page.getByText('Penalty ₽3,800')).toBeInViewport({ ratio: 1 });
    expect(sent).toHaveLength(2);
    await doubleTap(button(page, 'Confirm'));

    await doubleTap(button(page, 'Cancel booking'));
    await button(page, 'Yes, cancel').tap({ trial: true });
    await expect(outcomeIn(page)).toContainText('Penalty ₽5,700');
    expect(sent).toEqual(['newbooking', 'paycard', 'changebooking']);
    await doubleTap(button(page, 'Yes, cancel'));
    await expect(page.getByText('This booking has been cancelled')).toBeVisible();
    await expect(page.getByRole('heading', { level: 1 })).toBeInViewport({ ratio: 1 });
    expect(sent).toEqual(['newbooking', 'paycard', 'changebooking', 'cancelbooking']);
    expect(await providerBooks(hotel)).toEqual([950_000]);
  });

  test(`a double tap on every step of an order commits nothing unseen (${size})`, async ({ page, openHotel }) => {
    const hotel = await openHotel({ settings: SHOPS });
    const guest = await inEnglish(hotel.guest());
    await order(guest, DINNER, { date: '2027-06-02' });
    await page.setViewportSize(VIEWPORTS[size]);
    await visit(page, hotel, '/roomService/index', { as: guest });
    const sent = commandsOf(page);

    // A plus is meant to be tapped again, and its count is in view.
    await doubleTap(button(page, 'Add: Borscht'));
    await expect(page.getByRole('status', { name: 'Borscht' }).first()).toHaveText('2');
    await doubleTap(button(page, 'Review order').filter({ visible: true }));
    await page.getByRole('radio', { name: 'Evening' }).tap();
    await page.getByRole('radio', { name: '19:00' }).tap();
    await page.getByRole('radio', { name: /Pay at the hotel/ }).tap();
    // With a time chosen, the button that follows "Review order" under the finger places the order.
    await doubleTap(page.getByRole('link', { name: 'Back to the menu' }));
    await doubleTap(button(page, 'Review order').filter({ visible: true }));
    await button(page, 'Place order').tap({ trial: true });
    await expect(outcomeIn(page)).toContainText('To pay at the hotel₽1,200');
    expect(sent).toEqual([]);
    await doubleTap(button(page, 'Place order'));

    await doubleTap(button(page, 'Change'));
    await page.getByLabel('Comment').fill('No onion');
    await doubleTap(button(page, 'Save changes'));
    await doubleTap(button(page, 'Pay ₽1,200'));
    await doubleTap(button(page, 'Close'));
    await doubleTap(button(page, 'Cancel'));
    await button(page, 'Cancel the order').tap({ trial: true });
    expect(sent).toEqual(['create', 'change']);
    await doubleTap(button(page, 'Cancel the order'));
    await expect(heading(page, 'Order cancelled')).toBeVisible();
    expect(sent).toEqual(['create', 'change', 'cancel']);
  });
}

test("a phone's Enter key moves on, and neither books nor orders", async ({ page, openHotel }) => {
  const hotel = await openHotel({ settings: SHOPS });
  await page.setViewportSize(VIEWPORTS.phone);
  await visit(page, hotel, '/booking/index?start=2027-06-10&finish=2027-06-12', { as: await inEnglish(hotel.guest()) });
  const sent = commandsOf(page);
  await chooseRoom(page);
  await page.getByLabel('I consent to the processing').check();
  await page.getByLabel('I consent to the processing').press('Enter');
  await field(page, 'Phone').press('Enter');
  await expect(field(page, 'Email')).toBeFocused();
  await page.keyboard.press('Enter');

  await goWithin(page, '/services/index');
  await button(page, 'Taxi').tap();
  await page.getByRole('radio', { name: /^In town/ }).tap();
  await page.getByRole('radio', { name: '16:00' }).tap();
  await page.getByLabel('Address').fill('1 Lake Street');
  await button(page, 'Place order').tap({ trial: true });
  await page.getByLabel('Address').press('Enter');
  await expect(page.getByLabel('Address')).not.toBeFocused();
  expect(sent).toEqual([]);
  await button(page, 'Place order').press('Enter');
  await expect(page).toHaveURL(/order=1/);
});

test('terms that end while the details are typed are shown before the booking is made', async ({ page, openHotel }) => {
  const hotel = await openHotel({ settings: {}, now: '2027-06-09T20:58:00Z' });
  await visit(page, hotel, '/booking/index?start=2027-06-10&finish=2027-06-12');
  await declineMembership(page);
  await chooseRoom(page);
  await fillDetails(page);
  await expect(outcomeIn(page)).not.toContainText('Cancelling');
  hotel.advance(2 * MINUTE_MS);
  await button(page, 'Confirm booking').tap();
  await expect(page.getByText('Booking not saved. The terms have changed')).toBeVisible();
  await expect(outcomeIn(page)).toContainText('Cancelling costs ₽10,000');
  await button(page, 'Confirm booking').tap();
  await expect(heading(page, 'Your room is booked')).toBeVisible();
});

test('a change, a cancellation and a payment at the desk each find out how they ended after a lost reply', async ({
  page,
  openHotel,
}) => {
  const hotel = await openHotel({ settings: { promoCodes: [{ code: 'LONG', percent: 52, minNights: 2 }] } });
  const visitor = await hotel.visitor();
  const { number_booking } = await book(visitor, { promo: 'LONG', rooms: [DOUBLE, DOUBLE] });
  await visit(page, hotel, `/noregprofile?number=${number_booking}&change=1`, { as: visitor });
  await expect(button(page, /^15 June 2027/)).toContainText('20,000');
  await button(page, /^10 June 2027/).tap();
  await expect(outcomeIn(page)).toContainText(
    'The promo code’s discount is removed. This code is for stays of 2 nights or more.',
  );
  await button(page, 'Compare').tap();
  await loseReply(page, '/booking/changebooking');
  await button(page, 'Confirm').tap();
  await expect(page.getByText('Booking changed')).toBeVisible();

  await button(page, 'Cancel this room').first().tap();
  await loseReply(page, '/booking/cancelbooking');
  await button(page, 'Yes, cancel').tap();
  await expect(page.getByRole('dialog', { name: 'Checking your booking' })).toBeVisible();
  await expect(page.getByText('Room cancelled; the rest of the booking stands')).toBeVisible();

  const desk = await openDesk(page, hotel, `/desk/bookings/${number_booking}`);
  await desk.click('Take a payment');
  await desk.pick('Cash');
  await desk.fill('Amount', '4000');
  await expect(outcomeIn(page)).toHaveText('Once ₽4,000 is taken:Left to pay₽6,000');
  await loseReply(page, '/desk/bill/payment');
  await desk.press('Record the payment');
  await expect(desk.dialog).toHaveCount(0);
  expect((await bookingPage(await hotel.staff(), number_booking).read()).bill).toMatchObject({
    owed: 1_000_000,
    paid: 400_000,
  });
});

test('a page that is reloaded while it checks an order finds that order', async ({ page, openHotel }) => {
  const hotel = await openHotel({ settings: SHOPS });
  await visit(page, hotel, '/spa/index', { as: await inEnglish(hotel.guest()) });
  await button(page, 'Massage').tap();
  await page.getByRole('radio', { name: '16:00' }).tap();
  await page.route('**/orders/create', (route) => route.fetch().then(() => route.abort()));
  await button(page, 'Place order').tap();
  await expect(page.getByRole('dialog', { name: 'Checking your order' })).toBeVisible();
  await page.reload();
  await page.unrouteAll({ behavior: 'ignoreErrors' });
  await expect(page).toHaveURL(/order=1/);
  expect(await hotel.ctx.db.selectFrom('orders').select('id').execute()).toHaveLength(1);
});

test('a cheaper ride in place of a prepaid one is refused before it is saved, and no refund is promised', async ({
  page,
  openHotel,
}) => {
  const hotel = await openHotel({ settings: SHOPS, now: '2027-06-10T09:00:00Z' });
  const guest = await inEnglish(hotel.guest());
  await payOnline(guest, (await order(guest, TAXI, { payment: 'online' })).id, 'order');
  await visit(page, hotel, '/orders/index', { as: guest });
  await button(page, 'Change').tap();
  await page.getByRole('radio', { name: /^In town/ }).tap();
  await expect(page.getByRole('alert')).toContainText('The prepayment (₽3,000) is not refunded');
  await expect(button(page, 'Save changes')).toBeDisabled();
  await expect(outcomeIn(page)).toHaveCount(0);
});

test('Pay stands still from the moment it is shown, and a declined card can be paid at the hotel instead', async ({
  page,
  openHotel,
}) => {
  const hotel = await openHotel({ settings: {} });
  const guest = await inEnglish(hotel.guest());
  for (const card of [CARD, { ...CARD, number: '5555 5555 5555 4477', year: '31' }]) await saveCard(guest, card);
  const [unpaid, held] = [await book(guest), await book(guest, { payment: 'online' })];
  await visit(page, hotel, `/profile/booking/${unpaid.number_booking}`, { as: guest, kiosk: true });
  await page.route('**/paycard/getcard', (route) => setTimeout(300).then(() => route.continue()));
  await page.evaluate(() => {
    const places = new Set<number>();
    new MutationObserver(() => {
      const choice = document.querySelector('[role=dialog] [role=radiogroup]')?.getBoundingClientRect();
      if (choice) document.body.dataset.places = String(places.add(Math.round(choice.bottom)).size);
    }).observe(document.body, { childList: true, subtree: true });
  });
  await button(page, 'Pay online').tap();
  await expect(page.getByLabel('QR code to pay')).toBeVisible();
  await page.getByRole('radio', { name: /^By card/ }).tap();
  await button(page, 'Pay ₽19,000').tap({ trial: true });
  await expect(page.locator('body')).toHaveAttribute('data-places', '1');
  await expect(page.getByRole('dialog')).toContainText(
    /Mastercard \(1\)Expires 12\/35.*Mastercard \(2\)Expires 12\/31/,
  );
  await expect(page.getByRole('dialog')).not.toContainText(/4444|4477/);

  await goWithin(page, `/profile/booking/${held.number_booking}`);
  await button(page, 'Decline').tap();
  await expect(page.getByRole('alert')).toContainText('insufficient funds');
  const sent = commandsOf(page);
  await doubleTap(button(page, 'Pay at the hotel instead'));
  await button(page, 'Confirm booking').tap({ trial: true });
  await expect(outcomeIn(page)).toHaveText('To pay at the hotel₽19,000Cancelling now is free');
  expect(sent).toEqual([]);
  await doubleTap(button(page, 'Confirm booking'));
  await expect(page.getByRole('main')).toContainText(/Confirmed.*At the hotel, on arrival/);
  expect(sent).toEqual(['payathotel']);
});

test("a double tap on the keyboard's last key does not press the button that it uncovers", async ({
  page,
  openHotel,
}) => {
  const hotel = await openHotel({ settings: {} });
  await visit(page, hotel, '/booking/index?start=2027-06-10&finish=2027-06-12', {
    as: await inEnglish(hotel.guest()),
    kiosk: true,
  });
  const sent = commandsOf(page);
  await chooseRoom(page);
  await page.getByLabel('I consent to the processing').check();
  await page.evaluate(() =>
    document.querySelector('#root')!.addEventListener('click', ({ target }) => {
      if ((target as Element).closest('main')) document.body.dataset.reached = '';
    }),
  );
  await field(page, 'Email').focus();
  await doubleTap(keyboardOf(page).locator('[data-key="{hide}"]'));
  await expect(keyboardOf(page)).toBeHidden();
  await button(page, 'Confirm booking').tap({ trial: true });
  await expect(page.locator('body')).not.toHaveAttribute('data-reached');
  expect(sent).toEqual([]);
});
