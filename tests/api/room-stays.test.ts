import { expect, test } from 'vitest';
import { HOUR_MS, MINUTE_MS } from '@contract/dates';
import { changeBooking } from '../../server/domain/bookings/change';
import { readLedger, standing } from '../../server/domain/folios/entries';
import { ofBooking } from '../../server/domain/folios/folios';
import { importBookings } from '../../server/features/transfer/import';
import { onBothDatabases } from '../support/api';
import { ANNA, book, DOUBLE } from '../support/bookings';
import { freeOn } from '../support/changes';
import { dumpTables } from '../support/database';
import { bookingPage, freeRooms, tirelessStaff } from '../support/desk';
import type { TestHotel } from '../support/hotel';
import { enrolKiosk } from '../support/kiosks';
import { exportOf } from '../support/imports';

/** Two doubles for 10–12 June, on the day of arrival. */
async function group(hotel: TestHotel) {
  const { number_booking } = await book(await hotel.guest(), { rooms: [DOUBLE, DOUBLE] });
  hotel.setTime('2027-06-10T12:00:00Z');
  const { staff, at } = await tirelessStaff(hotel);
  const page = bookingPage(staff, number_booking);
  const states = async () => {
    const { booking, stays } = await page.read();
    return [booking.status, ...stays.map(({ status }) => status)];
  };
  return { number_booking, staff, page, states, at };
}

