import { expect, test } from 'vitest';
import type { Party } from '@contract/api/itinerary';
import { HEADERS } from '@contract/protocol';
import { grantStay } from '../../server/domain/bookings/stay-access';
import { findVisitor } from '../../server/services/identity/visitors';
import { onBothDatabases, openHotel } from '../support/api';
import { book, bookingRequest, DOUBLE, SINGLE } from '../support/bookings';
import type { Client } from '../support/client';
import { bookingPage, saleRequest, sell } from '../support/desk';
import { TEST_HOTEL, type TestHotel } from '../support/hotel';
import { saveSettings } from '../support/settings';
import { checkIn } from '../support/stays';

// Today is Tuesday 1 June, and the 11th is a Friday.
const june = (start: number, finish: number) => ({ start: `2027-06-${start}`, finish: `2027-06-${finish}` });
const [DOUBLES, SINGLES] = TEST_HOTEL.categories;

function search(
  client: Client,
  dates: { start: string; finish: string },
  party: Party = { adults: 2 },
  promo?: string,
) {
  return client.call('POST /booking/available', { ...dates, rooms: [party], promo });
}

async function offers(...asked: Parameters<typeof search>) {
  const { rooms } = await search(...asked);
  return Object.fromEntries(
    rooms[0]!.offers.map(({ category, tariff, total }) => [`${category} ${tariff}`, total / 100]),
  );
}

const change = (client: Client, number_booking: string, changed: object) =>
  client.call('POST /booking/changebooking', { number_booking, changed });
const inRoom = (changes: object) => ({ rooms: [{ ...DOUBLE, position: 0, ...changes }] });

/** What a guest in the house is offered for staying on, by the day of departure. */
async function nightsOffered(hotel: TestHotel, number_booking: string) {
  await checkIn(hotel, number_booking);
  const guest = await hotel.visitor();
  const id = await findVisitor(hotel.ctx, guest.headers[HEADERS.visitor]!);
  await grantStay(hotel.ctx, id!, (await hotel.booking(number_booking)).stays[0]!.id, 'proven');
  const { nights } = await guest.call('POST /departure/offers', { number_booking, position: 0 });
  return Object.fromEntries(nights.map(({ finish, price }) => [Number(finish.slice(-2)), price / 100]));
}

