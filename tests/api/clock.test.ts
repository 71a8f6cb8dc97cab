import { expect, test, vi } from 'vitest';
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '@contract/dates';
import { withLease } from '../../server/domain/link/lease';
import { hasPostgres, onBothDatabases, openHotel } from '../support/api';
import { book, SINGLE } from '../support/bookings';
import { GuestChat } from '../support/chat';
import { bookingPage } from '../support/desk';
import type { TestHotel } from '../support/hotel';
import { DATES, openLinked } from '../support/link';
import { june, openListedTwice } from '../support/listed-hotel';
import { mailTo } from '../support/payments';

const YEAR_MS = 366 * DAY_MS;

async function pass(hotel: TestHotel, ms: number) {
  hotel.advance(ms);
  await hotel.drain();
}

/** Sets the machine's clock, and leaves it so for long enough to be followed. */
async function setClock(hotel: TestHotel, errorMs: number) {
  hotel.clockErrorMs = errorMs;
  await hotel.drain();
  await pass(hotel, MINUTE_MS);
  expect(hotel.ctx.now()).toBe(hotel.now() + errorMs);
}

const warningsOf = async ({ nobody }: TestHotel) =>
  (await nobody.call('GET /health')).warnings?.map(({ code }) => code) ?? [];
const chatsIn = async ({ ctx }: TestHotel) => (await ctx.db.selectFrom('chats').select('id').execute()).length;

/** A fresh chat and a hold, on a server that has been up for a while. */
async function openBusyHotel() {
  const hotel = await openHotel();
  await pass(hotel, MINUTE_MS);
  const visitor = await hotel.visitor();
  const chat = await GuestChat.begin(hotel, visitor);
  await chat.say('Is there a lift?');
  const { number_booking: held } = await book(visitor, { payment: 'online' });
  return { hotel, visitor, chat, held };
}

test('a clock that is a year out for 3 seconds is never seen', async () => {
  const { hotel, visitor, chat, held } = await openBusyHotel();
  const staff = await hotel.staff();
  const coming = bookingPage(staff, (await book(visitor)).number_booking);
  for (const errorMs of [YEAR_MS, 0, -YEAR_MS, 0]) {
    hotel.clockErrorMs = errorMs;
    await hotel.drain();
    await pass(hotel, 3 * SECOND_MS);
    expect(hotel.ctx.now()).toBe(hotel.now());
    expect(await coming.refusal('POST /desk/booking/no-show')).toMatchObject({ status: 409 });
  }
  expect(JSON.stringify(await chat.messages())).toContain('Is there a lift?');
  expect([(await hotel.booking(held)).status, await warningsOf(hotel)]).toEqual(['held', []]);
});

test('a machine that starts a year ahead, and is then set right, loses nothing', async () => {
  const { hotel, chat, held } = await openBusyHotel();
  hotel.clockErrorMs = YEAR_MS;
  await hotel.reboot(MINUTE_MS);
  await pass(hotel, 3 * SECOND_MS);
  hotel.clockErrorMs = 0;
  await pass(hotel, SECOND_MS);
  expect(JSON.stringify(await chat.messages())).toContain('Is there a lift?');
  expect([(await hotel.booking(held)).status, await warningsOf(hotel)]).toEqual(['held', []]);
});

test('a clock that stays a year ahead deletes nothing for a day, even through a restart, and the desk is told', async () => {
  const { hotel, chat } = await openBusyHotel();
  await setClock(hotel, YEAR_MS);
  await hotel.start();
  await pass(hotel, 20 * HOUR_MS);
  const { warnings } = await (await hotel.staff()).call('GET /desk/attention');
  expect(warnings).toEqual([{ code: 'clock_jumped', message: expect.stringMatching(/was .*2027.* says .*2028/) }]);
  await setClock(hotel, 0);
  await pass(hotel, HOUR_MS);
  expect(JSON.stringify(await chat.messages())).toContain('Is there a lift?');
  expect(await warningsOf(hotel)).toEqual([]);
});

test('after a real stop of a year, new letters go at once, duties a minute later, and clearing up the next day', async () => {
  const { hotel, held } = await openBusyHotel();
  const stored = () => hotel.ctx.db.selectFrom('bookings').select('status').where('number', '=', held).execute();
  await hotel.reboot(YEAR_MS);
  await book(await hotel.visitor(), { start: '2028-06-10', finish: '2028-06-12' });
  expect([(await mailTo(hotel)).length, await stored()]).toEqual([1, [{ status: 'held' }]]);
  expect(await warningsOf(hotel)).toEqual(['clock_jumped']);
  await pass(hotel, MINUTE_MS);
  expect([await stored(), await chatsIn(hotel)]).toEqual([[{ status: 'expired' }], 1]);
  expect(await warningsOf(hotel)).toEqual(['clock_jumped']);
  await pass(hotel, DAY_MS);
  expect([await chatsIn(hotel), await warningsOf(hotel)]).toEqual([0, []]);
});

