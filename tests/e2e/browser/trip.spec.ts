import type { Page } from '@playwright/test';
import { book, DOUBLE, SINGLE } from '../../support/bookings';
import { expect, test, visit } from '../../support/browser';
import { givePoints, pointsOf } from '../../support/discounts';
import { payOnline, providerBooks } from '../../support/payments';

const settings = { promoCodes: [{ code: 'TEN', percent: 10 }] };
const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
/** The value beside a label in a bill. */
const sumOf = (scope: Pick<Page, 'locator'>, label: string) => scope.locator(`dt:has-text("${label}") + dd`);

async function chooseDates(page: Page, start: number, finish: number) {
  await button(page, 'Change booking').click();
  for (const day of [start, finish]) await button(page, new RegExp(`^${day} June 2027`)).click();
  await button(page, 'Compare').click();
}

test('a prepaid stay is changed up in price and paid for, then down and refunded', async ({ page, openHotel }) => {
  const hotel = await openHotel({ settings });
  const visitor = await hotel.visitor();
  const { number_booking } = await book(visitor, { payment: 'online' });
  await payOnline(visitor, number_booking);
  await visit(page, hotel, '/noregprofile', { as: visitor });
  await page.getByRole('link', { name: number_booking }).click();

  await chooseDates(page, 10, 13);
  await expect(page.getByRole('row', { name: /^Dates/ }).getByRole('cell')).toHaveText([/10.+12 June/, /10.+13 June/]);
  await expect(page.getByRole('row', { name: /^Total/ }).getByRole('cell')).toHaveText(['₽20,000', '₽30,000']);
  await expect(sumOf(page, 'To pay now')).toHaveText('₽10,000');
  await button(page, 'Go to payment').click();
  await expect(page.getByRole('heading', { name: 'Your change is waiting for payment' })).toBeVisible();
  await expect(sumOf(page, 'Total')).toHaveText('₽20,000');
  await page.getByRole('radio', { name: 'By QR code' }).click();
  await button(page, 'Approve').click();
  await expect(page.getByText('Booking changed')).toBeVisible();
  await expect(sumOf(page, 'Total')).toHaveText('₽30,000');

  await chooseDates(page, 11, 12);
  await expect(sumOf(page, 'You get back')).toHaveText('₽20,000');
  await button(page, 'Confirm').click();
  await expect(sumOf(page, 'Refunded')).toHaveText('₽20,000');
  await expect(sumOf(page, 'Total')).toHaveText('₽10,000');
  expect((await providerBooks(hotel)).reduce((all, amount) => all + amount)).toBe(1_000_000);
});

test('one room of two is cancelled, and a penalty that falls due meanwhile is shown before it is charged', async ({
  page,
  openHotel,
}) => {
  const hotel = await openHotel({ settings });
  const guest = await hotel.guest();
  await guest.call('POST /lang/changelang', { id_lang: 2 });
  const { number_booking } = await book(guest, { rooms: [DOUBLE, SINGLE], payment: 'online' });
  await payOnline(guest, number_booking);
  await visit(page, hotel, `/profile/booking/${number_booking}`, { as: guest });
  const dialog = page.getByRole('dialog');

  await page.getByRole('region', { name: 'single' }).getByRole('button', { name: 'Cancel this room' }).click();
  await expect(dialog).toContainText('Cancelling now is free');
  await expect(sumOf(dialog, 'You get back')).toHaveText('₽11,400');
  await button(page, 'Yes, cancel').click();
  await expect(page.getByRole('region', { name: 'single' })).toBeHidden();
  await expect(sumOf(page, 'Total')).toHaveText('₽19,000');
  await hotel.drain();

  await button(page, 'Cancel booking').click();
  await expect(sumOf(dialog, 'You get back')).toHaveText('₽19,000');
  hotel.setTime('2027-06-10T00:00:00+03:00');
  await button(page, 'Yes, cancel').click();
  await expect(page.getByText('Booking not cancelled. The terms have changed')).toBeVisible();
  await expect(sumOf(dialog, 'You get back')).toHaveText('₽9,500');
  await button(page, 'Yes, cancel').click();
  await expect(page.getByText('Booking cancelled', { exact: true })).toBeVisible();
  await expect(dialog).toBeHidden();
  await expect(sumOf(page, 'Late cancellation penalty')).toHaveText('₽9,500');
  expect(await providerBooks(hotel)).toEqual([3_040_000, -1_140_000, -950_000]);
});