onBothDatabases('prices by guests', (open) => {
  const settings = {
    categories: [{ ...DOUBLES, guestPrices: [{ guests: 1, price: 8000 }], extraBedPrice: 1500 }],
    priceRules: [
      { from: '06-14', to: '06-14', percent: 10 },
      { from: '06-15', to: '06-15', price: 15000 },
      { from: '06-16', to: '06-16', price: 15000, guestPrices: [{ guests: 1, price: 14000 }] },
    ],
  };

  test('go by those in the main beds, and follow a season and the desk in proportion', async () => {
    const hotel = await open({ settings });
    const { nobody } = hotel;
    const parties = [
      { adults: 1 },
      { adults: 1, children: [3] },
      { adults: 1, children: [9] },
      { adults: 2 },
      { adults: 3 },
    ];
    const found = await Promise.all(parties.map((party) => offers(nobody, june(10, 11), party)));
    expect(found.map((each) => each['double standard'])).toEqual([8000, 8000, 10000, 10000, 11500]);

    const staff = await hotel.staff();
    await staff.call('POST /desk/rates', {
      categories: ['double'],
      from: '2027-06-17',
      to: '2027-06-17',
      price: 1_234_500,
    });
    const calendar = async (adults: number) =>
      (await nobody.call('POST /booking/calendar', { ...june(13, 18), rooms: [{ adults }] })).map(
        ({ price }) => price! / 100,
      );
    expect(await calendar(2)).toEqual([10000, 11000, 15000, 15000, 12345]);
    expect(await calendar(1)).toEqual([8000, 8800, 12000, 14000, 9876]);

    const room = { category: 'double', ...june(10, 12) };
    expect(await nobody.call('POST /category-room/price-dopbed', room)).toEqual({
      max: 1,
      per_night: 150_000,
      total: 300_000,
    });
    expect((await nobody.call('POST /category-room/price-child', { ...room, adults: 1, age: 9 })).total).toBe(400_000);
    expect((await nobody.call('POST /category-room/price-child', { ...room, adults: 2, age: 9 })).total).toBe(300_000);
  });

  test('a second guest costs what it did when the room was sold, and added nights what they do now', async () => {
    const hotel = await open({ settings });
    const guest = await hotel.visitor();
    const { number_booking, total } = await book(guest, { rooms: [{ ...DOUBLE, adults: 1 }] });
    expect(total).toBe(1_600_000);
    await saveSettings(hotel, (now) => {
      Object.assign(now.categories[0], { price: 30000, guestPrices: [{ guests: 1, price: 20000 }] });
    });
    expect((await change(guest, number_booking, inRoom({ adults: 2 }))).total).toBe(2_000_000);
    expect((await change(guest, number_booking, inRoom({ adults: 3 }))).total).toBe(2_300_000);
    expect((await change(guest, number_booking, inRoom({ adults: 1 }))).total).toBe(1_600_000);
    expect(await change(guest, number_booking, june(10, 13))).toMatchObject({ total: 3_600_000, due: 3_600_000 });
    expect((await nightsOffered(hotel, number_booking))[14]).toBe(20000);
  });

  test("the same guests keep their price when the free age is lowered, and a change's calendar prices others", async () => {
    const hotel = await open({ settings });
    const guest = await hotel.visitor();
    const family = { adults: 1, children: [3] };
    const { number_booking } = await book(guest, { rooms: [{ ...DOUBLE, ...family }] });
    const calendar = await guest.call('POST /booking/changecalendar', {
      number_booking,
      ...june(11, 13),
      ...inRoom({}),
    });
    expect(calendar.map(({ price }) => price)).toEqual([1_000_000, 1_000_000]);
    await saveSettings(hotel, (now) => ({ ...now, childRules: { freeUpToAge: 2, cotUpToAge: 2 } }));
    expect((await change(guest, number_booking, { ...inRoom(family), ...june(10, 13) })).total).toBe(2_600_000);
  });

  test('a discount that staff gave outlasts a change in the number of guests', async () => {
    const hotel = await open({ settings });
    const guest = await hotel.visitor();
    const { number_booking } = await book(guest);
    await bookingPage(await hotel.staff(), number_booking).revise({ deal: { percent: 50, reason: 'A friend' } });
    expect((await change(guest, number_booking, inRoom({ adults: 1 }))).total).toBe(800_000);
    expect((await change(guest, number_booking, { ...inRoom({}), ...june(10, 13) })).total).toBe(2_000_000);
  });

  test("an extra bed takes its new category's price", async () => {
    const categories = [DOUBLES, { ...DOUBLES, id: 'suite', rooms: 1, extraBedPrice: 5000 }];
    const guest = await (await open({ settings: { categories } })).visitor();
    const { number_booking, total } = await book(guest, { rooms: [{ ...DOUBLE, adults: 3 }] });
    expect(total).toBe(2_700_000);
    expect((await change(guest, number_booking, inRoom({ adults: 3, category: 'suite' }))).total).toBe(3_000_000);
  });
});

onBothDatabases("a child's meal", (open) => {
  test('is a line of its own, keeps its price, and is counted for the kitchen', async () => {
    const childPrices = [{ fromAge: 3, toAge: 11, price: 400 }];
    const hotel = await open({
      settings: {
        categories: [{ ...DOUBLES, adults: 4, children: 2 }],
        meals: [{ id: 'breakfast', name: 'Breakfast', price: 1000, childPrices }],
      },
    });
    const guest = await hotel.visitor();
    const room = { ...DOUBLE, children: [1, 4, 9, 14], meal: 'breakfast' };
    const { number_booking, lines } = await book(guest, { ...june(10, 11), rooms: [room] });
    expect(lines.slice(1).map(({ title, quantity, total }) => [title, quantity, total])).toEqual([
      ['Breakfast', 3, 300_000],
      ['Breakfast, children aged 3–11', 2, 80_000],
    ]);
    expect(await (await hotel.staff()).call('GET /desk/report/breakfasts', { day: '2027-06-11' })).toMatchObject({
      portions: 5,
      small_children: 1,
    });

    await saveSettings(hotel, (now) => {
      now.meals[0].childPrices = [{ fromAge: 0, toAge: 17, price: 900 }];
    });
    const longer = await change(guest, number_booking, june(10, 12));
    expect(longer).toMatchObject({ total: 1_380_000 + 1_560_000, due: 2_940_000 });
    expect((await change(guest, number_booking, june(10, 13))).total).toBe(2_940_000 + 1_560_000);
  });
});

