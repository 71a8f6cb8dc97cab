import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { HEADERS } from '@contract/protocol';
import { onBothDatabases } from '../support/api';
import { DOUBLE, SINGLE } from '../support/bookings';
import { freeRooms, type Sale, saleRequest, sell } from '../support/desk';

const SITE = { via: 'site', site: { name: 'Trips Example', number: 'A-17', collected: 1_500_000 } } as const;

onBothDatabases('a booking at the desk', (open) => {
  test('a walk-in with no email and no phone is booked into a door, and checks in', async () => {
    const hotel = await open({ now: '2027-06-10T19:00:00Z' });
    const page = await sell(await hotel.staff(), { via: 'walk_in', rooms: [{ ...DOUBLE, door: '102' }] });
    await hotel.drain();
    expect(await page.act('POST /desk/booking/check-in', { doors: ['102'] })).toMatchObject({
      via: 'walk_in',
      booking: { status: 'checked_in', total: 2_000_000 },
    });
    expect(await (await hotel.staff()).call('GET /desk/attention')).toMatchObject({ count: 0 });
  });

  test("a travel site's booking owes what the site has not collected, and is entered once", async () => {
    const staff = await (await open()).staff();
    const page = await sell(staff, SITE);
    expect(await page.read()).toMatchObject({
      site_name: 'Trips Example',
      external_number: 'A-17',
      bill: { paid: 1_500_000, due: 500_000 },
    });
    expect((await staff.call('GET /desk/takings', { day: '2027-06-01' })).cash_in_till).toBe(0);
    expect((await staff.call('GET /desk/search', { q: 'A-17' })).bookings).toHaveLength(1);

    const again = saleRequest({ ...SITE, site: { name: ' trips example', number: 'A-17 ' }, total: 2_000_000 });
    expect(await staff.refusal('POST /desk/sale', again)).toMatchObject({
      code: 'already_entered',
      message: expect.stringContaining(page.number_booking),
    });
    await sell(staff, { ...SITE, site: { name: 'TRIPS EXAMPLE', number: 'A-18' } });
    expect(await staff.call('GET /desk/sale/sites')).toEqual(['Trips Example']);
  });

  test.for([
    [{ total: 1_500_001 }, 1_500_001, 2_250_002],
    [{ discount: 300_000 }, 1_700_000, 2_700_000],
    [{ percent: 7.5 }, 1_850_000, 2_775_000],
  ] as const)('a deal of %o is the price, and an added night follows it', async ([deal, total, extended]) => {
    const page = await sell(await (await open()).staff(), { deal: { ...deal, reason: 'A regular' } });
    const { booking, history } = await page.read();
    expect(booking.total).toBe(total);
    expect(history).toContainEqual(expect.objectContaining({ action: 'booking.price_agreed', reason: 'A regular' }));
    expect((await page.revise({ rooms: [{ position: 0, finish: '2027-06-13' }] })).bill.due).toBe(extended);
  });

  test('what cannot be sold is refused with its cause, and takes no room', async () => {
    const staff = await (await open()).staff();
    const refusal = (changes: Sale) => staff.refusal('POST /desk/sale', saleRequest({ total: 2_000_000, ...changes }));
    const in101 = { ...DOUBLE, door: '101' };
    expect(await refusal({ deal: { discount: 2_000_001, reason: 'Why not' } })).toMatchObject({
      code: 'discount_above_price',
      message: expect.stringContaining('20,000'),
    });
    expect(await refusal({ deal: { total: 2_000_000 } })).toMatchObject({ field: 'deal.reason' });
    expect(await refusal({ ...SITE, site: { name: 'Trips', collected: 2_000_001 } })).toMatchObject({
      field: 'site.collected',
    });
    expect(await refusal({ via: 'site' })).toMatchObject({ field: 'site.name' });
    expect(await refusal({ rooms: [in101, in101] })).toMatchObject({ field: 'rooms' });
    expect(await refusal({ rooms: [{ ...DOUBLE, door: '201' }] })).toMatchObject({ field: 'rooms[0].door' });
    expect(await refusal({ rooms: [SINGLE, SINGLE] })).toMatchObject({ code: 'sold_out' });
    expect(await refusal({ total: 1 })).toMatchObject({ code: 'price_changed' });
    expect(await freeRooms(staff, 'double', '2027-06-10', '2027-06-12')).toBe(3);
  });

  test('staff book 50 rooms and no more, once however often the request is sent', async () => {
    const settings = { categories: [{ id: 'double', rooms: 120, adults: 2, price: 10000 }] };
    const staff = await (await open({ settings })).staff();
    const many = (length: number) =>
      saleRequest({ rooms: Array.from({ length }, () => DOUBLE), total: length * 2_000_000 });
    expect(await staff.refusal('POST /desk/sale', many(51))).toMatchObject({ field: 'rooms' });

    const key = { [HEADERS.idempotency]: randomUUID() };
    const booked = await staff.call('POST /desk/sale', many(50), key);
    expect(await staff.call('POST /desk/sale', many(50), key)).toEqual(booked);
    expect(await staff.call('GET /desk/sale/rooms', { start: '2027-06-10', finish: '2027-06-12' })).toMatchObject([
      { free: 70 },
    ]);
  });

  test('each room has its own names, by which it is found', async () => {
    const staff = await (await open()).staff();
    const page = await sell(staff, { rooms: [DOUBLE, DOUBLE] });
    const people = [{ surname: 'Образцов', name: 'Борис' }];
    const { stays } = await page.act('POST /desk/booking/people', { position: 1, people });
    expect(stays.map((stay) => stay.people)).toEqual([[{ surname: 'Примерова', name: 'Анна' }], people]);
    expect((await staff.call('GET /desk/search', { q: 'образцов' })).bookings).toHaveLength(1);
  });
});
