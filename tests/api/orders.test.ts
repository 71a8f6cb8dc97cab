import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { HEADERS } from '@contract/protocol';
import { hasPostgres, onBothDatabases, openHotel } from '../support/api';
import type { Client } from '../support/client';
import { givePoints } from '../support/discounts';
import type { TestHotel } from '../support/hotel';
import { DINNER, MASSAGE, one, order, SHOPS, TAXI } from '../support/orders';

const MORNING = { settings: SHOPS, now: '2027-06-10T07:00:00+03:00' };
const CREATE = 'POST /orders/create';

async function spaTimes(guest: Client, item = 'massage') {
  return (await guest.call('GET /orders/times', { kind: 'spa', item, date: '2027-06-10' })).times;
}

async function raceForOneSlot(hotel: TestHotel) {
  const guests = [];
  for (let index = 10; index < 30; index += 1) guests.push(await hotel.guest(`+790011122${index}`));
  const replies = await Promise.all(guests.map((guest) => guest.send(CREATE, MASSAGE)));
  return { replies, stored: await hotel.ctx.db.selectFrom('orders').select('id').execute() };
}

onBothDatabases('orders', (open) => {
  test('20 simultaneous requests for the last spa slot give one order', async () => {
    const { replies, stored } = await raceForOneSlot(await open(MORNING));
    expect(stored).toHaveLength(1);
    expect(replies.filter(({ status }) => status === 200)).toHaveLength(1);
    expect(replies.filter(({ error }) => error?.code === 'slot_taken')).toHaveLength(19);
  });

  test('a long treatment blocks its whole length', async () => {
    const guest = await (await open(MORNING)).guest();
    const stones = await order(guest, MASSAGE, { items: one('stones'), time: '10:00' });
    expect((await spaTimes(guest)).slice(0, 3)).toEqual(['09:00', '11:30', '12:00']);
    expect((await spaTimes(guest)).at(-1)).toBe('20:00');
    for (const [time, nearest] of [
      ['09:30', '09:00'],
      ['11:00', '11:30'],
    ]) {
      expect(await guest.refusal(CREATE, { ...MASSAGE, time })).toMatchObject({
        status: 409,
        code: 'slot_taken',
        message: `This time has just been taken. The nearest available time is 10 June, ${nearest}`,
        details: { nearest: { date: '2027-06-10', time: nearest } },
      });
    }
    for (const time of ['09:00', '11:30']) expect(await order(guest, MASSAGE, { time })).toMatchObject({ time });

    await order(guest, MASSAGE, { items: one('sauna'), time: '10:00' });
    expect(await spaTimes(guest, 'sauna')).not.toContain('10:30');
    await guest.call('POST /orders/cancel', { id: stones.id });
    expect((await spaTimes(guest)).slice(0, 3)).toEqual(['10:00', '10:30', '12:30']);
  });

  test('a double tap and a resend order once, and spend points once', async () => {
    const hotel = await open(MORNING);
    const guest = (await hotel.guest()).with({ [HEADERS.idempotency]: 'one-tap' });
    await givePoints(hotel, guest, 1000);
    const send = () => guest.call(CREATE, { ...MASSAGE, points: 600, total: 440_000 });
    const replies = [...(await Promise.all([send(), send()])), await send()];
    expect(new Set(replies.map(({ id }) => id)).size).toBe(1);
    expect(await guest.call('GET /orders/list')).toHaveLength(1);
    expect(await guest.call('GET /user/info')).toMatchObject({ points: 400 });
    expect(await guest.refusal(CREATE, DINNER)).toMatchObject({ code: 'idempotency_key_reused' });
  });

  test('each kind of order keeps its own details, and only its owner opens it', async () => {
    const hotel = await open(MORNING);
    const guest = await hotel.guest();
    const comment = `<img src=x onerror="alert(1)"> '; drop table orders; --`;
    const items = [...DINNER.items, ...one('tea')];
    const dinner = await order(guest, DINNER, { items, time: '19:00', comment });
    expect(dinner).toMatchObject({ status: 'new', total: 175_050, due: 175_050, guaranteed: false, comment });
    expect(dinner).toMatchObject({ delivery: 'table', name: 'Анна', persons: 2, room: null, ride: null });
    expect(await order(guest, TAXI)).toMatchObject({ ride: { from: 'Test Hotel', to: 'Airport' }, total: 300_000 });
    expect(
      await order(guest, TAXI, { place: 'town', direction: 'to_hotel', address: ' Lake St, 5 ', time: '08:00' }),
    ).toMatchObject({ ride: { from: 'Lake St, 5', to: 'Test Hotel' }, total: 80_000 });
    await order(guest, TAXI, { items: [{ id: 'bicycle', quantity: 2 }], time: '12:00' });
    expect(await guest.call('GET /orders/list')).toMatchObject([
      { time: '08:00' },
      { time: '12:00', total: 180_000, ride: null },
      { time: '18:00' },
      { time: '19:00' },
    ]);

    const stranger = await hotel.guest('+79004445566');
    const { id } = dinner;
    expect(await stranger.call('GET /orders/list')).toEqual([]);
    const attempts: [string, object][] = [
      ['GET /orders/order', { id }],
      ['GET /orders/cancelterms', { id }],
      ['GET /orders/times', { kind: 'food', order: id }],
      ['POST /orders/quote', { ...DINNER, order: id }],
      ['POST /orders/change', { ...DINNER, id }],
      ['POST /orders/cancel', { id }],
    ];
    for (const [call, input] of attempts) {
      expect(await stranger.refusal(call, input)).toMatchObject({ status: 404 });
      expect(await hotel.nobody.refusal(call, input)).toMatchObject({ status: 401 });
    }
  });

  test('bad input is refused with its cause, and nothing is stored', async () => {
    const hotel = await open(MORNING);
    const guest = await hotel.guest();
    const mistakes: [object, number, string, string][] = [
      [{ ...MASSAGE, items: [] }, 400, 'invalid', 'items'],
      [{ ...MASSAGE, items: [...one('massage'), ...one('stones')] }, 400, 'invalid', 'items'],
      [{ ...MASSAGE, items: [{ id: 'massage', quantity: 2 }] }, 400, 'invalid', 'items[0].quantity'],
      [{ ...MASSAGE, items: one('borscht') }, 409, 'item_withdrawn', 'items[0].id'],
      [{ ...MASSAGE, date: '2027-02-30' }, 400, 'invalid', 'date'],
      [{ ...MASSAGE, time: '24:00' }, 400, 'invalid', 'time'],
      [{ ...MASSAGE, date: '2027-06-09' }, 409, 'too_soon', 'time'],
      [{ ...MASSAGE, date: '2999-12-31' }, 409, 'too_far', 'time'],
      [{ ...MASSAGE, time: '20:30' }, 409, 'closed', 'time'],
      [{ ...MASSAGE, time: '18:07' }, 409, 'closed', 'time'],
      [{ ...MASSAGE, total: 1 }, 409, 'price_changed', 'total'],
      [{ ...MASSAGE, points: 1, total: 499_900 }, 409, 'too_many_points', 'points'],
      [{ ...MASSAGE, points: -1 }, 400, 'invalid', 'points'],
      [{ ...MASSAGE, payment: 'room' }, 409, 'not_checked_in', 'payment'],
      [{ ...MASSAGE, comment: 'я'.repeat(501) }, 400, 'invalid', 'comment'],
      [{ ...DINNER, items: [{ id: 'tea', quantity: 0 }] }, 400, 'invalid', 'items[0].quantity'],
      [{ ...DINNER, items: [...one('tea'), ...one('tea')] }, 400, 'invalid', 'items[1].id'],
      [{ ...DINNER, delivery: 'room' }, 409, 'not_checked_in', 'delivery'],
      [{ ...DINNER, delivery: undefined }, 400, 'invalid', 'delivery'],
      [{ ...DINNER, room: '101' }, 400, 'invalid', 'room'],
      [{ ...DINNER, name: undefined }, 400, 'invalid', 'name'],
      [{ ...DINNER, persons: 13 }, 400, 'invalid', 'persons'],
      [{ ...TAXI, place: undefined }, 400, 'invalid', 'place'],
      [{ ...TAXI, place: 'moon' }, 400, 'invalid', 'place'],
      [{ ...TAXI, place: 'town', address: ' ' }, 400, 'invalid', 'address'],
      [{ ...TAXI, direction: undefined }, 400, 'invalid', 'direction'],
      [{ ...TAXI, persons: 4 }, 400, 'invalid', 'persons'],
    ];
    for (const [request, status, code, field] of mistakes) {
      expect(await guest.refusal(CREATE, request)).toMatchObject({ status, code, field });
    }
    for (const table of ['orders', 'folios', 'folio_entries', 'points', 'idempotency_keys'] as const) {
      expect(await hotel.ctx.db.selectFrom(table).selectAll().execute()).toEqual([]);
    }
  });
});