onBothDatabases('stay rules', (open) => {
  const stayRules = [
    { weekdays: ['fri', 'sat'], minNights: 2 },
    { from: '06-19', to: '06-19', noArrival: true },
    { from: '06-22', to: '06-23', categories: ['double'], minNights: 3 },
  ];

  test('a guest is told why a stay is not offered, and which one is', async () => {
    const hotel = await open({ settings: { stayRules } });
    const guest = await hotel.visitor();
    expect(await search(guest, june(11, 12))).toMatchObject({
      obstacle: 'min_nights',
      restrictions: [
        { rule: 'min_nights', categories: ['double'], message: 'The shortest stay on these dates is 2 nights' },
      ],
      alternatives: [june(11, 13), june(12, 14), june(10, 11), june(13, 14)],
    });
    const closed = await search(guest, june(19, 21));
    expect(closed).toMatchObject({
      obstacle: 'no_arrival',
      restrictions: [{ message: 'There are no arrivals on 19 June' }],
    });
    expect(closed.alternatives.slice(0, 2)).toMatchObject([june(20, 22), june(18, 20)]);
    expect(await search(guest, june(22, 23), { adults: 1 })).toMatchObject({
      obstacle: null,
      rooms: [{ offers: [{ category: 'single' }] }],
      restrictions: [{ categories: ['double'], instead: june(22, 25) }],
    });

    const calendar = (adults: number) => guest.call('POST /booking/calendar', { ...june(18, 23), rooms: [{ adults }] });
    expect((await calendar(2)).map(({ night: _night, ...rest }) => rest)).toEqual([
      { price: 1_000_000, min_nights: 2 },
      { price: 1_000_000, min_nights: 2, no_arrival: true },
      { price: 1_000_000 },
      { price: 1_000_000 },
      { price: 1_000_000, min_nights: 3 },
    ]);
    expect((await calendar(1)).at(-1)).toEqual({ night: '2027-06-22', price: 600_000 });

    for (const call of ['POST /booking/quote', 'POST /booking/newbooking']) {
      expect(await guest.refusal(call, bookingRequest(june(11, 12)))).toMatchObject({
        status: 400,
        code: 'min_nights',
      });
      expect((await guest.refusal(call, bookingRequest(june(19, 21)))).message).toBe(
        'There are no arrivals on 19 June. Choose another arrival day',
      );
    }

    await book(guest, { ...june(11, 13), rooms: [DOUBLE, DOUBLE, DOUBLE] });
    const full = await search(guest, june(11, 12));
    expect([full.obstacle, full.restrictions]).toEqual(['sold_out', undefined]);
  });

  test('a change is held to the rules that it was sold under, and new nights to the present ones', async () => {
    const hotel = await open({ settings: { stayRules } });
    const guest = await hotel.visitor();
    const refusal = async (number_booking: string, changed: object) =>
      (await guest.refusal('POST /booking/changebooking', { number_booking, changed })).code;
    const weekend = (await book(guest, june(10, 13))).number_booking;
    expect(await refusal(weekend, june(12, 13))).toBe('min_nights');
    expect(await refusal(weekend, june(19, 21))).toBe('no_arrival');
    const calendar = await guest.call('POST /booking/changecalendar', {
      number_booking: weekend,
      ...june(12, 20),
      ...inRoom({}),
    });
    expect([calendar[0]!.min_nights, calendar.at(-1)]).toMatchObject([2, { min_nights: 2, no_arrival: true }]);

    await saveSettings(hotel, (now) => ({
      ...now,
      stayRules: [{ from: '06-10', to: '06-14', minNights: 5, noArrival: true }],
    }));
    await change(guest, weekend, inRoom({ adults: 1 }));
    await change(guest, weekend, inRoom(SINGLE));
    await change(guest, weekend, june(10, 12));
    expect(await refusal(weekend, june(10, 14))).toBe('min_nights');
    expect(await refusal(weekend, { rooms: [DOUBLE] })).toBe('no_arrival');
    expect(Object.keys(await nightsOffered(hotel, weekend))[0]).toBe('15');
  });

  test('staff are told which rule they override, and the guest can still change what they sold', async () => {
    const hotel = await open({ settings: { stayRules } });
    const staff = await hotel.staff();
    const overridden = async (dates: object) =>
      (await staff.call('POST /desk/sale/quote', saleRequest(dates))).overridden;
    expect(await overridden(june(11, 12))).toEqual(['The shortest stay on these dates is 2 nights']);
    expect(await overridden(june(11, 13))).toBeUndefined();
    expect((await staff.call('GET /desk/chart', june(19, 20)))[0]!.nights).toMatchObject([
      { min_nights: 2, no_arrival: true },
    ]);
    expect((await (await sell(staff, june(11, 12))).read()).booking.status).toBe('confirmed');

    const guest = await hotel.visitor();
    const { number_booking } = await book(guest, june(11, 13));
    const rooms = [{ position: 0, ...june(19, 20) }];
    expect((await staff.call('POST /desk/booking/revise-quote', { number_booking, rooms })).overridden).toEqual([
      'There are no arrivals on 19 June',
    ]);
    await bookingPage(staff, number_booking).revise({ rooms });
    expect(await change(guest, number_booking, inRoom({ adults: 1 }))).toMatchObject(june(19, 20));
  });
});

