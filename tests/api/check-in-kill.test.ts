import { expect, onTestFinished, test } from 'vitest';
import { MINUTE_MS } from '@contract/dates';
import { onBothDatabases } from '../support/api';
import { ARRIVAL_TIME, confirmAtDesk, findAtKiosk, importArrivals, MOTHER } from '../support/arrivals';
import { bookingPage } from '../support/desk';
import { enrolKiosk } from '../support/kiosks';
import { LocalTtlock } from '../support/ttlock';
import { startDoomed } from '../support/start-doomed';

const STEPS = [
  'found',
  'registered',
  'asking for a check',
  'confirmed',
  'before the lock hears',
  "before the lock's answer comes",
  'with a code',
  'while the check-in is written',
] as const;
type Step = (typeof STEPS)[number];

onBothDatabases('a server killed during check-ins', (open) => {
  // One process dies with a guest standing at every step, each for a door of their own.
  test('whatever the step, the guest is checked in once, with one live code', async () => {
    const doorOf = (step: Step) => 101 + STEPS.indexOf(step);
    const cloud = await LocalTtlock.open(
      STEPS.map((step) => ({ lockId: doorOf(step), lockAlias: String(doorOf(step)), hasGateway: 1 })),
    );
    onTestFinished(() => cloud.close());
    const categories = STEPS.map((step) => ({ id: `room${doorOf(step)}`, rooms: [doorOf(step)], price: 10_000 }));
    const hotel = await open({
      now: ARRIVAL_TIME,
      sandbox: false,
      env: cloud.env,
      settings: { categories, locks: { provider: 'ttlock' } },
    });
    cloud.now = hotel.now;
    const numbers = await importArrivals(
      hotel,
      ...categories.map(({ id }) => ({ number: id, category: id, paid: 20_000 })),
    );
    const [device, staff] = [await enrolKiosk(hotel), await hotel.staff()];
    await bookingPage(staff, numbers.at(-1)!).act('POST /desk/booking/assign', {
      position: 0,
      door: String(doorOf(STEPS.at(-1)!)),
    });
    const guests = await Promise.all(numbers.map((number) => findAtKiosk(hotel, number, 'Petrova', device)));
    const guestAt = (step: Step) => guests[STEPS.indexOf(step)]!;

    /** Does what the screen would show next, until `last`. */
    async function goOn(guest: (typeof guests)[number], last = 'key') {
      for (let room = await guest.room(); room.step !== last; room = await guest.room()) {
        if (room.step === 'people') await guest.register(MOTHER);
        else if (room.step === 'proof') await confirmAtDesk(hotel, (await guest.ask()).rooms[0]!.request!.id);
        else expect((await guest.arrive()).step).toBe('key');
      }
    }
    for (const guest of guests.slice(1, 3)) await goOn(guest, 'proof');
    await guestAt('asking for a check').ask();
    for (const guest of guests.slice(3)) await goOn(guest, 'room');
    await hotel.drain();
    await hotel.stop();

    const { death } = await startDoomed(hotel, `category:${categories.at(-1)!.id}`);
    await guestAt('with a code').arrive();
    await expect
      .poll(async () => (await guestAt('with a code').room()).door!.key, { timeout: MINUTE_MS })
      .toBe('ready');
    for (const [step, done] of [
      ['before the lock hears', false],
      ["before the lock's answer comes", true],
    ] as const) {
      const isHeld = new Promise<void>((held) => cloud.fail('/add', { done, held }));
      await guestAt(step).arrive();
      await isHeld;
    }
    await expect(guestAt('while the check-in is written').arrive()).rejects.toThrow('fetch failed');
    expect(await death).toEqual([null, 'SIGKILL']);

    hotel.advance(5 * MINUTE_MS);
    await hotel.start();
    for (const guest of guests) await goOn(guest);
    await Promise.all(guests.map((guest) => guest.arrive()));
    await hotel.drain();
    const shown = await Promise.all(
      STEPS.map(
        async (step) =>
          `${doorOf(step)}:${(await guestAt(step).client.call('POST /arrival/code', guestAt(step).byRoom)).code}`,
      ),
    );
    expect(cloud.opening().sort()).toEqual(shown);
    const checkIns = await hotel.ctx.db
      .selectFrom('audit')
      .select('booking_id')
      .where('action', '=', 'stay.checked_in')
      .execute();
    expect([checkIns.length, new Set(checkIns.map(({ booking_id }) => booking_id)).size]).toEqual([
      STEPS.length,
      STEPS.length,
    ]);
  });
});
