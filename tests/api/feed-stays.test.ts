import { expect, test } from 'vitest';
import { onBothDatabases, openHotel } from '../support/api';
import { book, SINGLE } from '../support/bookings';
import { bookingPage } from '../support/desk';
import { june, openListedTwice, reserved } from '../support/listed-hotel';

async function openWithStays(open = openHotel) {
  const listed = await openListedTwice(open);
  const { hotel, staff, bars } = listed;
  const bookFirst = async () => {
    const [{ feed_stay_id, start, finish }] = (await bars()) as [Awaited<ReturnType<typeof bars>>[number]];
    const { number_booking } = await staff.call('POST /desk/feed-stay/book', { id: feed_stay_id!, start, finish });
    return bookingPage(staff, number_booking);
  };
  const cancel = ({ number_booking }: { number_booking: string }) =>
    staff.call('POST /booking/cancelbooking', { number_booking });
  return { ...listed, bookFirst, cancel, due: async () => (await hotel.staff()).call('GET /desk/feed-stays') };
}

onBothDatabases('a stay from a feed', (open) => {
  test('becomes one booking however many ask, even of a room that is overbooked, and is not sent back', async () => {
    const { hotel, staff, shows, pull, taken, bars, due } = await openWithStays(open);
    await book(staff, { rooms: [SINGLE], start: '2027-06-12', finish: '2027-06-13' });
    await shows('a', june(10, 13, reserved('HMMADEUP01')));
    const [bar] = await bars();
    expect(bar).toMatchObject({ label: 'A', start: '2027-06-10', finish: '2027-06-13' });
    const seen = { id: bar!.feed_stay_id!, start: bar!.start, finish: bar!.finish };
    const released = await staff.call('GET /desk/chart', { start: seen.start, finish: seen.finish });
    expect(JSON.stringify(released)).not.toContain('feed');
    expect((await due()).arrivals).toEqual([]);
    expect(await staff.refusal('POST /desk/feed-stay/book', { ...seen, finish: '2027-06-12' })).toMatchObject({
      code: 'stay_changed',
    });
    expect(await (await hotel.staff('housekeeping')).refusal('POST /desk/feed-stay/book', seen)).toMatchObject({
      status: 403,
    });

    const [first, second] = await Promise.all([
      staff.call('POST /desk/feed-stay/book', seen),
      staff.call('POST /desk/feed-stay/book', seen),
      staff.call('POST /desk/channels/sync', {}),
    ]);
    expect(second).toEqual(first);
    expect(await hotel.booking(first.number_booking)).toMatchObject({
      status: 'confirmed',
      site_name: 'A',
      sale: { total: 1_800_000 },
    });
    expect([await taken(), await bars()]).toEqual(['1120000000', []]);
    expect([await pull('a'), await pull('b')]).toEqual([
      [['2027-06-12', '2027-06-13']],
      [['2027-06-10', '2027-06-13']],
    ]);
  });

  test('is counted once while the channel renames, joins, splits, moves and drops it', async () => {
    const { staff, shows, taken, bars, bookFirst, cancel, due } = await openWithStays(open);
    await shows('a', june(10, 13, { UID: 'first' }));
    const page = await bookFirst();
    for (const events of [
      [june(10, 13, { UID: 'renamed' })],
      [june(10, 11), june(11, 13)],
      [june(10, 13, { UID: 'again' })],
    ]) {
      await shows('a', ...events);
      expect([await taken(), await bars(), (await due()).changed]).toEqual(['1110000000', [], []]);
    }
    await shows('a', june(10, 15, { UID: 'joined' }));
    expect([await taken(), await bars()]).toMatchObject([
      '1111100000',
      [{ start: '2027-06-13', finish: '2027-06-15' }],
    ]);

    await shows('a', june(10, 13, { UID: 'first' }));
    await shows('a', june(15, 17, { UID: 'first' }));
    expect(await taken()).toBe('1110011000');
    expect((await due()).changed).toMatchObject([
      { news: 'moved', start: '2027-06-15', booking: { start: '2027-06-10' } },
    ]);
    // The hotel's last room is the stay's own on those nights.
    await page.revise({ rooms: [{ position: 0, start: '2027-06-15', finish: '2027-06-17' }] });
    expect([await taken(), (await due()).changed]).toEqual(['0000011000', []]);
    await shows('a', june(16, 18, { UID: 'moved-and-renamed' }));
    expect(await taken()).toBe('0000011100');

    await shows('a');
    const [gone] = (await due()).changed;
    expect([await taken(), gone]).toMatchObject(['0000011000', { news: 'gone' }]);
    await shows('a', june(15, 17, { UID: 'back' }));
    expect([await taken(), (await due()).changed]).toEqual(['0000011000', []]);
    await shows('a');
    await staff.call('POST /desk/feed-stay/keep', { id: gone!.id });
    expect([await taken(), (await due()).changed]).toEqual(['0000011000', []]);
    await cancel(page);
    expect(await taken()).toBe('0000000000');
  });
});

