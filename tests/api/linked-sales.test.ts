import { expect, onTestFinished, test } from 'vitest';
import { HOUR_MS, MINUTE_MS } from '@contract/dates';
import { reportAvailability } from '../../server/features/chat/availability';
import { onBothDatabases, openHotel, type OpenHotel } from '../support/api';
import { atKiosk } from '../support/arrivals';
import { book, bookingRequest, DOUBLE, SINGLE } from '../support/bookings';
import { bookingPage, freeRooms, saleRequest, sell } from '../support/desk';
import { TEST_HOTEL } from '../support/hotel';
import { saveSettings } from '../support/settings';
import { LocalTravelline } from '../support/travelline';

const STAY = { start: '2027-06-10', finish: '2027-06-12' };
const LINKED = { status: 409, code: 'linked_category' };
const ELSEWHERE = { status: 409, code: 'managed_elsewhere' };

/** The doubles are TravelLine's, and the single stays Foyer's own. */
const HALF_LINKED = { categories: [{ ...TEST_HOTEL.categories[0], travellineId: '52' }, TEST_HOTEL.categories[1]] };

async function openLinked(open: OpenHotel, settings: Record<string, unknown> = HALF_LINKED) {
  const travelline = await LocalTravelline.open();
  onTestFinished(() => travelline.close());
  const hotel = await open({ settings, env: travelline.env });
  travelline.now = hotel.now;
  return { hotel, travelline };
}

onBothDatabases('a linked category', (open) => {
  test('Foyer makes no new claim on it by any path, even once the keys are gone', async () => {
    const { hotel } = await openLinked(open, {});
    const [guest, staff] = [await hotel.visitor(), await hotel.staff()];
    const earlier = bookingPage(staff, (await book(guest)).number_booking);
    await saveSettings(hotel, ({ categories }) => void (categories[0].travellineId = '52'));
    const claims = () => hotel.ctx.db.selectFrom('room_claims').selectAll().where('category', '=', 'double').execute();
    const before = await claims();

    const single = await sell(staff, { rooms: [SINGLE] });
    const { number_booking } = earlier;
    for (const payment of ['hotel', 'online'] as const)
      expect(await guest.refusal('POST /booking/newbooking', bookingRequest({ payment }))).toMatchObject({
        status: 409,
        code: 'sold_out',
      });
    const refusals = [
      await guest.refusal('POST /booking/mypricebooking', { number_booking, finish: '2027-06-13' }),
      await staff.refusal('POST /desk/sale', { ...saleRequest(), total: 2_000_000 }),
      await staff.refusal('POST /desk/rooms/outage', {
        category: 'double',
        door: '103',
        from: '2027-06-20',
        to: '2027-06-21',
        reason: 'Paint',
        overbook: true,
      }),
      await earlier.refusal('POST /desk/booking/revise', {
        rooms: [{ position: 0, finish: '2027-06-13' }],
        total: 3_000_000,
      }),
      await single.refusal('POST /desk/booking/revise', {
        rooms: [{ position: 0, category: 'double' }],
        total: 2_000_000,
      }),
      await single.refusal('POST /desk/booking/assign', { position: 0, door: '102' }),
    ];
    expect(refusals).toMatchObject(refusals.map(() => LINKED));
    expect(await claims()).toEqual(before);

    await earlier.act('POST /desk/booking/assign', { position: 0, door: '102' });
    await earlier.revise({ rooms: [{ position: 0, finish: '2027-06-11' }] });
    hotel.env = { DATABASE_URL: hotel.env.DATABASE_URL! };
    await hotel.start();
    expect(await freeRooms(guest, 'double', '2027-07-01', '2027-07-02')).toBe(0);
    await saveSettings(hotel, ({ categories }) => void (categories[0].travellineId = undefined));
    await book(guest, { rooms: [DOUBLE] });
  });

  test("its prices are TravelLine's, asked for once in a while, and shown as old when it is away", async () => {
    const { hotel, travelline } = await openLinked(open);
    travelline.book(STAY);
    const offers = () => hotel.nobody.call('POST /booking/linked-offers', { ...STAY, adults: 2 });
    const searches = () => travelline.calls.filter(({ path }) => path.includes('/search/')).length;
    const first = await offers();
    expect(first).toMatchObject({
      categories: ['double'],
      stale_since: null,
      offers: [{ category: 'double', free: 2, total: 2_000_000, link: expect.stringContaining('http') }],
    });
    expect([await offers(), searches()]).toEqual([first, 1]);

    const readAt = hotel.now();
    hotel.advance(10 * MINUTE_MS);
    travelline.isAway = true;
    expect(await offers()).toEqual({ ...first, stale_since: readAt });
    expect(await hotel.nobody.call('POST /booking/linked-offers', { ...STAY, adults: 1 })).toMatchObject({
      offers: null,
    });
  });
});

test("one visitor spends only their own share of TravelLine's searches", async () => {
  const { hotel, travelline } = await openLinked(openHotel);
  const answers = [];
  for (let day = 10; day < 31; day += 1) {
    for (const adults of [1, 2]) {
      hotel.advance(2000);
      answers.push(
        await hotel.nobody.call('POST /booking/linked-offers', {
          start: `2027-07-${day}`,
          finish: `2027-07-${day + 1}`,
          adults,
        }),
      );
    }
  }
  expect(answers.filter(({ offers }) => offers !== null)).toHaveLength(40);
  const wish = { ...STAY, adults: 2 };
  expect((await (await hotel.staff()).call('POST /booking/linked-offers', wish)).offers).toHaveLength(1);
  hotel.advance(HOUR_MS);
  expect((await hotel.nobody.call('POST /booking/linked-offers', wish)).stale_since).toBeNull();
  expect(travelline.throttled).toBe(0);
});

test("TravelLine's booking is found by its departure, and is changed only there", async () => {
  const { hotel, travelline } = await openLinked(openHotel);
  travelline.book({ start: '2027-06-01', finish: '2027-06-03', surname: 'Чайкина', site: 'Ostrovok' });
  const staff = await hotel.staff();
  await staff.call('POST /desk/channels/sync');
  const { number_booking } = await (
    await atKiosk(hotel)
  ).call('POST /arrival/find', { surname: 'chaykina', finish: '2027-06-03' });
  const page = bookingPage(staff, number_booking);
  const { booking, actions } = await page.read();
  expect(booking).toMatchObject({ can_change: false, can_cancel: false, managed_elsewhere: { site: 'Ostrovok' } });
  expect(actions).toEqual(['check_in']);

  expect(await staff.refusal('POST /booking/cancelbooking', { number_booking })).toMatchObject(ELSEWHERE);
  for (const room of [{ finish: '2027-06-04' }, { finish: '2027-06-02' }, { category: 'single' }])
    expect(
      await staff.refusal('POST /desk/booking/revise-quote', { number_booking, rooms: [{ position: 0, ...room }] }),
    ).toMatchObject(ELSEWHERE);

  const chat = { language: 'en', user_id: null } as never;
  const robot = await reportAvailability(
    hotel.ctx,
    chat,
    { arrival: '2027-06-20', nights: 2, adults: 2 },
    { id: 'rooms', lead: '' },
  );
  expect(robot).toMatchObject({ text: expect.not.stringContaining('sold out'), answers: [{ type: 'link' }] });
});
