import { expect, test } from 'vitest';
import type { Party } from '@contract/api/itinerary';
import { onBothDatabases } from '../support/api';
import { book, bookingRequest, DOUBLE, SINGLE } from '../support/bookings';
import type { Client } from '../support/client';

const DATES = { start: '2027-06-10', finish: '2027-06-12' };

const search = (client: Client, rooms: Party[], dates = DATES) =>
  client.call('POST /booking/available', { ...dates, rooms });
const cheapest = async (client: Client, party: Party, dates = DATES) =>
  (await search(client, [party], dates)).rooms[0]?.offers[0];

onBothDatabases('search', (open) => {
  test('the smallest hotel file sells one flexible tariff at its own price', async () => {
    const { nobody } = await open({
      settings: { categories: [{ id: 'double', rooms: 12, adults: 2, children: 1, price: 10000 }] },
    });
    expect(await nobody.call('GET /health')).toEqual({ ok: true });
    expect(await search(nobody, [{ adults: 2, children: [5] }])).toMatchObject({
      nights: 2,
      rooms: [{ offers: [{ category: 'double', tariff: 'standard', free: 12, total: 2_000_000 }] }],
      alternatives: [],
    });
    expect(await nobody.refusal('GET /nothing')).toMatchObject({ status: 404, code: 'no_such_route' });
    const inRussian = await nobody.refusal('POST /booking/available', { ...DATES, rooms: [{ adults: 0 }], lang: 'ru' });
    expect(inRussian.message).toBe('rooms[0].adults: Не меньше 1');
  });

  test("today is the hotel's, and a walk-in has the night in progress until 06:00", async () => {
    const hotel = await open({ now: '2027-06-09T21:30:00Z' });
    const visitor = await hotel.visitor();
    const lastNight = { start: '2027-06-09', finish: '2027-06-10' };
    expect(await visitor.call('GET /hotel')).toMatchObject({ today: '2027-06-10', night_in_progress: '2027-06-09' });
    expect(await book(visitor, lastNight)).toMatchObject({ status: 'confirmed', total: 1_000_000 });

    hotel.setTime('2027-06-10T03:00:00Z');
    expect(await visitor.call('GET /hotel')).toMatchObject({ night_in_progress: null });
    expect(await visitor.refusal('POST /booking/quote', bookingRequest(lastNight))).toMatchObject({
      code: 'date_past',
    });

    hotel.setTime('2027-06-10T20:30:00Z');
    expect(await book(visitor)).toMatchObject({ start: '2027-06-10', status: 'confirmed' });
  });

  test("a child's place is never sold to an adult", async () => {
    const hotel = await open({
      settings: { categories: [{ id: 'double', rooms: 5, adults: 2, children: 1, price: 10000 }] },
    });
    const visitor = await hotel.visitor();
    expect(await book(visitor, { rooms: [{ ...DOUBLE, children: [5] }] })).toMatchObject({ total: 2_000_000 });
    for (const party of [{ adults: 3 }, { children: [7] }, { children: [1, 2] }, { adults: 0 }]) {
      const refusal = await visitor.refusal(
        'POST /booking/newbooking',
        bookingRequest({ rooms: [{ ...DOUBLE, ...party }] }),
      );
      expect(refusal).toMatchObject({ status: 400, field: expect.stringMatching(/^rooms\[0\]\.(adults|children)$/) });
    }
    expect(await search(visitor, [{ adults: 3 }])).toMatchObject({ rooms: [{ offers: [] }], obstacle: 'capacity' });
  });

  test("the price follows a child's age", async () => {
    const { nobody } = await open();
    const totalAt = async (age: number) => (await cheapest(nobody, { adults: 2, children: [age] }))?.total;
    expect([await totalAt(6), await totalAt(7), await totalAt(0)]).toEqual([2_000_000, 2_700_000, 2_000_000]);

    const childOf = (age: number) =>
      nobody.call('POST /category-room/price-child', { ...DATES, category: 'double', age });
    expect(await childOf(3)).toEqual({ counts_as_adult: false, cot_available: true, extra_beds: 0, total: 0 });
    expect(await childOf(4)).toMatchObject({ cot_available: false, total: 0 });
    expect(await childOf(7)).toEqual({ counts_as_adult: true, cot_available: false, extra_beds: 1, total: 700_000 });
    const bed = await nobody.call('POST /category-room/price-dopbed', { ...DATES, category: 'double' });
    expect(bed).toEqual({ max: 1, per_night: 350_000, total: 700_000 });
  });

  test('seasons, weekdays and minimum stays shape the offers and the calendar', async () => {
    const hotel = await open({
      settings: {
        tariffs: [{ id: 'standard' }, { id: 'week', percent: -10, minNights: 3 }],
        priceRules: [
          { from: '06-11', to: '08-31', percent: 20 },
          { weekdays: ['sat'], percent: 10 },
          { from: '12-30', to: '01-02', price: 30000 },
        ],
      },
    });
    const visitor = await hotel.visitor();
    const offers = async (finish: string) =>
      (await search(visitor, [{ adults: 2 }], { ...DATES, finish })).rooms[0]?.offers;
    expect(await offers('2027-06-12')).toMatchObject([{ tariff: 'standard', total: 2_200_000 }]);
    expect(await offers('2027-06-13')).toMatchObject([{ tariff: 'week', total: 3_168_000 }, { total: 3_520_000 }]);
    expect(await cheapest(visitor, { adults: 2 }, { start: '2028-01-02', finish: '2028-01-04' })).toMatchObject({
      total: 4_000_000,
    });
    const tooShort = bookingRequest({ rooms: [{ ...DOUBLE, tariff: 'week' }] });
    expect(await visitor.refusal('POST /booking/newbooking', tooShort)).toMatchObject({ code: 'min_nights' });

    await book(visitor, { start: '2027-06-11', rooms: [DOUBLE, DOUBLE, DOUBLE] });
    const calendar = await visitor.call('POST /booking/calendar', {
      ...DATES,
      finish: '2027-06-13',
      rooms: [{ adults: 2 }],
    });
    expect(calendar.map((night) => night.price)).toEqual([1_000_000, null, 1_320_000]);
  });

  test('sold-out dates come with the nearest free ones, and a departure day is free to arrive on', async () => {
    const visitor = await (await open()).visitor();
    await book(visitor, { rooms: [DOUBLE, DOUBLE, DOUBLE] });
    const { obstacle, alternatives } = await search(visitor, [{ adults: 2 }]);
    expect(obstacle).toBe('sold_out');
    expect(alternatives.slice(0, 2)).toEqual([
      { start: '2027-06-12', finish: '2027-06-14', total: 2_000_000 },
      { start: '2027-06-08', finish: '2027-06-10', total: 2_000_000 },
    ]);
  });

  test('for several rooms, no offer leaves another party without one', async () => {
    const visitor = await (await open()).visitor();
    await book(visitor, { rooms: [DOUBLE, DOUBLE] });
    const { rooms } = await search(visitor, [{ adults: 1 }, { adults: 2 }]);
    expect(rooms.map(({ offers }) => offers.map((offer) => offer.category))).toEqual([['single'], ['double']]);
    expect(await search(visitor, [{ adults: 2 }, { adults: 2 }])).toMatchObject({ obstacle: 'sold_out' });
  });

  test('beds, meals, cots, extras and wishes are priced line by line and kept', async () => {
    const hotel = await open({
      settings: {
        categories: [
          { id: 'double', rooms: 2, children: 1, extraBeds: 1, price: 10000, beds: [{ id: 'twin', name: 'Twin' }] },
          { id: 'single', rooms: 1, adults: 1, price: 6000 },
        ],
        meals: [{ id: 'breakfast', name: 'Breakfast', price: 1000 }],
        extras: [{ id: 'parking', name: { ru: 'Парковка', en: 'Parking' }, price: 500, per: 'night', max: 2 }],
      },
    });
    const visitor = await hotel.visitor();
    expect(
      await visitor.call('GET /booking/dopservices', { id_guest: '1', currency: 'RUB', lang: 'ru' }),
    ).toMatchObject([{ id: 'parking', name: 'Парковка', price: 50_000 }]);
    const room = { ...DOUBLE, children: [2], bed: 'twin', meal: 'breakfast', extra_beds: 1, cots: 1 };
    const booking = await book(visitor, {
      rooms: [room, SINGLE],
      extras: [{ id: 'parking', quantity: 2 }],
      wishes: '<b>Quiet</b>',
    });
    const totalOf = (kind: string) =>
      booking.lines.filter((line) => line.kind === kind).reduce((sum, line) => sum + line.total, 0);
    expect(['night', 'extra_bed', 'meal', 'extra'].map(totalOf)).toEqual([3_200_000, 700_000, 400_000, 200_000]);
    expect(booking).toMatchObject({ total: 4_500_000, wishes: '<b>Quiet</b>', rooms: [{ bed: 'twin', cots: 1 }, {}] });

    const cotTooOld = bookingRequest({ rooms: [{ ...room, children: [4] }] });
    expect(await visitor.refusal('POST /booking/quote', cotTooOld)).toMatchObject({ field: 'rooms[0].cots' });
  });
});
