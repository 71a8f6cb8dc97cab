import type { Page } from '@playwright/test';
import { MINUTE_MS } from '@contract/dates';
import { IDLE_COUNTDOWN_MS } from '@contract/idle';
import { ANNA, book } from '../../support/bookings';
import { expect, test, visit } from '../../support/browser';
import { COMPANY, payAtDesk, providerBooks } from '../../support/payments';

const PLAIN = { settings: {} };
const ONLINE = { payment: 'online' } as const;
const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const heading = (page: Page, name: string) => page.getByRole('heading', { name });
const qrOf = (page: Page) => page.getByLabel('QR code to pay');

/** Goes as far as the booking form, and fills in all but the way to pay. */
async function fillBookingForm(page: Page) {
  await button(page, 'Not now').tap();
  await page
    .getByRole('article', { name: 'double' })
    .getByRole('button', { name: /20,000/ })
    .tap();
  await page.getByRole('checkbox', { name: /consent/i }).check();
  for (const [name, value] of Object.entries(ANNA)) await page.locator(`[name="guest.${name}"]`).fill(value);
}
const SEARCH = '/booking/index?start=2027-06-10&finish=2027-06-12&adults=2';

async function submitTestCard(page: Page, card: 'Approved' | 'Declined' | 'No answer', submit = 'Pay') {
  await page.getByRole('link', { name: card }).tap();
  await expect(page.getByLabel('Cardholder')).toHaveValue('DEMO GUEST');
  await button(page, submit).tap();
}

test('a kiosk leads with a QR code, and moves on by itself when a phone has paid', async ({
  page,
  browser,
  openHotel,
}) => {
  const hotel = await openHotel(PLAIN);
  await visit(page, hotel, SEARCH, { kiosk: true });
  await fillBookingForm(page);
  // Looking at the invoice's fields must leave nothing required behind.
  await page.getByRole('radio', { name: /By invoice/ }).check();
  await page.getByRole('radio', { name: /Online now/ }).check();
  await button(page, 'Confirm booking').tap();
  await expect(page.getByRole('timer')).toHaveText(/Room held for (30:00|2\d:\d\d)/);

  const declined = await qrOf(page).getAttribute('data-value');
  await button(page, 'Decline').tap();
  await expect(page.getByRole('alert').filter({ hasText: 'insufficient funds' })).toBeVisible();
  await button(page, 'Show a new QR code').tap();
  await expect(qrOf(page)).not.toHaveAttribute('data-value', declined!);

  const phone = await browser.newPage({ viewport: { width: 390, height: 844 } });
  await phone.context().addCookies([{ name: 'language', value: 'en', url: hotel.url }]);
  await phone.goto((await qrOf(page).getAttribute('data-value'))!);
  await button(phone, 'Pay').click();
  await expect(heading(phone, 'Payment received')).toBeVisible();
  await expect(phone.getByRole('link')).toHaveCount(0);
  await phone.close();

  await expect(heading(page, 'Your room is booked')).toBeVisible();
  expect(await providerBooks(hotel)).toEqual([2_000_000]);
});

