import { expect, test } from 'vitest';
import { HOUR_MS } from '@contract/dates';
import { onBothDatabases } from '../support/api';
import { sell } from '../support/chart';
import type { Client } from '../support/client';
import { bookingPage } from '../support/desk';
import { checkIn } from '../support/stays';

const TENTH = { now: '2027-06-10T12:00:00Z' };

async function doubles(staff: Client, start = '2027-06-10', finish = '2027-06-20') {
  return (await staff.call('GET /desk/chart', { start, finish }))[0]!;
}

onBothDatabases("the chart's bars", (open) => {
  test('a planned move is two bars that name each other, even when one is off the chart', async () => {
    const staff = await (await open(TENTH)).staff();
    const page = bookingPage(staff, await sell(staff, 'Orlova', ['2027-06-12', '2027-06-16'], ['101', '102']));
    const { position } = (await page.read()).stays[1]!;
    await staff.call('POST /desk/booking/assign', {
      ...(await page.seen()),
      position,
      door: '103',
      from: '2027-06-14',
    });

    const stay = {
      version: (await page.seen()).version,
      position,
      start: '2027-06-12',
      finish: '2027-06-16',
      rooms: 2,
    };
    const before = { start: '2027-06-12', finish: '2027-06-14', to_door: '103', stay };
    const after = { start: '2027-06-14', finish: '2027-06-16', from_door: '102', stay };
    expect((await doubles(staff)).doors.slice(1)).toMatchObject([{ bars: [before] }, { bars: [after] }]);
    expect((await doubles(staff, '2027-06-15')).doors.slice(1)).toMatchObject([{ bars: [] }, { bars: [after] }]);
  });

  test("the night of an early check-in keeps to its stay's lane", async () => {
    const staff = await (await open(TENTH)).staff();
    await sell(staff, 'Belova', ['2027-06-11', '2027-06-13'], [null]);
    const page = bookingPage(staff, await sell(staff, 'Orlova', ['2027-06-13', '2027-06-15'], [null]));
    const rooms = [{ position: (await page.read()).stays[0]!.position, early: { time: '07:00', price: 0 } }];
    await staff.call('POST /desk/booking/revise', { ...(await page.seen()), rooms });

    expect((await doubles(staff)).lanes).toMatchObject([
      [{ label: 'Belova Anna' }],
      [
        { start: '2027-06-12', finish: '2027-06-13', beyond: 'early' },
        { start: '2027-06-13', finish: '2027-06-15', early: '07:00' },
      ],
    ]);
  });

  test('a guest who has not left stays on the chart, until the stay is extended', async () => {
    const hotel = await open(TENTH);
    const number = await sell(await hotel.staff(), 'Sonina', ['2027-06-10', '2027-06-11'], ['101']);
    await checkIn(hotel, number, ['101']);
    const bars = async () => (await doubles(await hotel.staff(), '2027-06-11')).doors[0]!.bars;

    hotel.advance(18 * HOUR_MS);
    expect(await bars()).toEqual([]);
    hotel.advance(30 * HOUR_MS);
    expect(await bars()).toMatchObject([{ start: '2027-06-11', finish: '2027-06-13', beyond: 'overdue' }]);

    const staff = await hotel.staff();
    const page = bookingPage(staff, number);
    const rooms = [{ position: (await page.read()).stays[0]!.position, finish: '2027-06-14' }];
    await staff.call('POST /desk/booking/revise', { ...(await page.seen()), rooms });
    expect(await bars()).toMatchObject([{ start: '2027-06-10', finish: '2027-06-14', kind: 'checked_in' }]);
  });
});
