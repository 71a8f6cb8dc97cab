import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { ANNA, book, SINGLE } from '../../support/bookings';
import { expect, test, visit } from '../../support/browser';
import { inEnglish } from '../../support/chat';
import { calendarOf, startChannel } from '../../support/feeds';

async function download(page: Page, button: string) {
  const [file] = await Promise.all([page.waitForEvent('download'), page.getByRole('button', { name: button }).click()]);
  return readFileSync(await file.path());
}

test('a guest downloads their data, and reception exports the bookings and erases the guest', async ({
  page,
  openHotel,
}) => {
  const hotel = await openHotel({ settings: {} });
  const anna = await inEnglish(hotel.guest());
  const { number_booking } = await book(anna);
  await anna.call('POST /booking/cancelbooking', { number_booking });
  await visit(page, hotel, '/profile/index', { as: anna });
  expect(JSON.parse((await download(page, 'Download my data')).toString()).profile).toMatchObject(ANNA);

  await visit(page, hotel, '/desk', { as: await inEnglish(hotel.staff()) });
  expect((await download(page, 'Export to Excel')).toString()).toMatch(
    new RegExp(`^\uFEFFBooking number;.*\r\n${number_booking};`),
  );

  await page.goto(`${hotel.url}/desk/guests/${anna.userId}`);
  await page.getByRole('button', { name: 'Erase guest' }).click();
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText(number_booking);
  await expect(dialog.getByRole('button', { name: 'Erase permanently' })).toBeDisabled();
  await dialog.getByLabel('I understand that this cannot be undone').check();
  await dialog.getByRole('button', { name: 'Erase permanently' }).click();
  await expect(page.getByText('The guest’s personal data has been erased')).toBeVisible();
  await expect(page.getByText(ANNA.surname)).toHaveCount(0);
});

test('reception sees an overlap with another channel, and opens the dates of an emptied feed', async ({
  page,
  openHotel,
}) => {
  const channel = await startChannel({ one: calendarOf() });
  const listings = [{ id: 'one', category: 'single', url: `${channel.url}/one` }];
  const hotel = await openHotel({ settings: { channels: [{ name: 'Rentals', listings }] }, background: false });
  const { number_booking } = await book(await hotel.visitor(), { rooms: [SINGLE] });
  await visit(page, hotel, '/desk/channels', { as: await inEnglish(hotel.staff()) });

  channel.feeds.one = calendarOf(['2027-06-11', '2027-06-14']);
  await page.getByRole('button', { name: 'Read now' }).click();
  const overlap = page.getByRole('region', { name: 'More rooms are sold than there are' });
  await expect(overlap).toContainText('1 room short');
  await expect(overlap.getByRole('link')).toHaveText(number_booking);

  channel.feeds.one = calendarOf();
  await page.getByRole('button', { name: 'Read now' }).click();
  await page.getByRole('button', { name: 'Open the dates' }).click();
  await expect(overlap).toBeHidden();
  await expect(page.getByText('Nights taken: 0')).toBeVisible();
  channel.close();
});
