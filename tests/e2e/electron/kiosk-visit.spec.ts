import { IDLE_COUNTDOWN_MS } from '@contract/idle';
import { expect, test } from '../../support/electron';
import { bookAndWalkAway } from '../../support/kiosk-visit';

test('a guest books by taps alone, and the next guest finds nothing', async ({ openHotel, launch }) => {
  const hotel = await openHotel();
  const app = await launch(hotel);
  const guest = await bookAndWalkAway(
    {
      page: app.page,
      tap: (target) => app.tap(target),
      wait: (ms) => app.advance(ms),
      waitForWipe: () => app.leaveAlone(IDLE_COUNTDOWN_MS),
    },
    hotel,
  );
  expect(app.filesHolding(...Object.values(guest))).toEqual([]);
});