test("a change that does not fit says why, and one made over someone else's starts afresh", async ({
  page,
  openHotel,
}) => {
  const hotel = await openHotel({ settings });
  const visitor = await hotel.visitor();
  const { number_booking } = await book(visitor);
  await visit(page, hotel, `/noregprofile?number=${number_booking}&change=1`, { as: visitor });
  await page.getByRole('radio', { name: /^single/ }).click();
  await expect(page.getByText('The room’s maximum capacity is 1')).toBeVisible();
  await expect(button(page, 'Compare')).toBeDisabled();

  await button(page, 'Adults: fewer').click();
  await button(page, 'Compare').click();
  await (
    await hotel.staff()
  ).call('POST /booking/changebooking', { number_booking, changed: { finish: '2027-06-14' } });
  await button(page, 'Confirm').click();
  await expect(page.getByText('Booking not changed. The booking has just been changed')).toBeVisible();
  await expect(page.getByRole('radio', { name: /^double/ })).toBeChecked();
  await expect(page.getByRole('radio', { name: /14 June/ })).toBeVisible();
});

test("a booking moves from the kiosk to a phone by a QR code that works once, and by the letter's link", async ({
  page,
  browser,
  openHotel,
}) => {
  const hotel = await openHotel({ settings });
  const visitor = await hotel.visitor();
  const { number_booking } = await book(visitor);
  await visit(page, hotel, `/booking/index?booked=${number_booking}`, { as: visitor, kiosk: true });
  const code = page.getByLabel('The booking’s QR code');
  await expect(page.getByRole('heading', { name: 'Your room is booked' })).toBeVisible();
  await expect(code).toBeHidden();
  await button(page, 'Open on my phone').tap();
  const path = (await code.getAttribute('data-value'))!.slice(hotel.url.length);

  const phone = await browser.newPage({ viewport: { width: 390, height: 800 } });
  const heading = phone.getByRole('heading', { name: `Booking no. ${number_booking}` });
  await visit(phone, hotel, path);
  await expect(heading).toBeVisible();
  expect(phone.url()).toBe(`${hotel.url}/noregprofile?number=${number_booking}`);
  await visit(phone, hotel, path);
  await expect(phone.getByText('This QR code has been used or has expired')).toBeVisible();

  await visit(phone, hotel, '/sandbox/mail');
  await expect(phone.frameLocator('iframe').getByRole('heading', { name: 'Your booking is confirmed' })).toBeVisible();
  await phone.getByRole('link', { name: 'Follow the link in this email' }).click();
  await expect(heading).toBeVisible();
  await phone.close();
});

test('a guest books with a promo code and points, and sees the price in dollars', async ({ page, openHotel }) => {
  const hotel = await openHotel({ settings });
  const guest = await hotel.guest();
  await guest.call('POST /lang/changelang', { id_lang: 2 });
  await givePoints(hotel, guest, 1000);
  await visit(page, hotel, '/book/index?start=2027-06-10&finish=2027-06-12&adults=2', { as: guest });
  await button(page, /Standard/).click();

  const promo = page.getByRole('textbox', { name: 'Promo code' });
  await promo.fill('nine');
  await promo.press('Enter');
  await expect(page.getByRole('alert').filter({ hasText: 'We could not find that promo code' })).toBeVisible();
  await promo.fill('ten');
  await promo.press('Enter');
  await expect(sumOf(page, 'Promo code')).toHaveText('−₽1,900');
  await button(page, 'Use 1,000').click();
  await expect(sumOf(page, 'Total')).toHaveText('₽16,100');
  await button(page, 'Currency: RUB').click();
  await page.getByRole('menuitem', { name: 'USD' }).click();
  await expect(page.getByText(/≈ (US)?\$201/).first()).toBeVisible();

  await page.getByRole('checkbox').last().check();
  await button(page, 'Confirm booking').click();
  await expect(sumOf(page, 'Left to pay')).toHaveText('₽16,100');
  expect(await pointsOf(hotel, guest)).toBe(0);
});