test('a booking that is moved or cancelled here leaves the channel’s guest a room', async () => {
  const { hotel, shows, sync, taken, bookFirst, cancel } = await openWithStays();
  await shows('a', june(10, 13, reserved('HMMADEUP01')));
  const page = await bookFirst();
  await page.revise({ rooms: [{ position: 0, finish: '2027-06-12' }] });
  expect(await taken()).toBe('1110000000');
  await page.revise({ rooms: [{ position: 0, finish: '2027-06-13', category: 'double' }] });
  await sync();
  expect(await taken()).toBe('0000000000');
  await cancel(page);
  expect(await taken()).toBe('1110000000');

  // Another number on the same nights is another guest.
  const again = await bookFirst();
  expect(await hotel.ctx.db.selectFrom('booking_references').select(['number', 'booking_id']).execute()).toEqual([
    { number: 'HMMADEUP01', booking_id: (await hotel.booking(again.number_booking)).id },
  ]);
  expect((await shows('a', june(10, 13, reserved('HMMADEUP02')))).overlaps).toHaveLength(1);
  await cancel(again);
  expect(await taken()).toBe('1110000000');
});

test('a stay is an arrival from its first day, and a no-show frees its room for the channel’s next guest', async () => {
  const { hotel, publish, due } = await openWithStays();
  hotel.setTime('2027-06-11T09:00:00Z');
  const staff = await hotel.staff();
  const read = async (...events: ReturnType<typeof june>[]) => {
    publish('a', ...events);
    await staff.call('POST /desk/channels/sync', {});
    return (await staff.call('GET /desk/today')).rooms.free;
  };
  expect(await read(june(10, 14, { UID: 'first', SUMMARY: 'Примерова' }))).toBe(3);
  // The channel trims the nights that have passed.
  await read(june(11, 14, { UID: 'trimmed', SUMMARY: 'Примерова' }));
  const [stay] = (await due()).arrivals;
  expect(stay).toMatchObject({ start: '2027-06-10', note: 'Примерова', channel: 'A' });
  const page = bookingPage(staff, (await staff.call('POST /desk/feed-stay/book', stay)).number_booking);
  expect([(await due()).arrivals, (await staff.call('GET /desk/today')).arrivals]).toMatchObject([
    [],
    [{ wishes: 'Примерова' }],
  ]);

  await page.act('POST /desk/booking/no-show');
  expect(await read(june(11, 14, { UID: 'trimmed' }))).toBe(4);
  expect(await read(june(11, 14, { UID: 'next' }))).toBe(3);
});

test('a stay that was already entered by hand is tied to that booking', async () => {
  const { staff, shows, taken, bars, bookFirst } = await openWithStays();
  const { number_booking } = await staff.call('POST /desk/sale', {
    start: '2027-06-10',
    finish: '2027-06-12',
    rooms: [SINGLE],
    via: 'site',
    site: { name: 'a' },
    guest: { name: 'Анна', surname: 'Примерова' },
    total: 1_200_000,
  });
  await shows('a', june(10, 12));
  expect(await staff.call('GET /desk/feed-stay', { id: (await bars())[0]!.feed_stay_id! })).toMatchObject({
    twin: { number_booking },
  });
  expect([(await bookFirst()).number_booking, await taken()]).toEqual([number_booking, '1100000000']);
});
