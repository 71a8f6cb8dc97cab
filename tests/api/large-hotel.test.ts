import { CompiledQuery, type KyselyPlugin } from 'kysely';
import { expect, test } from 'vitest';
import type { BookingRow } from '@contract/api/desk-rows';
import { addDays } from '@contract/dates';
import { listChats } from '../../server/features/chat/inbox';
import { listOrders } from '../../server/features/orders/stored';
import { listArrivals } from '../../server/features/register-desk/arrivals';
import { readRound } from '../../server/features/room-care/round';
import type { Context } from '../../server/platform/core/context';
import { readHistory } from '../../server/services/audit/history';
import { searchDesk } from '../../server/views/desk/search';
import { readToday } from '../../server/views/desk/today';
import { personOf, TODAY } from '../bench/speed/large/hotel';
import { onBothDatabases, openHotel } from '../support/api';
import { book, DOUBLE } from '../support/bookings';
import { bookingPage } from '../support/desk';
import { openSeeded } from '../support/seeded-hotel';

const ROOMS = 40;
const STALE = 15 * ROOMS;
const SLOW = { timeout: 60_000 };

const numbers = (rows: readonly BookingRow[]) => rows.map(({ number_booking }) => number_booking);

onBothDatabases('a large hotel', (open) => {
  test('a page is the beginning of the whole list, and says how much there is', SLOW, async () => {
    const hotel = await openSeeded(open, ROOMS);
    const staff = await hotel.staff();
    const whole = await staff.call('GET /desk/today');
    const stale = whole.arrivals.filter(({ finish }) => finish < TODAY);
    const awaited = whole.arrivals.filter(({ finish }) => finish >= TODAY);
    expect([whole.paged, stale.length]).toEqual([undefined, STALE]);

    const page = await staff.call('GET /desk/today', { limit: 3, in_house_limit: 5 });
    expect(page).toEqual({
      ...whole,
      arrivals: awaited.slice(0, 3),
      departures: whole.departures.slice(0, 3),
      left: [],
      in_house: whole.in_house.slice(0, 5),
      unpaid: whole.unpaid.slice(0, 3),
      paged: {
        arrivals: awaited.length,
        departures: whole.departures.length,
        guests: 2 * whole.in_house.length,
        missed: expect.objectContaining({ length: 3, 0: expect.objectContaining({ start: stale.at(-1)!.start }) }),
        more: ['arrivals', 'missed', 'departures', 'in_house', 'unpaid'],
      },
    });
    const { paged, ...all } = await staff.call('GET /desk/today', { limit: 1000 });
    expect(all).toEqual({ ...whole, arrivals: awaited });
    expect([paged!.more, numbers(paged!.missed).sort()]).toEqual([[], numbers(stale).sort()]);
    expect(await staff.refusal('GET /desk/today', { limit: 0 })).toMatchObject({ status: 400, field: 'limit' });

    const orders = await staff.call('GET /desk/orders');
    expect([orders.totals, orders.open.length > 2]).toEqual([undefined, true]);
    expect(await staff.call('GET /desk/orders', { limit: 2 })).toEqual({
      open: orders.open.slice(0, 2),
      closed: orders.closed,
      totals: { new: 0, confirmed: orders.open.length },
    });

    const { chats, more } = await staff.call('GET /desk/chat/list', { limit: 4 });
    expect([chats.map(({ id, unread }) => [id, unread]), more]).toEqual([
      [
        [200, 1],
        [100, 1],
        [198, 0],
        [196, 0],
      ],
      true,
    ]);
  });
});