test.skipIf(!hasPostgres)('control: without locks the same race sells the slot more than once', async () => {
  const hotel = await openHotel({ ...MORNING, database: 'postgres', locks: { take: async () => {} } });
  // Each insert waits for a second one, so two requests have certainly counted before either writes.
  await sql`create sequence rivals`.execute(hotel.ctx.db);
  await sql`create function wait_for_rival() returns trigger language plpgsql as $$ begin
    perform nextval('rivals');
    while (select last_value from rivals) < 2 loop perform pg_sleep(0.01); end loop;
    return new; end $$`.execute(hotel.ctx.db);
  await sql`create trigger rival before insert on orders for each row execute function wait_for_rival()`.execute(
    hotel.ctx.db,
  );
  expect((await raceForOneSlot(hotel)).stored.length).toBeGreaterThan(1);
});

test('two therapists take two at once, with a break after each treatment', async () => {
  const spa = { ...SHOPS.spa, therapists: 2, breakMinutes: 30 };
  const guest = await (await openHotel({ ...MORNING, settings: { spa } })).guest();
  for (const time of ['09:00', '10:30']) await order(guest, MASSAGE, { time });
  expect(await spaTimes(guest, 'stones')).toContain('09:30');
  await order(guest, MASSAGE, { time: '10:30' });
  expect((await spaTimes(guest)).slice(0, 2)).toEqual(['09:00', '12:00']);
});