onBothDatabases('early booking', (open) => {
  test('is sold up to its day, and only the nights that were booked early have its price', async () => {
    const hotel = await open({
      settings: { tariffs: [{ id: 'early', percent: -20, minDaysAhead: 14 }, { id: 'standard' }] },
    });
    const [guest, staff] = [await hotel.visitor(), await hotel.staff()];
    const early = { rooms: [{ ...DOUBLE, tariff: 'early' }] };
    expect(await offers(guest, june(14, 16))).toEqual({ 'double standard': 20000 });
    expect(await offers(guest, june(15, 17))).toEqual({ 'double standard': 20000, 'double early': 16000 });
    const calendar = await guest.call('POST /booking/calendar', { ...june(14, 16), rooms: [{ adults: 2 }] });
    expect(calendar.map(({ price }) => price)).toEqual([1_000_000, 800_000]);
    expect(
      await guest.refusal('POST /booking/newbooking', bookingRequest({ ...early, total: 1_600_000 })),
    ).toMatchObject({
      code: 'too_late_for_tariff',
      message: 'The rate “early” must be booked at least 14 days before arrival. Choose another rate',
    });
    expect((await staff.call('GET /desk/sale/rooms', june(10, 12)))[0]!.tariffs.map(({ id }) => id)).toEqual([
      'standard',
      'early',
    ]);
    expect((await staff.call('POST /desk/sale/quote', saleRequest(early))).overridden).toHaveLength(1);

    const { number_booking } = await book(guest, { ...early, ...june(15, 18) });
    await saveSettings(hotel, (now) => {
      now.tariffs[0].minDaysAhead = 30;
    });
    expect((await guest.refusal('POST /booking/changebooking', { number_booking, changed: june(15, 19) })).code).toBe(
      'too_late_for_tariff',
    );
    expect(
      (await change(guest, number_booking, { ...june(15, 17), ...inRoom({ tariff: 'early', adults: 1 }) })).total,
    ).toBe(1_600_000);
    expect((await nightsOffered(hotel, number_booking))[18]).toBe(10000);
  });
});

