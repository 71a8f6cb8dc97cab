import { expect, test, visit } from '../../support/browser';
import { inEnglish } from '../../support/chat';
import { calendarOf, startChannel } from '../../support/feeds';

test('reception books a channel’s stay from Arrivals, and hears when the channel drops it', async ({
  page,
  openHotel,
}) => {
  const closure: Parameters<typeof calendarOf>[0] = ['2027-09-01', '2028-10-01'];
  const channel = await startChannel({ one: calendarOf(['2027-06-01', '2027-06-04', { SUMMARY: 'Sample' }], closure) });
  const listings = [{ id: 'one', category: 'single', url: `${channel.url}/one` }];
  const hotel = await openHotel({ settings: { channels: [{ name: 'Rentals', listings }] }, background: false });
  await visit(page, hotel, '/desk/channels', { as: await inEnglish(hotel.staff()) });
  const go = (name: string) => page.getByRole('navigation').getByRole('link', { name }).first().click();
  await page.getByRole('button', { name: 'Read now' }).click();
  await expect(page.getByText('396 nights · too long for a stay')).toBeVisible();

  await go('Room chart');
  const bar = page.getByRole('button', { name: /^Rentals · Sample.*Sold on a channel/ });
  await bar.click();
  await expect(page.getByRole('dialog')).toContainText('The room is already off sale');
  await page.keyboard.press('Escape');

  await go('Today');
  await page.getByRole('button', { name: 'Make a booking' }).dblclick();
  await expect(page).toHaveURL(/\/desk\/bookings?\/\d+/);
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Guest from Rentals');
  await page.getByRole('button', { name: 'Enter the name' }).click();
  await page.getByLabel('Surname').fill('Sample');
  await page.getByLabel('First name').fill('Sam');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('button', { name: 'Enter the name' })).toBeHidden();
  await go('Room chart');
  await expect(page.getByRole('link', { name: /^Sample Sam/ })).toHaveCount(1);
  await expect(bar).toBeHidden();
  await expect(page.getByRole('button', { name: /^single, .*0 free/ })).toHaveCount(3);

  await go('Today');
  channel.feeds.one = calendarOf(closure);
  await hotel.drain();
  const news = page.getByRole('region', { name: 'Bookings have changed on their channels' });
  await expect(news).toContainText('Rentals no longer has this stay');
  await news.getByRole('button', { name: 'Review' }).click();
  await page.getByRole('button', { name: 'Leave it as it is' }).click();
  await expect(news).toBeHidden();
  channel.close();
});
