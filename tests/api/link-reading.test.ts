import { expect, it } from 'vitest';
import { addDays, DAY_MS, MINUTE_MS, SECOND_MS } from '@contract/dates';
import { syncLink } from '../../server/domain/link/sync';
import { peopleIn } from '../../server/domain/stays/people';
import { onBothDatabases, openHotel } from '../support/api';
import { importArrivals } from '../support/arrivals';
import { bookingPage, sell } from '../support/desk';
import { TEST_HOTEL } from '../support/hotel';
import { DATES, openLinked } from '../support/link';
import { mailTo } from '../support/payments';
import { LINKED_SETTINGS, roomIdOf } from '../support/travelline';

const UNMATCHED = { categories: TEST_HOTEL.categories };
const MATCHES = [
  { room_type: '52', category: 'double' },
  { room_type: '53', category: 'single' },
];

onBothDatabases('reading a linked system', (open) => {
  it('takes a booking in by itself, follows its changes and its cancellation, and mails nothing', async () => {
    const { tl, hotel, staff, pass, sync, ours, rooms, bill } = await openLinked(open);
    await hotel.drain();
    await pass(SECOND_MS);
    const guests = [
      { surname: 'Пробнова', name: 'Ия' },
      { surname: 'Пробнов', name: 'Лев' },
    ];
    const contact = { phone: '8 (900) 111-22-33', email: 'anna@example.com' };
    const theirs = tl.book({ ...DATES, ...contact, site: 'Ostrovok', room: '102', paid: 500_000, guests });
    await pass(MINUTE_MS);
    await hotel.drain();

    const booking = (await ours(theirs))!;
    expect(booking).toMatchObject({
      surname: 'Пробнов',
      phone: '+79001112233',
      site_name: 'Ostrovok',
      master: 'travelline',
    });
    expect(await rooms(theirs)).toEqual(['confirmed 102 10–12']);
    expect(await bill(theirs)).toMatchObject({ sale: 2_000_000, paid: 500_000, due: 1_500_000 });
    expect(await peopleIn(hotel.ctx, [booking.id])).toMatchObject(guests);
    expect(await staff.call('GET /desk/alerts')).toMatchObject([{ kind: 'new' }]);
    await sync();
    expect((await ours(theirs))!.version).toBe(booking.version);

    tl.change(theirs.number, ({ stays: [stay], customer }) => {
      Object.assign(stay!, { finish: '2027-06-13', total: 3_000_000, paid: 800_000 });
      customer.email = 'other@example.com';
    });
    tl.addStay(theirs.number, { roomType: '53', room: '201', total: 90_000, tax: 10_000 });
    await staff.call('POST /desk/channels/sync', {});
    expect(await rooms(theirs)).toEqual(['confirmed 102 10–13', 'confirmed 201 10–13']);
    expect((await bookingPage(staff, booking.number).doors())[0]).toBe('102 10–13');
    expect(await bill(theirs)).toMatchObject({ paid: 800_000, due: 2_300_000 });
    expect((await ours(theirs))!.email).toBe('other@example.com');

    tl.change(theirs.number, ({ stays }) => (stays[0]!.status = 'cancelled'));
    await sync();
    expect(await rooms(theirs)).toEqual(['confirmed 201 10–13']);
    expect(await bill(theirs)).toMatchObject({ paid: 0, due: 100_000 });
    tl.cancel(theirs.number);
    await sync();
    expect(await rooms(theirs)).toEqual(['cancelled - 10–13']);
    expect(await hotel.ctx.db.selectFrom('room_claims').selectAll().execute()).toEqual([]);
    expect(await bill(theirs)).toMatchObject({ owed: 0, balance: 0 });

    tl.change(theirs.number, ({ stays }) => (stays[0]!.status = 'confirmed'));
    expect(await sync()).toMatchObject({ troubles: [], by_hand: [], waiting: [], behind: 0, progress: null });
    expect(await rooms(theirs)).toEqual(['confirmed 102 10–13']);
    expect(await bill(theirs)).toMatchObject({ paid: 800_000, due: 2_200_000 });
    expect([...(await mailTo(hotel)), ...(await mailTo(hotel, 'other@example.com'))]).toEqual([]);
    expect(tl.calls.filter(({ method, path }) => method !== 'GET' && path !== '/auth/token')).toEqual([]);
  });

  it('follows check-ins, swapped rooms and check-outs made there, and awards points', async () => {
    const { tl, hotel, staff, pass, sync, rooms } = await openLinked(open, {
      settings: { ...LINKED_SETTINGS, loyalty: {} },
    });
    const guest = await hotel.guest();
    const first = tl.book({ ...DATES, surname: 'Примерова', phone: '+79001112233', room: '101', paid: 2_000_000 });
    const second = tl.book({ ...DATES, room: '102' });
    for (const { stays } of [first, second]) stays[0]!.status = 'checked_in';
    await sync();
    expect([await rooms(first), await rooms(second)]).toEqual([['checked_in 101 10–12'], ['checked_in 102 10–12']]);

    tl.change(first.number, ({ stays }) => (stays[0]!.roomId = roomIdOf('102')));
    tl.change(second.number, ({ stays }) => (stays[0]!.roomId = roomIdOf('101')));
    await sync();
    expect((await sync()).troubles).toEqual([]);
    expect([await rooms(first), await rooms(second)]).toEqual([['checked_in 102 10–12'], ['checked_in 101 10–12']]);

    tl.change(second.number, ({ stays }) => (stays[0]!.status = 'confirmed'));
    await sync();
    expect(await rooms(second)).toEqual(['confirmed 101 10–12']);
    await pass(2 * DAY_MS);
    tl.change(first.number, ({ stays }) => (stays[0]!.status = 'checked_out'));
    await sync();
    expect(await rooms(first)).toEqual(['checked_out 102 10–12']);
    const { db } = hotel.ctx;
    expect(await db.selectFrom('points').select(['user_id', 'reason']).execute()).toEqual([
      { user_id: guest.userId, reason: 'earned' },
    ]);
    expect((await staff.call('GET /desk/link')).by_hand).toEqual([]);
  });

  it('reads nothing until room types are matched, holds back what it cannot place, and loses none of it', async () => {
    const { tl, hotel, staff, pass, sync, rooms } = await openLinked(open, { settings: UNMATCHED });
    tl.roomTypes[0]!.rooms.push('Флигель');
    const [double, single] = [tl.book({ ...DATES, room: 'Флигель' }), tl.book({ ...DATES, roomType: '53' })];
    tl.book({ ...DATES, currency: 'EUR' });
    tl.book({ ...DATES, finish: DATES.start });
    expect(await sync()).toMatchObject({
      warnings: [expect.stringContaining('Match the room types')],
      progress: { read: 0, total: 4 },
      room_types: [{ suggested: 'double' }, { suggested: 'single' }],
    });

    const twice = [MATCHES[0], { room_type: '53', category: 'double' }];
    expect(await staff.refusal('POST /desk/link/room-types', { matches: twice })).toMatchObject({
      field: 'matches[1]',
    });
    expect(await (await hotel.staff()).refusal('POST /desk/link/room-types', { matches: [] })).toMatchObject({
      status: 403,
    });
    await staff.call('POST /desk/link/room-types', { matches: MATCHES.slice(0, 1) });
    expect((await sync()).troubles.map(({ message }) => message)).toEqual(
      ['not matched with any', 'room type', 'roubles', 'no night'].map((words) => expect.stringContaining(words)),
    );
    expect([await rooms(double), await rooms(single)]).toEqual([['confirmed - 10–12'], undefined]);
    expect((await staff.call('GET /desk/attention')).link).toEqual(['TravelLine bookings to look into: 4']);

    await sync();
    await staff.call('POST /desk/link/room-types', { matches: MATCHES });
    await staff.call('POST /desk/link/room', { room: roomIdOf('Флигель'), door: '103' });
    await pass(SECOND_MS);
    await hotel.drain();
    expect([await rooms(double), await rooms(single)]).toEqual([['confirmed 103 10–12'], ['confirmed - 10–12']]);
    expect((await sync()).rooms.filter(({ name }) => ['103', 'Флигель'].includes(name))).toMatchObject([
      { door: null },
      { door: '103', is_manual: true },
    ]);
  });

  it('merges an imported copy, asks about one that looks alike, and lists what only Foyer has', async () => {
    const { tl, hotel, staff, sync, ours, bill } = await openLinked(open, { settings: UNMATCHED });
    const imported = tl.book({ ...DATES, surname: 'Петрова', paid: 700_000 });
    const [alike, namesake] = [tl.book({ ...DATES, surname: 'Primerova' }), tl.book({ ...DATES, surname: 'Образцов' })];
    const [copy] = await importArrivals(hotel, { number: imported.number, paid: 5000 });
    const typed = await sell(staff, DATES);
    await typed.act('POST /desk/bill/payment', { amount: 300_000, method: 'cash' });
    const own = await sell(staff, { ...DATES, guest: { surname: 'Образцов', name: 'Ян' } });
    await sync();
    await staff.call('POST /desk/link/room-types', { matches: MATCHES });

    const { troubles } = await sync();
    expect((await ours(imported))!.number).toBe(copy);
    expect(await bill(imported)).toMatchObject({ sale: 2_000_000, paid: 700_000, due: 1_300_000 });
    expect(troubles.map(({ twin }) => twin?.number_booking)).toEqual([typed.number_booking, own.number_booking]);
    for (const [index, { id }] of [...troubles, ...troubles].entries())
      await staff.call('POST /desk/link/twin', { id, is_same: index % 2 === 0 });

    expect((await ours(alike))!.number).toBe(typed.number_booking);
    expect((await ours(namesake))!.number).not.toBe(own.number_booking);
    expect(await sync()).toMatchObject({
      troubles: [],
      only_here: [{ number_booking: own.number_booking }],
      by_hand: [{ kind: 'payment', cause: expect.stringContaining('may have this already') }],
    });
    expect([(await bill(alike)).due, alike.stays[0]!.payments]).toEqual([1_700_000, []]);
  });

  it('loses and doubles nothing over nulls, repeating pages, a 429 and a day away', async () => {
    const { tl, hotel, staff, pass, sync, ours, rooms, bill } = await openLinked(open);
    const known = tl.book({ ...DATES, phone: '+79001112233', room: '101', paid: 500_000 });
    await sync();
    const fields =
      'customer personName phones guestsIds guestCount status totalPrice amount payAmount roomTypeId roomStays pmsRoomStayId checkInDateTime reservationStatus currencyCode reservation';
    for (const field of fields.split(' ')) {
      tl.nulls = [field];
      tl.change(known.number);
      await sync();
      expect([field, await rooms(known), (await bill(known)).due]).toEqual([field, ['confirmed 101 10–12'], 1_500_000]);
      expect(await ours(known)).toMatchObject({ surname: 'Пробнов', phone: '+79001112233' });
    }
    tl.nulls = [];

    const later = Array.from({ length: 5 }, () => tl.book({ start: '2027-07-01', finish: '2027-07-02' }));
    Object.assign(tl, { pageSize: 2, repeatsPages: true });
    await pass(MINUTE_MS);
    await syncLink(hotel.ctx);
    expect((await staff.call('GET /desk/link')).connection!.problem).toContain('could not be read');
    Object.assign(tl, { repeatsPages: false, isAway: true });
    await pass(DAY_MS);
    tl.cancel(later[0]!.number);
    expect((await sync()).problem).toContain('not answering');
    expect((await staff.call('GET /desk/attention')).link).toEqual([expect.stringContaining('not answering')]);
    tl.isAway = false;
    tl.fail(later[4]!.number, 429);
    await sync();
    expect(await sync()).toMatchObject({ problem: null, behind: 0, troubles: [] });
    const all = await hotel.ctx.db.selectFrom('bookings').select('id').where('status', '=', 'confirmed').execute();
    expect(all).toHaveLength(5);
    expect(await staff.call('GET /desk/attention')).not.toHaveProperty('link');
  });

  it('lets one round read at a time, and keeps an erased guest erased', async () => {
    const { tl, hotel, staff, pass, sync, ours } = await openLinked(open);
    const guest = await hotel.guest();
    const theirs = tl.book({ ...DATES, surname: 'Примерова', phone: '+79001112233', room: '101', paid: 2_000_000 });
    await Promise.all([syncLink(hotel.ctx), syncLink(hotel.ctx)]);
    expect(tl.calls.filter(({ path }) => path.endsWith(theirs.number))).toHaveLength(1);
    expect(JSON.stringify(await guest.call('GET /user/data'))).toContain(theirs.number);

    await pass(2 * DAY_MS);
    tl.change(theirs.number, ({ stays }) => (stays[0]!.status = 'checked_out'));
    await sync();
    await staff.call('POST /desk/erasure', { user_id: guest.userId });
    tl.change(theirs.number, ({ customer }) => (customer.email = 'anna@example.com'));
    await sync();
    const booking = (await ours(theirs))!;
    expect([booking.surname, booking.email, await peopleIn(hotel.ctx, [booking.id])]).toEqual(['', '', []]);
  });
});