test('a card survives a wrong CVV, a decline and a silent bank, and is charged once', async ({ page, openHotel }) => {
  const hotel = await openHotel(PLAIN);
  const visitor = await hotel.visitor();
  const { number_booking } = await book(visitor, ONLINE);
  await visit(page, hotel, `/booking/index?booked=${number_booking}`, { as: visitor });
  await button(page, 'Pay ₽20,000').tap();
  await page.getByRole('link', { name: 'Approved' }).tap();
  await expect(page.getByLabel('CVV')).toHaveValue('123');
  await page.getByLabel('CVV').fill('1');
  await button(page, 'Pay').tap();
  await expect(page.getByText('Incorrect CVV')).toBeVisible();

  await submitTestCard(page, 'Declined');
  await expect(page).toHaveURL(/\/payment\/fail\?order=/);
  await expect(page.getByText('insufficient funds')).toBeVisible();
  await button(page, 'Pay ₽20,000').tap();
  await submitTestCard(page, 'No answer');
  await expect(heading(page, 'Waiting for the bank')).toBeVisible();
  await button(page, 'Approve').tap();
  await expect(heading(page, 'Payment received')).toBeVisible();
  await expect(page).toHaveURL(/\/payment\/success\?order=/);
  await page.getByRole('link', { name: 'Go to the booking' }).tap();
  await expect(heading(page, 'Your room is booked')).toBeVisible();
  expect(await providerBooks(hotel)).toEqual([2_000_000]);

  await page.goto(`${hotel.url}/payment/success`);
  await expect(heading(page, 'We cannot find this payment')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Go to my bookings' })).toHaveAttribute('href', '/noregprofile');
});

test('a kiosk waits three minutes for a payment, and its wipe leaves the hold to that payment', async ({
  page,
  openHotel,
}) => {
  const hotel = await openHotel(PLAIN);
  const [visitor, staff] = [await hotel.visitor(), await hotel.staff()];
  const { number_booking } = await book(visitor, ONLINE);
  await page.clock.install();
  await visit(page, hotel, `/booking/index?booked=${number_booking}`, { as: visitor, kiosk: true });
  await qrOf(page).tap();
  hotel.advance(2 * MINUTE_MS);
  await page.clock.fastForward(2 * MINUTE_MS);
  await page.clock.fastForward(IDLE_COUNTDOWN_MS);
  await expect(page.getByRole('timer')).toHaveText(/28:00|2[67]:\d\d/);
  await page.clock.fastForward(MINUTE_MS);
  await page.clock.fastForward(IDLE_COUNTDOWN_MS);
  await expect(heading(page, 'Добро пожаловать')).toBeVisible();
  await expect.poll(async () => (await visitor.send('POST /booking/mybooking', { number_booking })).status).toBe(404);
  expect((await staff.call('POST /booking/mybooking', { number_booking })).status).toBe('held');
});

test('a guest saves a card, pays with its last four digits, and removes it', async ({ page, openHotel }) => {
  const hotel = await openHotel(PLAIN);
  const guest = await hotel.guest();
  const { number_booking } = await book(guest);
  await guest.call('POST /lang/changelang', { id_lang: 2 });
  await visit(page, hotel, '/profile/index', { as: guest });
  await button(page, 'Add a card').tap();
  await submitTestCard(page, 'Approved', 'Save the card');
  await expect(heading(page, 'Card saved')).toBeVisible();

  await page.goto(`${hotel.url}/profile/booking/${number_booking}`);
  await button(page, 'Pay online').tap();
  await page.getByRole('radio', { name: /Mastercard/ }).check();
  await expect(page.getByRole('dialog')).not.toContainText('4444');
  await page.getByLabel('Last 4 digits of the card').fill('1234');
  await button(page, 'Pay ₽19,000').tap();
  await expect(page.getByRole('dialog')).toContainText('Attempts left: 2');
  await page.getByLabel('Last 4 digits of the card').fill('4444');
  await button(page, 'Pay ₽19,000').tap();
  await expect(page.getByText('Thank you, your payment has been received')).toBeVisible();
  expect(await providerBooks(hotel)).toEqual([1_900_000]);

  await page.goto(`${hotel.url}/profile/index`);
  await button(page, 'Remove the Mastercard card').tap();
  await button(page, 'Remove').tap();
  await expect(page.getByText('No saved cards')).toBeVisible();
});

test('a company books by invoice and prints it alone; the desk hands back what it paid', async ({
  page,
  openHotel,
}) => {
  const hotel = await openHotel(PLAIN);
  await visit(page, hotel, SEARCH);
  await fillBookingForm(page);
  await page.getByRole('radio', { name: /By invoice/ }).check();
  for (const [name, value] of Object.entries({ ...COMPANY, inn: '0000000019' }))
    await page.locator(`[name="company.${name}"]`).fill(value);
  await expect(page.getByText('Incorrect INN')).toBeVisible();
  await page.getByLabel('INN').fill(COMPANY.inn);
  await button(page, 'Confirm booking').tap();

  const invoice = page.locator('section', { has: heading(page, 'Invoice 1 of 1 June 2027') });
  await expect(invoice).toContainText('Due by 6 June');
  await page.evaluate(() => (window.print = () => {}));
  await invoice.getByRole('button', { name: 'Print' }).tap();
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('article')).toContainText(COMPANY.name);
  await expect(page.getByRole('heading')).toHaveText(['Invoice 1 of 1 June 2027']);
  await page.emulateMedia({ media: 'screen' });

  const number_booking = new URL(page.url()).searchParams.get('booked')!;
  const staff = await hotel.staff();
  await staff.call('POST /lang/changelang', { id_lang: 2 });
  await payAtDesk(hotel, number_booking, 2_000_000, 'transfer');
  await staff.call('POST /booking/cancelbooking', { number_booking });
  await visit(page, hotel, '/desk', { as: staff });
  await button(page, 'Record the refund').tap();
  await page.getByRole('radio', { name: 'Bank transfer' }).check();
  await page.getByRole('dialog').getByRole('button', { name: 'Record the refund' }).tap();
  await expect(heading(page, 'Money that needs attention')).toBeHidden();
  expect((await staff.call('POST /booking/mybooking', { number_booking })).paid).toBe(0);
});
