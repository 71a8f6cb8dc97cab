import { IDLE_COUNTDOWN_MS } from '@contract/idle';
import { button, chooseRoom, declineMembership, fillDetails } from '../../support/booking-screens';
import { expect, goWithin, press, test, visit } from '../../support/browser';
import { bookAndWalkAway } from '../../support/kiosk-visit';

test('a guest books by taps alone, and the next guest finds nothing', async ({ page, openHotel }) => {
  const hotel = await openHotel();
  await page.clock.install();
  await page.goto(`${hotel.url}/?kiosk`);
  const wait = (ms: number) => page.clock.fastForward(ms);
  const waitForWipe = () => Promise.all([page.waitForEvent('load'), wait(IDLE_COUNTDOWN_MS)]);
  await bookAndWalkAway({ page, tap: press, wait, waitForWipe }, hotel);
});

test('a visitor finds their booking again, and any way back to the attract screen ends the visit', async ({
  page,
  openHotel,
}) => {
  const hotel = await openHotel({ settings: {} });
  await visit(page, hotel, '/booking/index?start=2027-06-10', { kiosk: true });
  await declineMembership(page);
  await chooseRoom(page);
  await fillDetails(page);
  await button(page, 'Confirm booking').tap();
  await page.getByRole('banner').getByRole('link', { name: 'My bookings' }).tap();
  await expect(page.getByText('₽10,000').first()).toBeVisible();
  await expect(page.getByText('When you leave, the terminal forgets this list')).toBeVisible();
  await goWithin(page, '/');
  await expect(page.getByRole('heading', { name: 'Добро пожаловать' })).toBeVisible();
  expect(await page.evaluate(() => Object.keys(sessionStorage))).toEqual(['kiosk']);
});
