import type { KyselyPlugin } from 'kysely';
import { expect, test } from 'vitest';
import { assignArrivals } from '../../server/domain/stays/assign';
import { importBookings } from '../../server/features/transfer/import';
import { onBothDatabases } from '../support/api';
import { book, DOUBLE, SINGLE } from '../support/bookings';
import type { Client } from '../support/client';
import { bookingPage, freeRooms, sell, tirelessStaff } from '../support/desk';
import { checkIn } from '../support/stays';

const june = (start: number, finish: number) => ({ start: `2027-06-${start}`, finish: `2027-06-${finish}` });
const withDoors = (...rooms: string[]) => ({ categories: [{ id: 'double', rooms, adults: 2, price: 10000 }] });
const repair = (staff: Client, door: string, from: number, to: number) =>
  staff.call('POST /desk/rooms/outage', {
    category: 'double',
    door,
    from: `2027-06-${from}`,
    to: `2027-06-${to}`,
    reason: 'Paint',
  });

onBothDatabases('doors', (open) => {
  test('a door that is promised is refused to others with the reason, until it is taken away', async () => {
    const staff = await (await open()).staff();
    const [first, second] = [await sell(staff), await sell(staff, june(11, 13))];
    const stale = await first.seen();
    await first.act('POST /desk/booking/assign', { position: 0, door: '101' });
    await repair(staff, '102', 12, 12);

    const refusal = (door: string) => second.refusal('POST /desk/booking/assign', { position: 0, door });
    expect(await refusal('101')).toMatchObject({
      code: 'door_taken',
      message: expect.stringContaining(first.number_booking),
    });
    expect((await refusal('102')).message).toMatch(/out of service/);
    expect(await refusal('999')).toMatchObject({ field: 'door' });
    expect(await staff.refusal('POST /desk/booking/assign', { ...stale, position: 0, door: '103' })).toMatchObject({
      status: 409,
    });

    const { history } = await first.act('POST /desk/booking/assign', { position: 0, door: null });
    expect(history.map(({ action }) => action)).toEqual(expect.arrayContaining(['stay.assigned', 'stay.unassigned']));
    await second.act('POST /desk/booking/assign', { position: 0, door: '101' });
    expect(await second.doors()).toEqual(['101 11–13']);
  });

  test('of several who promise one door at once, one succeeds', async () => {
    const staff = await (await open()).staff();
    const pages = [await sell(staff), await sell(staff), await sell(staff)];
    const replies = await Promise.all(
      pages.map(async (page) =>
        staff.send('POST /desk/booking/assign', { ...(await page.seen()), position: 0, door: '102' }),
      ),
    );
    expect(replies.map(({ error }) => error?.code ?? 'done').sort()).toEqual(['done', 'door_taken', 'door_taken']);
  });

  test("a day's arrivals get doors at once: a group together, and no stay split that need not be", async () => {
    const settings = withDoors('101', '102', '103', '201', '202', '203');
    const staff = await (await open({ settings })).staff();
    await sell(staff, { ...june(10, 14), rooms: [{ ...DOUBLE, door: '102' }] });
    await repair(staff, '101', 12, 13);
    const short = await sell(staff, june(10, 11));
    const long = await sell(staff, june(10, 14));
    const group = await sell(staff, { ...june(10, 13), rooms: [DOUBLE, DOUBLE, DOUBLE] });
    const later = await sell(staff, june(14, 15));

    const assignAll = () => staff.call('POST /desk/rooms/assign-arrivals', { day: '2027-06-10' });
    expect(await assignAll()).toEqual({ assigned: 5, split: [], unplaced: [] });
    expect((await group.doors()).sort()).toEqual(['201 10–13', '202 10–13', '203 10–13']);
    expect([await short.doors(), await long.doors(), await later.doors()]).toEqual([
      ['101 10–11'],
      ['103 10–14'],
      [''],
    ]);
    expect(await assignAll()).toMatchObject({ assigned: 0 });
  });

  test('assigning all doors spares an overstay, and does not read it again for each arrival', async () => {
    const hotel = await open({ settings: withDoors('101', '102', '103', '104') });
    const staff = await hotel.staff();
    const staying = await sell(staff, june(10, 11));
    const arriving = [
      await sell(staff, june(11, 12)),
      await sell(staff, june(11, 12)),
      await sell(staff, june(11, 12)),
    ];
    await checkIn(hotel, staying.number_booking, ['101']);
    hotel.setTime('2027-06-11T16:00:00+03:00');
    let reads = 0;
    const counting: KyselyPlugin = {
      transformQuery: ({ node }) => node,
      transformResult({ result }) {
        reads += result.rows.filter((row) => row.door === '101' && 'sold_as' in row).length;
        return Promise.resolve(result);
      },
    };
    await hotel.asStaff((tx) => assignArrivals(tx.under({ db: tx.db.withPlugin(counting) }), '2027-06-11'));
    const doors = arriving.map(async ({ number_booking }) => (await hotel.booking(number_booking)).stays[0]!.door);
    expect(await Promise.all(doors)).toEqual(['102', '103', '104']);
    expect(reads).toBeLessThan(arriving.length);
  });

  test('a stay that fits no single door checks in to one, with the move planned', async () => {
    const hotel = await open({ settings: withDoors('101', '102') });
    const { staff, at } = await tirelessStaff(hotel);
    await repair(staff, '101', 10, 11);
    await repair(staff, '102', 12, 13);
    const page = bookingPage(staff, (await book(await hotel.visitor(), june(10, 14))).number_booking);

    await at('10 15:00');
    const { number_booking } = page;
    expect(await staff.call('GET /desk/booking/doors', { number_booking, position: 0 })).toMatchObject([
      { door: '101', state: 'out_of_service' },
      { door: '102', state: 'clean', move_on: '2027-06-12' },
    ]);
    await page.act('POST /desk/booking/check-in', { doors: ['102'] });
    expect(await page.doors()).toEqual(['102 10–12, 101 12–14']);

    await at('12 10:00');
    expect((await staff.call('GET /desk/today')).moves).toMatchObject([{ number_booking, from: '102', to: '101' }]);
    await page.act('POST /desk/booking/move', { position: 0, door: '101' });
    expect((await staff.call('GET /desk/today')).moves).toEqual([]);
    expect(await page.doors()).toEqual(['102 10–12, 101 12–14']);
  });

  test('an imported door is the one that check-in offers, and is offered to no other arrival', async () => {
    const hotel = await open({ settings: withDoors('304', '312') });
    const { staff, at } = await tirelessStaff(hotel);
    const other = await sell(staff);
    const file =
      'Booking number;Status;Surname;Arrival;Departure;Category;Door;Total\nX-1;Confirmed;Образцов;10.06.2027;12.06.2027;double;312;20000';
    await importBookings(hotel.ctx, Buffer.from(file));
    await at('10 15:00');
    const [{ number_booking }] = (await staff.call('GET /desk/search', { q: 'Образцов' })).bookings;
    const proposed = (number_booking: string) => staff.call('GET /desk/booking/proposed-doors', { number_booking });
    expect(await proposed(number_booking)).toMatchObject([{ doors: [{ door: '312' }] }]);
    expect(await proposed(other.number_booking)).toMatchObject([{ doors: [{ door: '304' }] }]);
  });

  test('a guest who has not left keeps the room off sale from check-in time, on the chart and under Needs attention', async () => {
    const hotel = await open({ settings: withDoors('101') });
    const { staff, at } = await tirelessStaff(hotel);
    const page = await sell(staff);
    await at('10 15:00');
    await page.act('POST /desk/booking/check-in', { doors: ['101'] });
    const state = async (day: number) => {
      const nights = june(day, day + 1);
      const [{ doors }] = await staff.call('GET /desk/chart', nights);
      return {
        free: await freeRooms(staff, 'double', nights.start, nights.finish),
        isOnChart: doors[0].bars.some(({ beyond }) => beyond === 'overdue'),
        listed: (await staff.call('GET /desk/attention')).overstays.map(({ door }) => door),
      };
    };

    await at('12 13:59');
    expect(await state(12)).toEqual({ free: 1, isOnChart: false, listed: [] });
    await at('12 14:00');
    expect(await state(12)).toEqual({ free: 0, isOnChart: true, listed: ['101'] });
    await at('13 09:00');
    expect(await state(13)).toEqual({ free: 0, isOnChart: true, listed: ['101'] });
    await page.act('POST /desk/booking/check-out', { allow_unpaid: true });
    expect(await state(13)).toEqual({ free: 1, isOnChart: false, listed: [] });
  });

  test('a guest who has not left cannot be moved into a category that is sold out tonight', async () => {
    const { staff, at } = await tirelessStaff(await open());
    const page = await sell(staff);
    await sell(staff, { ...june(12, 13), rooms: [SINGLE] });
    await at('10 15:00');
    await page.act('POST /desk/booking/check-in', { doors: ['101'] });
    await at('12 15:00');
    expect(await page.refusal('POST /desk/booking/move', { position: 0, door: '201' })).toMatchObject({
      code: 'sold_out',
    });
    await page.act('POST /desk/booking/move', { position: 0, door: '102' });
  });

  test('a family that was moved is extended where it lives, at the price that it bought', async () => {
    const categories = [
      { id: 'double', rooms: ['101'], adults: 2, price: 10000 },
      { id: 'studio', rooms: ['301'], adults: 2, price: 16000 },
    ];
    const { staff, at } = await tirelessStaff(await open({ settings: { categories } }));
    const page = await sell(staff);
    await at('10 15:00');
    await page.act('POST /desk/booking/check-in', { doors: ['101'] });
    await page.act('POST /desk/booking/move', { position: 0, door: '301' });
    await sell(staff, june(11, 15));

    const { booking } = await page.revise({ rooms: [{ position: 0, finish: '2027-06-13' }] });
    expect([booking.total, await page.doors()]).toEqual([3_000_000, ['301 10–13']]);
    expect(await freeRooms(staff, 'studio', '2027-06-12', '2027-06-13')).toBe(0);
  });

  test('closed sales stop guests, and not staff who extend a guest in their own room', async () => {
    const hotel = await open();
    const { staff, at } = await tirelessStaff(hotel);
    const { number_booking } = await book(await hotel.guest());
    const page = bookingPage(staff, number_booking);
    await staff.call('POST /desk/rates', {
      categories: ['double'],
      from: '2027-06-12',
      to: '2027-06-20',
      closed: true,
    });
    expect(
      await (await hotel.guest()).refusal('POST /booking/mypricebooking', { number_booking, finish: '2027-06-13' }),
    ).toMatchObject({ status: 409 });

    await at('10 15:00');
    await page.act('POST /desk/booking/check-in', { doors: ['101'] });
    await page.revise({ rooms: [{ position: 0, finish: '2027-06-13' }] });
    await page.setDeparture('2027-06-14');
    expect(await page.doors()).toEqual(['101 10–14']);
  });

  test('new dates give up a door that was only promised, and the quote says so first', async () => {
    const staff = await (await open()).staff();
    const in101 = { rooms: [{ ...DOUBLE, door: '101' }] };
    const page = await sell(staff, in101);
    await sell(staff, { ...in101, ...june(12, 14) });
    const longer = { position: 0, finish: '2027-06-13' };

    expect(
      await page.refusal('POST /desk/booking/revise-quote', { rooms: [{ ...longer, door: '101' }] }),
    ).toMatchObject({ code: 'door_taken' });
    expect(await page.act('POST /desk/booking/revise-quote', { rooms: [longer] })).toMatchObject({
      doors_lost: ['101'],
    });
    await page.revise({ rooms: [longer] });
    expect(await page.doors()).toEqual(['']);
  });

  test("just after midnight, today's guest is not let into the room of one who is still awaited tonight", async () => {
    const { staff, at } = await tirelessStaff(await open({ settings: withDoors('101', '102') }));
    const tonights = await sell(staff, { ...june(10, 11), rooms: [{ ...DOUBLE, door: '101' }] });
    const todays = await sell(staff, june(11, 13));
    await at('11 00:30');
    const { number_booking } = todays;
    expect(await staff.call('GET /desk/booking/proposed-doors', { number_booking })).toMatchObject([
      { doors: [{ door: '102' }] },
    ]);
    expect(await todays.refusal('POST /desk/booking/check-in', { doors: ['101'] })).toMatchObject({
      message: `Room 101 is taken on 10 June by booking ${tonights.number_booking}`,
    });
    await tonights.act('POST /desk/booking/check-in', { doors: ['101'] });
  });

  test("a guest with no night left is not moved into a repair, nor once overdue into tonight's guest's room", async () => {
    const { staff, at } = await tirelessStaff(await open());
    const page = await sell(staff);
    await sell(staff, { ...june(12, 13), rooms: [{ ...DOUBLE, door: '103' }] });
    await repair(staff, '102', 12, 13);
    await at('10 15:00');
    await page.act('POST /desk/booking/check-in', { doors: ['101'] });
    const states = async () =>
      (await staff.call('GET /desk/booking/doors', { number_booking: page.number_booking })).map(({ state }) => state);
    const moveTo = (door: string) => page.refusal('POST /desk/booking/move', { position: 0, door });

    await at('12 09:00');
    expect(await states()).toEqual(['occupied', 'out_of_service', 'clean', 'clean']);
    expect(await moveTo('102')).toMatchObject({ message: 'Room 102 is out of service on 12 June' });
    await at('12 18:00');
    expect(await states()).toEqual(['occupied', 'out_of_service', 'occupied', 'clean']);
    expect(await moveTo('103')).toMatchObject({ code: 'door_taken' });
  });

  test('a repair does not begin in the room of a guest who is overstaying', async () => {
    const { staff, at } = await tirelessStaff(await open());
    const page = await sell(staff);
    await at('10 15:00');
    await page.act('POST /desk/booking/check-in', { doors: ['101'] });
    await at('12 18:00');
    await expect(repair(staff, '101', 12, 13)).rejects.toThrow(`taken on 12 June by booking ${page.number_booking}`);
    await repair(staff, '101', 13, 13);
  });

  test("a room whose guests leave at noon is offered for today's arrival, but not for a check-in", async () => {
    const { staff, at } = await tirelessStaff(await open({ settings: withDoors('101') }));
    const [leaving, { number_booking }] = [await sell(staff), await sell(staff, june(12, 13))];
    await at('10 15:00');
    await leaving.act('POST /desk/booking/check-in', { doors: ['101'] });
    const doors = (ahead: boolean) => staff.call('GET /desk/booking/doors', { number_booking, position: 0, ahead });
    await at('12 09:00');
    expect([await doors(true), await doors(false)]).toMatchObject([[{ state: 'clean' }], [{ state: 'occupied' }]]);
    await at('12 18:00');
    expect(await doors(true)).toMatchObject([{ state: 'occupied' }]);
  });

  test("a guest's own new nights do not take a room of another category that the desk had promised", async () => {
    const suite = { id: 'suite', rooms: ['401'], adults: 2, price: 30000 };
    const hotel = await open({ settings: { categories: [...withDoors('101').categories, suite] } });
    const [staff, guest] = [await hotel.staff(), await hotel.guest()];
    const { number_booking } = await book(guest, june(10, 13));
    const page = bookingPage(staff, number_booking);
    await page.act('POST /desk/booking/assign', { position: 0, door: '401' });
    const doorsIfLeaving = async (finish: string) => {
      const { price } = await guest.call('POST /booking/mypricebooking', { number_booking, finish });
      await guest.call('POST /booking/changebooking', { number_booking, changed: { finish }, total: price.total });
      return page.doors();
    };
    expect(await doorsIfLeaving('2027-06-12')).toEqual(['401 10–12']);
    expect(await doorsIfLeaving('2027-06-20')).toEqual(['']);
    expect(await freeRooms(staff, 'suite', '2027-06-10', '2027-06-20')).toBe(1);
  });
});