onBothDatabases('a tariff that a code opens', (open) => {
  const settings = {
    tariffs: [{ id: 'partner', name: 'Secret rate', price: 7000, codeOnly: true }, { id: 'standard' }],
    promoCodes: [
      {
        code: 'FIRM',
        tariffs: ['partner'],
        categories: ['double'],
        stayFrom: '06-01',
        stayTo: '06-20',
        minNights: 2,
        maxUses: 1,
      },
      { code: 'TEN', percent: 10 },
    ],
  };
  const partner = { rooms: [{ ...DOUBLE, tariff: 'partner' }] };

  test('does not exist for anyone without the code', async () => {
    const guest = await (await open({ settings })).visitor();
    const { number_booking } = await book(guest);
    const replies = await Promise.all([
      guest.call('GET /hotel'),
      search(guest, june(10, 12)),
      search(guest, june(10, 12), undefined, 'TEN'),
      search(guest, june(10, 11), undefined, 'FIRM'),
      search(guest, june(20, 22), undefined, 'FIRM'),
      guest.call('POST /booking/calendar', { ...june(10, 14), rooms: [{ adults: 2 }] }),
      guest.call('POST /booking/changecalendar', { number_booking, ...june(10, 14), ...inRoom({ tariff: 'partner' }) }),
    ]);
    expect(JSON.stringify(replies)).not.toMatch(/partner|Secret|700000/);

    const asked = (tariff: string): [string, object][] => [
      ['POST /tariff/irrevocable', { id: tariff }],
      ['POST /booking/quote', bookingRequest({ rooms: [{ ...DOUBLE, adults: 4, tariff }] })],
      ['POST /booking/newbooking', bookingRequest({ rooms: [{ ...DOUBLE, tariff }], promo: 'TEN' })],
      ['POST /booking/mypricebooking', { number_booking, ...inRoom({ tariff }) }],
      ['POST /booking/changebooking', { number_booking, changed: { rooms: [{ ...DOUBLE, tariff }] } }],
    ];
    const refusals = async (tariff: string) =>
      JSON.stringify(await Promise.all(asked(tariff).map(([call, input]) => guest.refusal(call, input)))).replaceAll(
        tariff,
        '',
      );
    expect(await refusals('partner')).toBe(await refusals('invented'));
  });

  test("is sold on the code's conditions, which the booking keeps", async () => {
    const hotel = await open({ settings });
    const guest = await hotel.visitor();
    expect(await offers(guest, june(10, 12), { adults: 1 }, 'firm')).toEqual({
      'double partner': 14000,
      'double standard': 20000,
      'single standard': 12000,
    });
    expect((await search(guest, june(10, 12), undefined, 'FIRM')).promo).toMatchObject({
      applied: true,
      message: 'This code unlocks the rate “Secret rate”',
      tariffs: [{ id: 'partner', name: 'Secret rate' }],
    });
    const mixed = bookingRequest({ promo: 'FIRM', rooms: [...partner.rooms, { ...SINGLE, tariff: 'partner' }] });
    expect((await guest.refusal('POST /booking/quote', mixed)).code).toBe('tariff_needs_code');

    // Its only use is not spent on a booking at the usual price.
    expect((await book(guest, { promo: 'FIRM' })).promo).toBeNull();
    const { number_booking, ...booked } = await book(guest, { ...partner, promo: 'FIRM' });
    expect(booked).toMatchObject({
      total: 1_400_000,
      discounts: [],
      promo: 'FIRM',
      rooms: [{ by_code: { meal: null } }],
    });
    expect(await guest.refusal('POST /booking/quote', bookingRequest({ ...partner, promo: 'FIRM' }))).toMatchObject({
      code: 'promo_refused',
      message: 'This promo code has been fully redeemed',
    });

    await saveSettings(hotel, (now) => ({ ...now, promoCodes: [] }));
    for (const changed of [june(10, 11), june(20, 22)])
      expect((await guest.refusal('POST /booking/changebooking', { number_booking, changed })).code).toBe(
        'tariff_needs_code',
      );
    expect(await change(guest, number_booking, june(17, 20))).toMatchObject({ total: 2_100_000, promo: 'FIRM' });
    expect(await nightsOffered(hotel, number_booking)).toMatchObject({ 21: 7000, 22: 20000 });
  });

  test('is sold at the desk without one, but never by default', async () => {
    const staff = await (await open({ settings })).staff();
    expect((await staff.call('GET /desk/sale/rooms', june(10, 12)))[0]!.tariffs.map(({ id }) => id)).toEqual([
      'standard',
      'partner',
    ]);
    const page = await sell(staff, partner);
    const longer = await staff.call('POST /booking/mypricebooking', {
      number_booking: page.number_booking,
      finish: '2027-06-13',
    });
    expect([longer.price.total, longer.overridden]).toEqual([2_100_000, undefined]);
  });
});

test('keys that contradict each other are refused, each at its place', async () => {
  const refused = openHotel({
    settings: {
      categories: [
        {
          ...SINGLES,
          guestPrices: [
            { guests: 1, price: 1 },
            { guests: 1, price: 2 },
            { guests: 2, price: 3 },
          ],
        },
      ],
      priceRules: [{ guestPrices: [{ guests: 2, price: 1 }] }],
      tariffs: [
        { id: 'a', irrevocable: true, prepayPercent: 30 },
        { id: 'b', prepayPercent: 30, prepayNights: 1 },
      ],
      stayRules: [{ from: '06-01' }, { minNights: 91, categories: ['none'] }],
      meals: [
        {
          id: 'm',
          name: 'M',
          price: 1,
          childPrices: [
            { fromAge: 0, toAge: 5, price: 0 },
            { fromAge: 5, toAge: 9, price: 1 },
            { fromAge: 12, toAge: 11, price: 1 },
          ],
        },
      ],
      promoCodes: [{ code: 'A', tariffs: ['a', 'none'] }, { code: 'B' }],
    },
  });
  const { message } = (await refused.catch((error: unknown) => error)) as Error;
  expect([...message.matchAll(/line \d+: (\S+): /g)].map(([, key]) => key!).sort()).toEqual([
    'categories[0].guestPrices[1].guests',
    'categories[0].guestPrices[2].guests',
    'meals[0].childPrices[1].fromAge',
    'meals[0].childPrices[2].toAge',
    'priceRules[0].guestPrices[0].guests',
    'promoCodes[0].tariffs',
    'promoCodes[0].tariffs[1]',
    'promoCodes[1].code',
    'stayRules[0].from',
    'stayRules[0].minNights',
    'stayRules[1].categories[0]',
    'stayRules[1].minNights',
    'tariffs[0].prepayPercent',
    'tariffs[1].prepayNights',
  ]);
  await expect(openHotel({ settings: { tariffs: [{ id: 'a', codeOnly: true }] } })).rejects.toThrow(
    'at least one tariff that needs no code',
  );
});