test('the first serving time is at least 60 minutes ahead', async () => {
  const hotel = await openHotel(MORNING);
  const guest = await hotel.guest();
  for (const [now, first] of [
    ['12:42:00', '13:45'],
    ['12:45:00', '13:45'],
    ['12:45:01', '14:00'],
  ]) {
    hotel.setTime(`2027-06-10T${now}+03:00`);
    expect((await guest.call('GET /orders/times', { kind: 'food' })).times[0]).toBe(first);
  }
});

test('the notice is checked again on confirming', async () => {
  const hotel = await openHotel({ ...MORNING, now: '2027-06-10T12:42:00+03:00' });
  const guest = await hotel.guest();
  expect((await guest.call('GET /orders/times', { kind: 'food' })).times).toContain('13:45');
  hotel.setTime('2027-06-10T12:50:00+03:00');
  expect(await guest.refusal(CREATE, { ...DINNER, time: '13:45' })).toMatchObject({
    code: 'too_soon',
    details: { nearest: { date: '2027-06-10', time: '14:00' } },
  });
  expect(await order(guest, DINNER, { time: '14:00' })).toMatchObject({ time: '14:00' });
});

test('the kitchen works across midnight', async () => {
  const restaurant = { ...SHOPS.restaurant, hours: [{ from: '18:00', to: '02:00' }] };
  const hotel = await openHotel({ settings: { restaurant }, now: '2027-06-10T22:00:00+03:00' });
  const guest = await hotel.guest();
  const times = (date?: string) => guest.call('GET /orders/times', { kind: 'food', ...(date && { date }) });
  expect((await times()).times).toEqual(['23:00', '23:15', '23:30', '23:45']);
  expect((await times('2027-06-11')).times[0]).toBe('00:00');

  hotel.setTime('2027-06-10T23:20:00+03:00');
  const late = await times();
  expect([late.date, late.days[0]]).toEqual(['2027-06-11', { date: '2027-06-10', free: false }]);
  expect(late.times.slice(0, 7)).toEqual(['00:30', '00:45', '01:00', '01:15', '01:30', '01:45', '18:00']);
  expect(await order(guest, DINNER, { date: '2027-06-11', time: '00:30' })).toMatchObject({
    starts_at: Date.parse('2027-06-11T00:30+03:00'),
  });
});