test('a server that is switched off every night raises no alarm, and catches up in the morning', async () => {
  const { hotel, held } = await openBusyHotel();
  await pass(hotel, 11 * HOUR_MS);
  const { number_booking } = await book(await hotel.visitor(), { payment: 'online' });
  await hotel.reboot(8 * HOUR_MS);
  expect(await warningsOf(hotel)).toEqual([]);
  await pass(hotel, MINUTE_MS);
  const stored = hotel.ctx.db.selectFrom('bookings').select('status').where('number', 'in', [held, number_booking]);
  expect([await stored.execute(), await warningsOf(hotel)]).toEqual([
    [{ status: 'expired' }, { status: 'expired' }],
    [],
  ]);

  await pass(hotel, HOUR_MS);
  await setClock(hotel, 8 * HOUR_MS);
  expect(await warningsOf(hotel)).toEqual(['clock_jumped']);
});

test.skipIf(!hasPostgres)('two processes whose clocks differ say so, and move no deadline', async () => {
  const slow = await openHotel({ database: 'postgres' });
  const fast = await openHotel({ env: slow.env });
  await slow.drain();
  fast.advance(9 * MINUTE_MS);
  const { number_booking } = await book(await fast.visitor(), { payment: 'online' });
  const { hold_until } = await fast.booking(number_booking);
  const timesPutBack = () => slow.logLines.filter((line) => line.includes('The clock has been put back')).length;
  for (let minute = 0; minute < 5; minute += 1) for (const hotel of [fast, slow]) await pass(hotel, MINUTE_MS);
  expect([(await fast.booking(number_booking)).hold_until, timesPutBack()]).toEqual([hold_until, 0]);
  const { warnings } = await (await slow.staff()).call('GET /desk/attention');
  expect(warnings).toEqual([{ code: 'clock_jumped', message: expect.stringContaining('differ by about 9 minutes') }]);

  // Once the other has gone, what it stored is put right.
  await fast.stop();
  slow.advance(3 * MINUTE_MS - SECOND_MS);
  await slow.drain();
  expect(timesPutBack()).toBe(0);
  await pass(slow, SECOND_MS);
  expect([timesPutBack(), await warningsOf(slow)]).toEqual([1, []]);
});

onBothDatabases('a clock that was 3 hours fast, once corrected', (open) => {
  test('holds up no feed or letter, and prolongs no hold or sign-in', async () => {
    const { hotel, publish, taken } = await openListedTwice(open);
    await pass(hotel, MINUTE_MS);
    await setClock(hotel, 3 * HOUR_MS);
    const [visitor, staff] = [await hotel.visitor(), await hotel.staff('reception', 'night')];
    const held = await book(visitor, { payment: 'online', rooms: [SINGLE], start: '2027-06-15', finish: '2027-06-16' });
    const send = vi.spyOn(hotel.ctx.providers.mail!, 'send').mockRejectedValue(new Error('Down'));
    await book(visitor);
    await hotel.drain();
    publish('a', june(10, 11));

    await setClock(hotel, 0);
    send.mockRestore();
    expect(await taken()).toBe('1000010000');
    await pass(hotel, MINUTE_MS);
    expect(await mailTo(hotel)).toHaveLength(1);
    await pass(hotel, 30 * MINUTE_MS);
    expect([(await hotel.booking(held.number_booking)).status, await taken()]).toEqual(['expired', '1000000000']);
    expect(await warningsOf(hotel)).toEqual([]);
    hotel.advance(12 * HOUR_MS);
    expect(await staff.refusal('GET /desk/attention')).toMatchObject({ status: 401 });
  });

  test('holds up no reading of the linked system, though a process died over its leases', async () => {
    const { tl, hotel, ours } = await openLinked(open);
    const first = tl.book({ ...DATES, surname: 'Петрова' });
    await pass(hotel, MINUTE_MS);
    await setClock(hotel, 3 * HOUR_MS);
    await pass(hotel, MINUTE_MS);
    expect(await ours(first)).toBeDefined();
    const leases = ['read', 'write'].map((name) => ({ name, ends_at: hotel.ctx.now() + 2 * MINUTE_MS }));
    await hotel.ctx.db.insertInto('link_leases').values(leases).execute();

    await setClock(hotel, 0);
    const second = tl.book({ ...DATES, surname: 'Сидорова' });
    await pass(hotel, 2 * MINUTE_MS);
    expect(await ours(second)).toBeDefined();
    const readings = await hotel.ctx.db.selectFrom('link_bookings').select('read_at').execute();
    expect(readings).toEqual([{ read_at: hotel.now() }, { read_at: hotel.now() }]);
  });
});

test('a lease that the clock has ended is not taken beside the work that still runs under it', async () => {
  const hotel = await openHotel();
  const second = vi.fn(async () => {});
  await withLease(hotel.ctx, 'write', false, async () => {
    hotel.advance(3 * HOUR_MS);
    await withLease(hotel.ctx, 'write', false, second);
  });
  expect(second).not.toHaveBeenCalled();
  await withLease(hotel.ctx, 'write', false, second);
  expect(second).toHaveBeenCalledOnce();
});