test('the desk reads neither the history nor the stale arrivals to show what is current', SLOW, async () => {
  const { ctx } = await openSeeded(openHotel, ROOMS);

  /** How many rows a call is given, and which tables or indexes it reads from end to end. */
  async function workOf(read: (recorded: Context) => Promise<unknown>) {
    const queries: CompiledQuery[] = [];
    let rows = 0;
    const recorder: KyselyPlugin = {
      transformQuery: ({ node, queryId }) => (queries.push(ctx.db.getExecutor().compileQuery(node, queryId)), node),
      transformResult: ({ result }) => ((rows += result.rows.length), Promise.resolve(result)),
    };
    await read({ ...ctx, db: ctx.db.withPlugin(recorder) });
    const steps: string[] = [];
    for (const { sql, parameters } of queries) {
      const plan = CompiledQuery.raw(`explain query plan ${sql}`, [...parameters]);
      steps.push(...(await ctx.db.executeQuery<{ detail: string }>(plan)).rows.map(({ detail }) => detail));
    }
    expect(steps).not.toEqual([]);
    return { rows, steps, scans: [...new Set(steps.filter((step) => /^SCAN (?!arrival$|CONSTANT)/.test(step)))] };
  }

  const today = await workOf((recorded) => readToday(recorded, 'en', { limit: 5 }));
  expect([today.rows < STALE / 2, today.scans]).toEqual([true, []]);
  expect((await workOf((recorded) => readToday(recorded, 'en'))).scans).toEqual([]);
  expect(await workOf(listArrivals)).toMatchObject({ rows: 0 });
  expect((await workOf((recorded) => readRound(recorded, 'en'))).rows).toBeLessThan(3 * ROOMS);

  const inbox = await workOf((recorded) => listChats(recorded, { limit: 5 }));
  expect([inbox.rows < 20, inbox.scans]).toEqual([true, []]);
  expect(inbox.steps.join('\n')).toContain('chats_by_status_last_said_id');

  // Each of these scans goes backwards from the latest, and stops when the page is full.
  expect((await workOf((recorded) => listOrders(recorded, { limit: 5 }))).scans).toEqual([
    'SCAN orders USING INDEX orders_by_updated_at',
  ]);
  expect((await workOf((recorded) => readHistory(recorded, { staffOnly: true, limit: 5 }, 'en'))).scans).toEqual([
    'SCAN audit USING INDEX audit_of_staff',
  ]);

  const search = await workOf((recorded) => searchDesk(recorded, personOf(7).surname, 'en'));
  expect(search.scans.filter((scan) => scan.includes('bookings'))).toEqual([
    'SCAN bookings USING COVERING INDEX bookings_for_search',
  ]);
});

test("a group's rooms that never came are listed once, apart from its room that is still awaited", async () => {
  const hotel = await openHotel();
  const rooms = [DOUBLE, DOUBLE, DOUBLE];
  const { number_booking } = await book(await hotel.visitor(), { start: '2027-06-01', finish: '2027-06-02', rooms });
  const { stays } = await hotel.booking(number_booking);
  await hotel.ctx.db.updateTable('room_stays').set({ finish: '2027-06-05' }).where('id', '=', stays[0]!.id).execute();
  hotel.setTime('2027-06-03T09:00:00Z');
  const { arrivals, paged } = await (await hotel.staff()).call('GET /desk/today', { limit: 1 });
  expect([arrivals, paged]).toMatchObject([[{ guests: 2 }], { missed: [{ guests: 4 }], more: [] }]);
});

test('a booking to be paid on arrival is no debt until its guests have left, even if that is undone', async () => {
  const hotel = await openHotel();
  const staff = await hotel.staff();
  const start = '2027-06-01';
  const { number_booking } = await book(await hotel.visitor(), { start, finish: addDays(start, 2) });
  const page = bookingPage(staff, number_booking);
  const standing = async () => [
    (await hotel.ctx.db.selectFrom('open_bills').select('is_chased').executeTakeFirstOrThrow()).is_chased,
    (await staff.call('GET /desk/today', { limit: 5 })).unpaid.length,
    (await staff.call('GET /desk/report/debts')).count,
  ];
  expect(await standing()).toEqual([0, 0, 0]);
  await page.act('POST /desk/booking/check-in', { doors: ['101'] });
  expect(await standing()).toEqual([0, 0, 1]);
  await page.act('POST /desk/booking/check-out', { allow_unpaid: true });
  expect(await standing()).toEqual([1, 1, 1]);
  await page.act('POST /desk/booking/undo-check-out');
  expect(await standing()).toEqual([0, 0, 1]);
});
