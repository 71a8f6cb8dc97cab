import { io } from 'socket.io-client';
import { expect, onTestFinished, test } from 'vitest';
import { type Announcement, ANNOUNCEMENT_EVENT, LIVE_PATH } from '@contract/live';
import { HEADERS } from '@contract/protocol';
import { onBothDatabases, openHotel } from '../support/api';
import { book } from '../support/bookings';
import type { Client } from '../support/client';
import { bookingPage, freeRooms } from '../support/desk';
import { bringToChangeover, EIGHT_DOORS, sellDoor } from '../support/housekeeping';
import { payAtDesk } from '../support/payments';
import { checkIn } from '../support/stays';

const category = 'double';
const TODAY = '2027-06-10';

const roomsFor = async (staff: Client) => (await staff.call('GET /desk/housekeeping')).rooms;
const roomFor = async (staff: Client, door: string) => (await roomsFor(staff)).find((room) => room.door === door);
const toClean = async (staff: Client) =>
  (await roomsFor(staff)).filter(({ dirty }) => dirty).map(({ door, arrival }) => [door, arrival?.time]);
const mark = (staff: Client, door: string, dirty: boolean) =>
  staff.call('POST /desk/rooms/state', { category, door, dirty });
const logFor = async (staff: Client, count: number) =>
  (await staff.call('GET /desk/log', {})).lines
    .slice(0, count)
    .map((line) => [line.staff, line.text, line.reason])
    .reverse();

onBothDatabases('housekeeping', (open) => {
  test('after midnight, a guest who is still awaited for the night in progress is an arrival', async () => {
    const hotel = await open(EIGHT_DOORS);
    await sellDoor(hotel, '101', '2027-06-11', '2027-06-12');
    hotel.setTime('2027-06-12T00:30:00+03:00');
    expect(await roomFor(await hotel.staff('housekeeping'), '101')).toMatchObject({ arrival: { time: null } });
  });

  test('rooms with an arrival come first, with agreed times and no guest’s details; a cleaning can be taken back', async () => {
    const hotel = await open(EIGHT_DOORS);
    const number = await bringToChangeover(hotel);
    await sellDoor(hotel, '106', '2027-06-11', '2027-06-12', { early: { time: '06:00', price: 0 } });
    await sellDoor(hotel, '107', '2027-06-11', '2027-06-12');
    const [maid, desk] = [await hotel.staff('housekeeping', 'vera'), await hotel.staff()];

    const rooms = await roomsFor(maid);
    expect(rooms).toMatchObject([
      { door: '103', dirty: true, arrival: { day: TODAY, time: '13:00', is_agreed: true } },
      { door: '102', dirty: true, arrival: { day: TODAY, time: '14:00', is_agreed: false } },
      { door: '106', dirty: false, arrival: { day: '2027-06-11', time: '06:00', is_agreed: true } },
      { door: '101', dirty: true, occupied: false, arrival: null },
      { door: '104', dirty: false, occupied: true, departure: { time: '16:00', is_agreed: true } },
      { door: '105', occupied: true, arrival: null, departure: null },
      { door: '107', arrival: null },
      { door: '108', occupied: false, cleaned_at: null },
    ]);
    expect(JSON.stringify(rooms)).not.toMatch(new RegExp(`Примерова|${number}|150000`));

    await mark(maid, '103', false);
    expect(await roomFor(desk, '103')).toMatchObject({ dirty: false, cleaned_at: hotel.now() });
    expect((await desk.call('GET /desk/today')).rooms.dirty).toBe(2);
    await mark(maid, '103', true);
    expect(await roomFor(desk, '103')).toMatchObject({ dirty: true, cleaned_at: null });
    expect(await logFor(desk, 2)).toEqual([
      ['vera', 'Room 103 marked clean', ''],
      ['vera', 'Room 103 marked dirty', ''],
    ]);
  });

  test('arrivals with no door hurry as many rooms as their category lacks', async () => {
    const hotel = await open(EIGHT_DOORS);
    const maid = await hotel.staff('housekeeping');
    for (const door of ['102', '103', '104', '105', '106', '107', '108']) await mark(maid, door, true);
    await sellDoor(hotel, undefined, '2027-06-08', '2027-06-09');
    expect((await toClean(maid)).filter(([, time]) => time)).toEqual([]);

    await book(await hotel.visitor(), { start: '2027-06-08', finish: '2027-06-09', arrival_time: '21:00' });
    expect((await toClean(maid)).filter(([, time]) => time)).toEqual([['102', '21:00']]);
    await mark(maid, '107', false);
    expect((await toClean(maid)).filter(([, time]) => time)).toEqual([]);
  });

  test('a planned move frees one room and is awaited in another', async () => {
    const hotel = await open(EIGHT_DOORS);
    const number = await sellDoor(hotel, '101', '2027-06-08', '2027-06-11');
    await checkIn(hotel, number, ['101']);
    const desk = await hotel.staff();
    const move = { position: 0, door: '102', from: '2027-06-09', to: '2027-06-10' };
    await desk.call('POST /desk/booking/assign', { ...(await bookingPage(desk, number).seen()), ...move });
    hotel.advance(18 * 3_600_000);
    expect((await roomsFor(await hotel.staff('housekeeping'))).slice(0, 2)).toMatchObject([
      { door: '102', occupied: false, arrival: { day: '2027-06-09', time: null } },
      { door: '101', occupied: true, departure: { day: '2027-06-09', time: null } },
    ]);
  });

  test('a fault reaches reception once, and is closed by one of two colleagues', async () => {
    const hotel = await open(EIGHT_DOORS);
    const [maid, desk] = [await hotel.staff('housekeeping', 'vera'), await hotel.staff('reception', 'olga')];
    const report = { category, door: '101', text: ' Течёт <кран> ' };
    expect(await maid.refusal('POST /desk/faults', { ...report, text: ' ' })).toMatchObject({ field: 'text' });
    expect(await maid.refusal('POST /desk/faults', { ...report, door: '9' })).toMatchObject({ code: 'unknown_door' });
    const repeating = maid.with({ [HEADERS.idempotency]: 'one-and-the-same' });
    await repeating.call('POST /desk/faults', report);
    await repeating.call('POST /desk/faults', report);

    const faults = await desk.call('GET /desk/faults');
    expect(faults).toMatchObject([{ door: '101', text: 'Течёт <кран>', staff: 'vera', reported_at: hotel.now() }]);
    expect((await desk.call('GET /desk/attention')).count).toBe(1);
    const closings = await Promise.all([1, 2].map(() => desk.send('POST /desk/faults/close', { id: faults[0]!.id })));
    expect(closings.flatMap(({ error }) => error?.message ?? [])).toEqual(['This fault has already been closed']);
    expect([await maid.call('GET /desk/faults'), (await desk.call('GET /desk/attention')).count]).toEqual([[], 0]);
    expect(await logFor(desk, 3)).toEqual([
      ['vera', 'Room 101 has a fault reported', 'Течёт <кран>'],
      ['olga', 'Room 101 has had a fault fixed', 'Течёт <кран>'],
    ]);
  });

  test('a fault becomes a repair that takes the room off sale, and stays open if the door is taken', async () => {
    const hotel = await open(EIGHT_DOORS);
    await sellDoor(hotel, '101', TODAY, '2027-06-12');
    const [maid, desk] = [await hotel.staff('housekeeping', 'vera'), await hotel.staff('reception', 'olga')];
    await maid.call('POST /desk/faults', { category, door: '101', text: 'No hot water' });
    const [fault] = await desk.call('GET /desk/faults');
    const repair = { id: fault!.id, from: '2027-06-08', reason: 'New boiler' };
    expect(await desk.refusal('POST /desk/faults/repair', { ...repair, to: TODAY })).toMatchObject({
      code: 'door_taken',
    });
    expect(await desk.call('GET /desk/faults')).toEqual([fault]);

    await desk.call('POST /desk/faults/repair', { ...repair, to: '2027-06-09' });
    expect(await desk.call('GET /desk/faults')).toEqual([]);
    expect(await freeRooms(hotel.nobody, category, '2027-06-08', '2027-06-09')).toBe(7);
    expect(await roomFor(maid, '101')).toMatchObject({ out_of_service: true });
    expect(await logFor(desk, 3)).toEqual([
      ['vera', 'Room 101 has a fault reported', 'No hot water'],
      ['olga', 'Room 101 needs a repair for its fault', 'No hot water'],
      ['olga', expect.stringContaining('Room 101 out of service'), 'New boiler'],
    ]);
  });
});