onBothDatabases('room stays', (open) => {
  test("once a room has left, the booking's departure is that of the room that remains, in an export too", async () => {
    const hotel = await open();
    const { staff, page } = await group(hotel);
    await page.act('POST /desk/booking/check-in', { doors: ['101', '102'] });
    await page.act('POST /desk/booking/check-out', { positions: [1] });
    expect(await page.setDeparture('2027-06-11')).toMatchObject({ finish: '2027-06-11' });
    expect((await staff.call('GET /desk/today')).in_house).toMatchObject([{ finish: '2027-06-11', doors: ['101'] }]);
    const free = await freeRooms(staff, 'double', '2027-06-11', '2027-06-12');

    const exported = await exportOf(hotel, 'en');
    expect(exported).toMatch(/Checked in;10.06.2027;11.06.2027;1;.*\r\n.*Checked out;10.06.2027;12.06.2027;2;/);
    const other = await open({ now: '2027-06-10T13:00:00Z' });
    await importBookings(other.ctx, Buffer.from(exported));
    expect(await exportOf(other, 'en')).toBe(exported);
    expect(await freeRooms(await other.visitor(), 'double', '2027-06-11', '2027-06-12')).toBe(free);
    expect(await importBookings(hotel.ctx, Buffer.from(exported))).toMatchObject({ alreadyHere: 1, notes: [] });

    await page.setDeparture('2027-06-12');
    expect((await page.read()).stays).toMatchObject([{ finish: '2027-06-12' }, {}]);
    expect(await freeRooms(staff, 'double', '2027-06-11', '2027-06-12')).toBe(free - 1);
    await page.setDeparture('2027-06-11');
    expect((await page.act('POST /desk/booking/undo-check-out')).booking.finish).toBe('2027-06-12');
  });

  test("rooms arrive and leave one by one, and the booking's status follows from theirs", async () => {
    const hotel = await open();
    const { staff, page, states } = await group(hotel);
    const first = await page.act('POST /desk/booking/check-in', { positions: [1], doors: ['102'] });
    expect(await states()).toEqual(['checked_in', 'confirmed', 'checked_in']);
    expect(first).toMatchObject({
      doors: [{ position: 1, door: '102' }],
      actions: ['check_in', 'move', 'extend', 'check_out'],
    });
    expect(await staff.call('GET /desk/today')).toMatchObject({ arrivals: [{}], in_house: [{}] });
    expect(await page.refusal('POST /desk/booking/check-in', { positions: [1], doors: ['103'] })).toMatchObject({
      code: 'wrong_status',
    });
    expect(await page.refusal('POST /desk/booking/check-in', { positions: [7], doors: ['103'] })).toMatchObject({
      code: 'unknown_room',
    });
    expect(await page.refusal('POST /desk/booking/check-in', { doors: ['102'] })).toMatchObject({ code: 'door_taken' });
    await page.act('POST /desk/booking/check-in', { doors: ['101'] });

    hotel.advance(HOUR_MS);
    await page.act('POST /desk/booking/check-out', { positions: [1] });
    expect(await states()).toEqual(['checked_in', 'checked_in', 'checked_out']);
    expect(await freeOn(hotel, 11)).toBe(2);
    const [chart] = await staff.call('GET /desk/chart', { start: '2027-06-10', finish: '2027-06-12' });
    expect(chart!.doors.map(({ occupied, dirty }) => [occupied, dirty])).toEqual([
      [true, false],
      [false, true],
      [false, false],
    ]);

    hotel.advance(HOUR_MS);
    expect(await page.refusal('POST /desk/booking/check-out')).toMatchObject({ code: 'unpaid_bill' });
    await page.act('POST /desk/booking/check-out', { allow_unpaid: true });
    expect(await states()).toEqual(['checked_out', 'checked_out', 'checked_out']);
    await page.act('POST /desk/booking/undo-check-out');
    expect([await states(), await freeOn(hotel, 11)]).toEqual([['checked_in', 'checked_in', 'checked_out'], 2]);
  });

  test('a room that never comes is given up for its penalty, and the points arrive once the rest have left', async () => {
    const hotel = await open();
    const { number_booking, page, states, at } = await group(hotel);
    await page.act('POST /desk/booking/check-in', { positions: [0], doors: ['101'] });
    const guest = await hotel.guest();
    expect(await guest.refusal('POST /booking/cancelbooking', { number_booking })).toMatchObject({
      code: 'wrong_status',
    });
    await page.act('POST /desk/bill/payment', { amount: 2_850_000, method: 'cash' });
    await page.act('POST /desk/booking/check-out', { allow_unpaid: true });
    expect(await states()).toEqual(['confirmed', 'checked_out', 'confirmed']);
    expect((await guest.call('POST /booking/mybooking', { number_booking })).can_cancel).toBe(false);

    await at('11 12:00');
    const { bill } = await page.act('POST /desk/booking/no-show');

    expect(await states()).toEqual(['checked_out', 'checked_out']);
    expect(bill).toMatchObject({ stay: 1_900_000, penalty: 950_000, balance: 0 });
    const { points, guestclub } = await guest.call('GET /user/info');
    // One room left on its first day and the other never came, so no night counts towards a level.
    expect([await freeOn(hotel, 11), points, guestclub.nights]).toEqual([3, 570, 0]);
  });

  test('a room has dates of its own, which its claims, its door and its price follow', async () => {
    const hotel = await open();
    const { number_booking, staff, page } = await group(hotel);
    await page.act('POST /desk/booking/check-in', { doors: ['101', '102'] });
    const { id } = await hotel.booking(number_booking);
    await hotel.asStaff((tx) => changeBooking(tx, id, { rooms: [{ ...DOUBLE, position: 1, finish: '2027-06-14' }] }));
    expect(await page.read()).toMatchObject({
      booking: { finish: '2027-06-14', rooms: [{ total: 1_900_000 }, { total: 3_800_000 }] },
      stays: [{ finish: '2027-06-12' }, { finish: '2027-06-14' }],
      bill: { stay: 5_700_000 },
    });
    expect([await freeOn(hotel, 11), await freeOn(hotel, 13)]).toEqual([1, 2]);
    const [chart] = await staff.call('GET /desk/chart', { start: '2027-06-10', finish: '2027-06-20' });
    expect(chart!.doors.map(({ bars }) => bars[0]?.finish)).toEqual(['2027-06-12', '2027-06-14', undefined]);
  });

  test('a stay keeps its id through a change, and a room that is given up keeps its entries', async () => {
    const hotel = await open();
    const guest = await hotel.guest();
    const { number_booking } = await book(guest, { rooms: [DOUBLE, DOUBLE] });
    const [first, second] = (await hotel.booking(number_booking)).stays;
    await guest.call('POST /booking/changebooking', {
      number_booking,
      deleted: [0],
      changed: { finish: '2027-06-13' },
    });
    const page = await bookingPage(await hotel.staff(), number_booking).read();
    expect(page.stays).toMatchObject([
      { id: second!.id, position: 1, finish: '2027-06-13', people: [{ surname: ANNA.surname }] },
    ]);
    const { entries } = await readLedger(hotel.ctx, ofBooking(first!.booking_id));
    expect(entries.filter(({ stay_id }) => stay_id === first!.id)).toHaveLength(8);
    expect(standing(entries).every(({ stay_id }) => stay_id === second!.id)).toBe(true);
  });

  test("each imported room's guest is found, exported and erased, and a corrected buyer is corrected in their room", async () => {
    const hotel = await open();
    const rows = [
      'Booking number,Position,Status,Arrival,Departure,Category,Surname,Name,Total',
      'G,1,checked out,2027-05-01,2027-05-02,double,Группова,Ия,9000',
      'G,2,checked out,2027-05-01,2027-05-02,double,Соседов,Ян,9000',
    ];
    await importBookings(hotel.ctx, Buffer.from(rows.join('\n')));
    const staff = await hotel.staff();
    const find = async (q: string) => (await staff.call('GET /desk/search', { q })).bookings;
    const { number_booking } = (await find('соседов'))[0]!;
    const { stays } = await bookingPage(staff, number_booking).act('POST /desk/booking/contact', {
      surname: 'Группина',
    });
    expect(stays.map(({ people }) => people)).toEqual([
      [{ surname: 'Группина', name: 'Ия' }],
      [{ surname: 'Соседов', name: 'Ян' }],
    ]);
    expect(await find('Группова')).toEqual([]);
    expect(await exportOf(hotel, 'en')).toMatch(/Группина;Ия.*\r\n.*Соседов;Ян/);
    await staff.call('POST /desk/erasure', { number_booking });
    expect(JSON.stringify(await dumpTables(hotel.ctx.db))).not.toMatch(/Соседов|Групп/i);
  });

  test('a room remembers who last changed its state', async () => {
    const hotel = await open();
    const staff = await hotel.staff();
    await staff.call('POST /desk/rooms/state', { category: 'double', door: '102', dirty: true });
    expect(
      await hotel.ctx.db.selectFrom('rooms').selectAll().where('door', 'in', ['101', '102']).orderBy('door').execute(),
    ).toMatchObject([
      { state: 'clean', actor_kind: null },
      { state: 'dirty', actor_kind: 'staff', actor_id: staff.userId, changed_at: hotel.now() },
    ]);
  });

  test("the audit names each step's actor, and is put into words in the reader's language", async () => {
    const hotel = await open();
    const kiosk = (await enrolKiosk(hotel)).with((await hotel.visitor()).headers);
    const { number_booking } = await book(kiosk, { payment: 'online' });
    hotel.advance(31 * MINUTE_MS);
    await hotel.drain();
    const staff = await hotel.staff();
    await bookingPage(staff, number_booking).act('POST /desk/booking/note', { text: 'Rang them' });
    const { history } = await staff.call('GET /desk/booking', { number_booking }, { 'accept-language': 'ru' });
    expect(history.reverse()).toMatchObject([
      {
        actor: 'kiosk',
        action: 'booking.created',
        text: expect.stringMatching(/^Бронь создана: 10.12 июня, double, 20\s000\s₽$/),
      },
      { actor: 'clock', action: 'booking.expired', text: 'Время на оплату истекло', staff: null },
      { actor: 'staff', action: 'booking.note_added', staff: 'reception' },
    ]);
    expect(JSON.stringify(await hotel.ctx.db.selectFrom('audit').selectAll().execute())).not.toMatch(/Бронь|Booked/);
  });
});
