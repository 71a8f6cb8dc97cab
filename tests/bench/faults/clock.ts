import { setTimeout as delay } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { DAY_MS, HOUR_MS, SECOND_MS } from '@contract/dates';
import { HOLD_MS } from '../../../server/domain/inventory/holds';
import { SETTLE_MS } from '../../../server/platform/core/steady-clock';
import { GuestChat } from '../../support/chat';
import { calendarOf, startChannel } from '../../support/feeds';
import { withInstallation } from '../../support/foyer-process';
import { faultHotel } from './ledger';
import { nightAhead, secondsUntil } from './watched';

const PRELOAD = fileURLToPath(new URL('wrong-clock.cjs', import.meta.url));
const ERRORS_MS = [366 * DAY_MS, 0, 3 * HOUR_MS, 0];

/** The server's clock is a year ahead for 3 seconds. Then it is 3 hours fast, while a channel sells the only room. */
export async function setTheClockWrong() {
  const channel = await startChannel({ feed: calendarOf() });
  const listings = [{ id: 'site', category: 'double', url: `${channel.url}/feed` }];
  return withInstallation({ ...faultHotel(1), channels: [{ name: 'Site', listings }] }, undefined, async (site) => {
    const env = { NODE_OPTIONS: `--require "${PRELOAD}"`, CLOCK_ERRORS_MS: ERRORS_MS.join() };
    const server = await site.serve({ env });
    const moveClock = () => server.child.kill('SIGUSR2');
    const warnings = async () => (await server.nobody.call('GET /health')).warnings?.map(({ code }) => code) ?? [];
    const visitor = await server.visitor();
    const hold = (days: number) => visitor.call('POST /booking/newbooking', { ...nightAhead(days), payment: 'online' });
    const holds = () =>
      site.read((db) => db.selectFrom('bookings').select(['status', 'hold_until']).orderBy('id').execute());
    const chat = await GuestChat.begin(server, visitor);
    await chat.say('Is there a lift?');
    await hold(5);
    await delay(SETTLE_MS);

    moveClock();
    await delay(3 * SECOND_MS);
    moveClock();
    await delay(2 * SECOND_MS);
    const [isChatKept, [earlyHold]] = [(await chat.post('loadwebchat')).ok, await holds()];

    moveClock();
    const secondsToWarn = await secondsUntil(120, async () => (await warnings()).includes('clock_jumped'), 500);
    await hold(7);
    // By now the feed has been read on the fast clock.
    await delay(2 * SECOND_MS);
    const sold = nightAhead(10);
    channel.feeds.feed = calendarOf([sold.start, sold.finish]);
    moveClock();
    const isTaken = async () =>
      (await site.read((db) => db.selectFrom('feed_stays').select('id').execute())).length > 0;
    const secondsToReadFeed = await secondsUntil(120, isTaken, 500);
    const { error } = await visitor.send('POST /booking/newbooking', sold);
    const [, lateHold] = await holds();
    return {
      secondsToWarn,
      secondsToReadFeed,
      faults: {
        chatDeleted: !isChatKept,
        holdEnded: earlyHold!.status !== 'held',
        deskNotTold: secondsToWarn === null,
        soldTwice: error?.code !== 'sold_out',
        holdProlonged: lateHold!.hold_until! > Date.now() + HOLD_MS,
        warningsLeft: (await warnings()).length,
      },
    };
  }).finally(channel.close);
}
