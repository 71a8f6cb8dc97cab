import { expect, test } from 'vitest';
import { onBothDatabases } from '../support/api';
import { book, bookingRequest, SINGLE } from '../support/bookings';
import { bookingPage, freeRooms } from '../support/desk';

const WEEK = { start: '2027-06-10', finish: '2027-06-17' };
const REPAIR = { category: 'double', door: '101', from: '2027-06-11', to: '2027-06-12', reason: 'A leak' };

onBothDatabases('the chart', (open) => {
  test('a room out of service is off sale and takes no guest, until it is back', async () => {
    const hotel = await open({ now: '2027-06-10T12:00:00Z' });
    const staff = await hotel.staff();
    const page = bookingPage(staff, (await book(await hotel.visitor())).number_booking);
    const { id } = await staff.call('POST /desk/rooms/outage', REPAIR);
    await staff.call('POST /desk/rooms/state', { category: 'double', door: '103', dirty: true });

    const [double] = await staff.call('GET /desk/chart', WEEK);
    expect(double?.nights.map(({ free }) => free)).toEqual([2, 1, 2, 3, 3, 3, 3]);
    expect(double).toMatchObject({
      doors: [
        { door: '101', bars: [{ kind: 'outage', label: 'A leak', finish: '2027-06-13' }] },
        { dirty: false },
        { dirty: true },
      ],
      lanes: [[{ kind: 'confirmed', label: 'Примерова Анна' }]],
    });
    expect((await page.refusal('POST /desk/booking/check-in', { doors: ['101'] })).message).toContain(
      'out of service on 11 June',
    );
    await page.act('POST /desk/booking/check-in', { doors: ['102'] });
    expect(await staff.refusal('POST /desk/rooms/outage', { ...REPAIR, door: '102' })).toMatchObject({
      code: 'door_taken',
    });
    expect(await staff.refusal('POST /desk/rooms/outage', { ...REPAIR, door: '201' })).toMatchObject({ field: 'door' });

    await staff.call('POST /desk/rooms/outage', { ...REPAIR, door: '102', from: '2027-06-13', to: '2027-06-13' });
    await expect(page.setDeparture('2027-06-14')).rejects.toThrow('door_taken');

    await staff.call('POST /desk/rooms/outage/end', { id });
    expect(await freeRooms(hotel.nobody, 'double', '2027-06-12', '2027-06-13')).toBe(3);
    expect(await staff.refusal('POST /desk/rooms/outage/end', { id })).toMatchObject({ status: 404 });
    expect((await staff.call('GET /desk/log', {})).lines[0]).toMatchObject({
      staff: 'reception',
      text: 'Room 101 is back in service',
    });
  });

  test('a repair overbooks only when staff insist, and then it needs attention', async () => {
    const hotel = await open({ settings: { categories: [{ id: 'single', rooms: 1, price: 6000 }] } });
    const staff = await hotel.staff();
    await book(await hotel.visitor(), { rooms: [SINGLE] });
    const repair = { ...REPAIR, category: 'single', door: undefined };
    expect(await staff.refusal('POST /desk/rooms/outage', repair)).toMatchObject({ code: 'would_overbook' });
    expect((await staff.call('GET /desk/attention')).count).toBe(0);
    await staff.call('POST /desk/rooms/outage', { ...repair, overbook: true });
    const [single] = await staff.call('GET /desk/chart', WEEK);
    expect([single?.nights.slice(0, 4).map(({ free }) => free), single?.lanes.length]).toEqual([[0, -1, 0, 1], 2]);
    expect((await staff.call('GET /desk/attention')).count).toBe(1);
  });

  test('prices and closed sales reach guests at once, and leave earlier bookings alone', async () => {
    const hotel = await open();
    const [staff, visitor] = [await hotel.staff(), await hotel.visitor()];
    const { number_booking } = await book(visitor);
    const range = { categories: ['double'], from: '2027-06-10', to: '2027-06-16' };
    const total = async () => (await visitor.call('POST /booking/quote', bookingRequest())).total;

    await staff.call('POST /desk/rates', { ...range, weekdays: ['fri', 'sat'], price: 1_250_050 });
    expect(await total()).toBe(2_250_050);
    expect(await visitor.call('POST /booking/mybooking', { number_booking })).toMatchObject({ total: 2_000_000 });

    await staff.call('POST /desk/rates', { ...range, from: '2027-06-11', closed: true });
    expect(await visitor.refusal('POST /booking/newbooking', bookingRequest({ total: 2_250_050 }))).toMatchObject({
      code: 'sold_out',
    });
    expect((await staff.call('GET /desk/chart', WEEK))[0]?.nights.slice(0, 2)).toMatchObject([
      { closed: false, price_set: false, price: 1_000_000 },
      { closed: true, price_set: true, price: 1_250_050 },
    ]);
    await staff.call('POST /desk/rates', { ...range, closed: false, price: null });
    expect([await total(), await freeRooms(visitor, 'double', '2027-06-10', '2027-06-12')]).toEqual([2_000_000, 2]);

    const mistakes = {
      to: { to: '2027-06-09' },
      from: { from: '2027-05-01' },
      categories: { categories: ['x'] },
      price: { price: 0 },
    };
    for (const [field, mistake] of Object.entries(mistakes)) {
      expect(await staff.refusal('POST /desk/rates', { ...range, price: 100_000, ...mistake })).toMatchObject({
        status: 400,
        field,
      });
    }
    expect(await staff.refusal('GET /desk/chart', { ...WEEK, finish: '2028-06-10' })).toMatchObject({
      field: 'finish',
    });
  });
});
