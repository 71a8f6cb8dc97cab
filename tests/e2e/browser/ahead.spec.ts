import type { Page } from '@playwright/test';
import { button, declineMembership } from '../../support/booking-screens';
import { book, DOUBLE } from '../../support/bookings';
import { expect, test, visit } from '../../support/browser';
import { inEnglish } from '../../support/chat';

/** Keeps the page's calls to `path` waiting until the returned function is called. */
async function hold(page: Page, path: string) {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(`**/api${path}`, (route) => released.then(() => route.continue()));
  return release;
}

test('the next step is read before the tap, unseen and with no visit begun, and again as it opens', async ({
  page,
  openHotel,
}) => {
  const hotel = await openHotel({ settings: {}, now: '2027-06-10T09:00:00Z' });
  const double = page.getByRole('article', { name: 'double' });
  const calendar = page.waitForResponse('**/booking/calendar');
  await visit(page, hotel, '/', { kiosk: true });
  await (await calendar).finished();
  await expect(page.getByText('Show rooms')).toHaveCount(0);
  expect(await page.evaluate(() => sessionStorage.getItem('token_request'))).toBeNull();

  const search = page.waitForResponse('**/booking/available');
  await page.getByRole('link', { name: 'Book a room' }).tap();
  await (await search).finished();
  await expect(page.locator('article')).toHaveCount(0);

  const release = await hold(page, '/booking/available');
  await button(page, 'Show rooms').tap();
  await declineMembership(page);
  await expect(double).toContainText('₽10,000');
  await book(await hotel.visitor(), { rooms: [DOUBLE, DOUBLE, DOUBLE] });
  release();
  await expect(page.getByText('We are sold out on your dates')).toBeVisible();
});

test('a treatment whose checkout is drawn ahead is not put in the basket', async ({ page, openHotel }) => {
  const hotel = await openHotel();
  const quote = page.waitForResponse('**/orders/quote');
  const times = page.waitForResponse('**/orders/times?*');
  await visit(page, hotel, '/spa/index', { as: await inEnglish(hotel.guest()) });
  await Promise.all([quote, times]);
  await expect(page.getByText('Date and time')).toHaveCount(0);
  await page.goto(`${hotel.url}/spa/index?checkout`);
  await expect(button(page, 'Classic massage')).toBeVisible();
});

test('a second tap is still ignored when the page was busy for the whole of the guard', async ({ page, openHotel }) => {
  await visit(page, await openHotel({ settings: {} }), '/booking/index');
  const underFinger = await button(page, 'Show rooms').evaluate((target) => {
    const { x, y, width, height } = target.getBoundingClientRect();
    const [clientX, clientY] = [x + width / 2, y + height / 2];
    target.dispatchEvent(new MouseEvent('click', { bubbles: true, detail: 1, clientX, clientY }));
    // The time runs out with no frame drawn, as it does while a slow kiosk works on the next screen.
    for (const guard of document.querySelector('.tap-spot')!.getAnimations()) guard.finish();
    return document.elementFromPoint(clientX, clientY)?.className;
  });
  expect(underFinger).toContain('tap-spot');
  await expect(page.locator('.tap-spot')).toHaveCount(0);
  await declineMembership(page);
});
