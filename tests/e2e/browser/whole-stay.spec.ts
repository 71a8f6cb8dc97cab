import type { Browser, Page } from '@playwright/test';
import { SECOND_MS } from '@contract/dates';
import { ANNA } from '../../support/bookings';
import { expect, test, visit } from '../../support/browser';
import { deskOf } from '../../support/desk-screens';
import type { TestHotel } from '../../support/hotel';
import { enrolKiosk } from '../../support/kiosks';
import { SHOPS } from '../../support/orders';
import { signInByCall } from '../../support/sign-in';
import { tapSignIn } from '../../support/sign-in-screen';

type Role = Parameters<Page['getByRole']>[0];
const tap = (page: Page, role: Role, name: string | RegExp) =>
  page.getByRole(role, { name, exact: true }).first().tap();

async function openDesk(browser: Browser, hotel: TestHotel) {
  const page = await (await browser.newContext({ viewport: { width: 1440, height: 900 } })).newPage();
  const staff = await hotel.staff('reception', 'Olga');
  await staff.call('POST /lang/changelang', { id_lang: 2 });
  await visit(page, hotel, '/desk', { as: staff });
  const desk = deskOf(page);
  await expect(desk.panel('Arrivals')).toContainText('Nobody else is due today');
  return desk;
}

/** The kiosk's own clock stands still while reception works, or its idle reset would depend on this machine's speed. */
async function waitingAtKiosk(kiosk: Page, work: () => Promise<void>) {
  await kiosk.clock.pauseAt((await kiosk.evaluate(() => Date.now())) + 5 * SECOND_MS);
  await work();
  await kiosk.clock.resume();
}

test('a whole stay in two windows: book, chat, check in, dine, pay, check out, earn', async ({
  page: kiosk,
  browser,
  openHotel,
}) => {
  const hotel = await openHotel({ settings: { restaurant: SHOPS.restaurant } });
  await hotel.guest();
  const desk = await openDesk(browser, hotel);
  await kiosk.clock.install();
  await visit(kiosk, hotel, '/', { kiosk: true });

  await tap(kiosk, 'link', 'Book a room');
  await tap(kiosk, 'button', 'Show rooms');
  await tap(kiosk, 'button', 'Sign in and save');
  await tapSignIn(kiosk);
  await kiosk.getByRole('article', { name: 'double' }).getByRole('button', { name: /9,500/ }).tap();
  await kiosk.getByLabel('I consent').check();
  await tap(kiosk, 'button', 'Confirm booking');
  await expect(kiosk).toHaveURL(/booked=/);
  await tap(kiosk, 'link', 'Restaurant');

  const chat = kiosk.getByRole('dialog', { name: 'Chat with the hotel' });
  await tap(kiosk, 'button', /^Chat with the hotel/);
  await tap(kiosk, 'button', 'Write to the hotel');
  await chat.getByRole('textbox', { name: 'Message' }).fill('May I check in now?');
  await chat.getByRole('button', { name: 'Send', exact: true }).tap();
  await expect(chat.getByRole('log')).toContainText('May I check in now?');

  await waitingAtKiosk(kiosk, async () => {
    await expect(desk.panel('Booking alerts')).toContainText('New booking: Примерова Анна');
    await desk.menu('Chat 1').click();
    await desk.main.getByRole('link', { name: /May I check in now/ }).click();
    await desk.main.getByRole('textbox', { name: 'Message' }).fill('Yes, your room is ready');
    await desk.click('Send');
    await expect(desk.main.getByRole('log')).toContainText('Yes, your room is ready');

    await desk.menu('Today 1').click();
    await desk.panel('Arrivals').getByRole('link').click();
    await desk.click('Check in');
    await desk.pick('102');
    await desk.confirm('Check in');
    await expect(desk.title).toContainText('In house');
  });
  await expect(chat.getByRole('log')).toContainText('Yes, your room is ready');
  await chat.getByRole('button', { name: /^Close/ }).tap();

  await tap(kiosk, 'button', 'Add: Borscht');
  await tap(kiosk, 'button', 'Review order');
  await tap(kiosk, 'radio', 'Evening');
  await tap(kiosk, 'radio', '19:00');
  await tap(kiosk, 'button', 'Place order');
  const order = kiosk.getByRole('article', { name: 'Order 1' });
  await expect(order).toContainText('Awaiting confirmation');
  await waitingAtKiosk(kiosk, async () => {
    await desk.menu('Orders 1').click();
    await expect(desk.main.getByRole('article')).toContainText('102');
    await desk.click('Confirm');
    await expect(desk.menu('Orders')).toBeVisible();
  });
  await expect(order).toContainText('Confirmed by the hotel');
  await tap(kiosk, 'link', 'Restaurant');

  await waitingAtKiosk(kiosk, async () => {
    await desk.click('Mark done');
    await desk.page.getByRole('searchbox').first().fill('102');
    await desk.panel('Bookings').getByRole('link').click();
    await desk.click('Check out');
    await expect(desk.dialog).toContainText('The bill is unpaid: ₽10,100');
    await desk.press('Take a payment');
    await desk.pick('Card terminal');
    await desk.press('Record the payment');
    await expect(desk.dialog).toContainText('The bill is paid in full');
    await desk.confirm('Check out');
    await expect(desk.panel('History').getByRole('listitem').first()).toHaveText(/^Checked out1 June, 12:00 · Olga$/);
  });
  await expect(kiosk.getByRole('banner')).toContainText('202 GR');
});

test('a guest calls reception from a kiosk, and the desk finishes the booking', async ({
  page: kiosk,
  browser,
  openHotel,
}) => {
  const hotel = await openHotel({ settings: {} });
  const desk = await openDesk(browser, hotel);
  await kiosk.setExtraHTTPHeaders((await enrolKiosk(hotel, 'By the fireplace')).headers);
  await visit(kiosk, hotel, '/booking/index?start=2027-06-10&finish=2027-06-12', { kiosk: true });
  await tap(kiosk, 'button', 'Not now');
  await kiosk
    .getByRole('article', { name: 'double' })
    .getByRole('button', { name: /20,000/ })
    .tap();
  await kiosk.getByLabel('First name', { exact: true }).fill(ANNA.name);
  await kiosk.getByLabel('Surname', { exact: true }).fill(ANNA.surname);
  await tap(kiosk, 'button', 'Call reception');

  const call = desk.main.getByRole('region', { name: 'Calls from kiosks' });
  await expect(call).toContainText(/By the fireplace: a guest needs help.*entering details/);
  await desk.click('Open the guest’s draft');
  await expect(kiosk.getByText('Help is on its way').first()).toBeVisible();

  const field = (label: string) => desk.main.getByLabel(label, { exact: true });
  await expect(field('Surname')).toHaveValue(ANNA.surname);
  await field('Phone').fill(ANNA.phone);
  await field('Email (optional)').fill(ANNA.email);
  await desk.main.getByRole('checkbox', { name: /consent/i }).check();
  await desk.click('Confirm booking');
  await expect(desk.title).toHaveText('Примерова Анна Confirmed');
  await expect(desk.panel('History')).toContainText(/Booked: 10\s*–\s*12 June, double, ₽20,000.*Olga/);
  await expect(kiosk.getByRole('dialog')).toContainText('Reception has made your booking');
  await expect(call).toBeHidden();

  const anna = await signInByCall(hotel.nobody, ANNA.phone);
  expect(await anna.call('GET /user/trips')).toMatchObject({ future: [{ start: '2027-06-10', total: 2_000_000 }] });
});