test('housekeeping’s socket hears that rooms changed, and nothing of bookings or money', async () => {
  const hotel = await openHotel(EIGHT_DOORS);
  const [maid, desk] = [await hotel.staff('housekeeping'), await hotel.staff()];
  const heard: Announcement[] = [];
  const socket = io(hotel.url, { path: LIVE_PATH, auth: maid.headers, transports: ['websocket'], forceNew: true });
  onTestFinished(() => void socket.disconnect());
  socket.on(ANNOUNCEMENT_EVENT, (announcement: Announcement) => heard.push(announcement));
  await new Promise<void>((resolve) => socket.once('connect', resolve));

  const { number_booking } = await book(await hotel.visitor());
  await payAtDesk(hotel, number_booking, 100_000);
  await bookingPage(desk, number_booking).act('POST /desk/booking/note', { text: 'A note' });
  // Announcements keep their order, so this one closes the list.
  hotel.ctx.live.announce(['housekeeping'], { topic: 'cards' });
  await expect.poll(() => heard.at(-1)).toEqual({ topic: 'cards' });
  expect([...new Set(heard.slice(0, -1).map((each) => JSON.stringify(each)))]).toEqual(['{"topic":"rooms"}']);
});

test('a booking that housekeeping makes on the site is a visitor’s, and joins no guest’s account', async () => {
  const hotel = await openHotel();
  const guest = await hotel.guest();
  const maid = (await hotel.staff('housekeeping')).with((await hotel.visitor()).headers);
  const { number_booking } = await book(maid);
  expect(await hotel.booking(number_booking)).toMatchObject({ source: 'portal', user_id: null });
  const hers = await book(guest);
  expect(await maid.refusal('POST /booking/mybooking', { number_booking: hers.number_booking })).toMatchObject({
    status: 404,
  });
});