it('shows the progress of a first reading of 5,000, nearest arrivals first, and lets a new booking pass them', async () => {
  const { tl, hotel, staff, pass, ours } = await openLinked(openHotel);
  const all = Array.from({ length: 5000 }, (_, index) => {
    const start = addDays(DATES.start, (index * 7) % 350);
    return tl.book({ start, finish: addDays(start, 1) });
  });
  await pass(10 * MINUTE_MS);
  const progress = async () => {
    await pass(10 * SECOND_MS);
    await hotel.drain();
    return (await staff.call('GET /desk/link')).connection!.progress!;
  };
  while ((await progress()).total < 5000);
  await progress();
  await pass(MINUTE_MS);
  const fresh = tl.book({ start: '2028-03-01', finish: '2028-03-02' });
  const { read, total, reached } = await progress();

  expect([read > 0, read < 300, total]).toEqual([true, true, 5001]);
  expect(await ours(fresh)).toBeDefined();
  const near = all.filter(({ stays }) => stays[0]!.start < reached!);
  const taken = await hotel.ctx.db.selectFrom('bookings').select('id').where('start', '<', reached!).execute();
  expect([near.length > 0, taken.length, tl.throttled]).toEqual([true, near.length, 0]);
});

it('follows changed keys while it runs, and gives the bookings back to a hotel that leaves', async () => {
  const { tl, hotel, staff, pass, ours, page } = await openLinked(openHotel);
  hotel.env = {};
  await hotel.start();
  const enter = (values: Record<string, string>) =>
    staff.call('POST /desk/providers', { provider: 'travelline', values });
  await enter({ ...tl.env, TRAVELLINE_CLIENT_SECRET: 'wrong' });
  const theirs = tl.book(DATES);
  const problem = async () => {
    await pass(10 * SECOND_MS);
    await hotel.drain();
    return (await staff.call('GET /desk/link')).connection?.problem;
  };
  expect(await problem()).toContain('does not accept the keys');
  await enter(tl.env);
  expect(await problem()).toBeNull();

  await staff.call('POST /desk/providers/remove', { provider: 'travelline' });
  await (await page(theirs)).act('POST /desk/bill/payment', { amount: 100_000, method: 'cash' });
  expect((await staff.call('GET /desk/attention')).link).toEqual([
    expect.stringContaining('not connected'),
    expect.stringContaining('by hand: 1'),
  ]);
  await staff.call('POST /desk/link/room-types', { matches: MATCHES.map((match) => ({ ...match, category: null })) });
  await problem();
  expect((await ours(theirs))!.master).toBe('foyer');
});