test('a withdrawn dish is refused with the nearest one, and an order keeps the price it was sold at', async () => {
  const hotel = await openHotel(MORNING);
  const [guest, staff] = [await hotel.guest(), await hotel.staff()];
  const stop = (available: boolean) =>
    staff.call('POST /desk/orders/stoplist', { kind: 'food', id: 'borscht', available });
  await stop(false);
  expect(await staff.call('GET /desk/orders/stoplist')).toContainEqual({
    kind: 'food',
    id: 'borscht',
    name: 'Borscht',
    available: false,
  });
  expect((await guest.call('GET /restaurant/menu')).menu[0]?.dishes[0]).toMatchObject({ available: false });
  expect(await guest.refusal(CREATE, DINNER)).toMatchObject({
    code: 'item_withdrawn',
    message: '“Borscht” cannot be ordered now. You could have “Broth” for ₽450 instead',
    details: { item: 'borscht', alternative: 'broth' },
  });
  await stop(true);
  const { id } = await guest.call(CREATE, DINNER);

  const restaurant = structuredClone(SHOPS.restaurant);
  Object.assign(restaurant.menu[0]!.dishes[0]!, { price: 700 });
  Object.assign(restaurant.menu[1]!.dishes[0]!, { available: false });
  await hotel.start({ restaurant });
  expect((await guest.call('GET /restaurant/menu')).menu.map((section) => section.id)).toEqual(['soups']);
  expect(await guest.refusal(CREATE, DINNER)).toMatchObject({ code: 'price_changed', details: { total: 140_000 } });
  expect(await guest.call('POST /orders/change', { ...DINNER, id, time: '20:00' })).toMatchObject({ total: 120_000 });
});

test('a section left out of the hotel file is not offered', async () => {
  const hotel = await openHotel({ settings: { services: SHOPS.services } });
  const guest = await hotel.guest();
  const features = async () =>
    (await guest.call('GET /hotel')).features.filter((name) =>
      ['spa', 'restaurant', 'services', 'orders'].includes(name),
    );
  expect(await features()).toEqual(['services', 'orders']);
  expect(await hotel.nobody.call('GET /taxi/description')).toMatchObject([
    { id: 'taxi', price: 80_000, places: [{ name: 'Airport', price: 300_000, points: 600 }, { needs_address: true }] },
  ]);
  expect(await guest.refusal('GET /spa/treatments')).toMatchObject({ status: 404, code: 'not_offered' });
  expect(await guest.refusal(CREATE, DINNER)).toMatchObject({ status: 404, code: 'not_offered' });
  await hotel.start({});
  expect([await features(), await guest.call('GET /taxi/description')]).toEqual([[], []]);
});

test('mistakes in the hotel file are named', async () => {
  const soups = SHOPS.restaurant.menu[0]!;
  await expect(openHotel({ settings: { restaurant: { ...SHOPS.restaurant, leadMinutes: 30 } } })).rejects.toThrow(
    'restaurant.leadMinutes: expected a whole number from 60',
  );
  await expect(openHotel({ settings: { restaurant: { menu: [soups, { ...soups, id: 'more' }] } } })).rejects.toThrow(
    'restaurant.menu[1].dishes[0].id: expected a new id',
  );
});

test('a hotel can cap unpaid orders, and offers only the payments that it has', async () => {
  const hotel = await openHotel({ ...MORNING, sandbox: false, settings: { ...SHOPS, orders: { maxUnpaid: 1 } } });
  const guest = await hotel.guest();
  expect(await guest.refusal(CREATE, { ...TAXI, payment: 'online' })).toMatchObject({ code: 'payment_not_allowed' });
  const { id, can_pay } = await order(guest, MASSAGE);
  expect(can_pay).toBe(false);
  expect(await guest.refusal(CREATE, TAXI)).toMatchObject({ status: 409, code: 'too_many_unpaid' });
  await guest.call('POST /orders/cancel', { id });
  expect(await order(guest, TAXI)).toMatchObject({ status: 'new' });
});
