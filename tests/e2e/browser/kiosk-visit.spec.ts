import { IDLE_COUNTDOWN_MS } from '@contract/idle';
import { press, test } from '../../support/browser';
import { bookAndWalkAway } from '../../support/kiosk-visit';

test('cases 21, 22 and 28: a guest books by taps alone, and the next guest finds nothing', async ({
  page,
  openHotel,
}) => {
  const hotel = await openHotel();
  await page.clock.install();
  await page.goto(`${hotel.url}/?kiosk`);
  const wait = (ms: number) => page.clock.fastForward(ms);
  const waitForWipe = () => Promise.all([page.waitForEvent('load'), wait(IDLE_COUNTDOWN_MS)]);
  await bookAndWalkAway({ page, tap: press, wait, waitForWipe }, hotel);
});
