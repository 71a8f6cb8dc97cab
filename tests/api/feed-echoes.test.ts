import fc from 'fast-check';
import { expect, test } from 'vitest';
import { nightsOf } from '@contract/dates';
import { spansOf } from '@contract/spans';
import { CHANNEL_FORGETS_MS, ECHO_LINGERS_MS } from '../../server/features/channels/closed-nights';
import { onBothDatabases, openHotel } from '../support/api';
import { book, SINGLE } from '../support/bookings';
import type { FeedEvent } from '../support/feeds';
import { june, openListedTwice, reserved } from '../support/listed-hotel';

const NOBODY = '0000000000';
const nights = ([start, finish]: FeedEvent) => nightsOf(start, finish);

async function openEchoing(open = openHotel) {
  const listed = await openListedTwice(open);
  const { staff, pull, publish, sync } = listed;
  return {
    ...listed,
    sell: async ([start, finish]: FeedEvent) => (await book(staff, { rooms: [SINGLE], start, finish })).number_booking,
    cancel: (number_booking: string) => staff.call('POST /booking/cancelbooking', { number_booking }),
    async echo() {
      for (const id of ['a', 'b']) publish(id, ...(await pull(id)));
      return sync();
    },
  };
}

test('a night that two channels repeat raises no alert, and is on sale again once its booking is cancelled', async () => {
  const { hotel, sell, cancel, echo, pull, sync, shows, taken } = await openEchoing();
  const number = await sell(june(10, 12));
  const { overlaps, listings } = await echo();
  expect(overlaps).toEqual([]);
  expect(listings[0]!.incoming).toMatchObject({
    blocked_nights: 0,
    left_out: [{ start: '2027-06-10', reason: 'echo' }],
  });
  await cancel(number);
  await sync();
  expect(await taken()).toBe(NOBODY);

  // Both have read that it is open, and either lag or have sold it. It is kept, but neither is closed for the other.
  expect([await pull('a'), await pull('b')]).toEqual([[], []]);
  expect((await sync()).overlaps).toEqual([]);
  expect([await taken(), await pull('a'), await pull('b')]).toEqual(['1100000000', [], []]);
  await shows('b');
  hotel.advance(ECHO_LINGERS_MS);
  await sync();
  expect(await pull('b')).toEqual([['2027-06-10', '2027-06-12']]);
});

test('any other overlap alerts, until the channel is known to have cancelled', async () => {
  const { hotel, staff, sell, pull, publish, shows, taken, bars } = await openEchoing();
  await sell(june(10, 13));
  expect((await shows('a', june(12, 14))).overlaps).toMatchObject([{ start: '2027-06-12', feeds: ['A'] }]);
  // The channel now joins our nights to its stay, which may be hiding behind them.
  await pull('a');
  await shows('a', june(10, 14, { UID: 'joined' }));
  expect(await taken()).toBe('1121000000');
  await shows('a', june(10, 13));
  const id = (await bars())[0]!.feed_stay_id!;
  expect(await staff.call('GET /desk/feed-stay', { id })).toMatchObject({ masked: true });
  expect((await staff.call('POST /desk/channels/sync', { cancelled: id })).overlaps).toEqual([]);

  // A reservation with a number is never an echo.
  await pull('b');
  expect((await shows('b', june(10, 11, reserved('HMMADEUP01')))).overlaps).toMatchObject([{ feeds: ['B'] }]);
  await shows('b');

  // A channel that has stopped reading us may have opened what it had closed.
  hotel.advance(CHANNEL_FORGETS_MS);
  const reception = await hotel.staff();
  publish('b', june(11, 12));
  expect((await reception.call('POST /desk/channels/sync', {})).overlaps).toMatchObject([
    { start: '2027-06-11', feeds: ['B'] },
  ]);
});

test('two channels that already keep each other closed let go', async () => {
  const { publish, shows, echo, taken } = await openEchoing();
  publish('a', june(10, 12));
  await shows('b', june(10, 12));
  expect(await taken()).toBe('2200000000');
  await echo();
  expect(await taken()).toBe(NOBODY);
});

const STEPS = 40;
const anyStep = fc.record({
  kind: fc.constantFrom('sell', 'sell', 'drop', 'book', 'cancel', 'convert', 'pull', 'pull', 'pull', 'lag', 'sync'),
  id: fc.constantFrom('a', 'b'),
  from: fc.integer({ min: 10, max: 16 }),
  length: fc.integer({ min: 1, max: 3 }),
});

onBothDatabases('channels that repeat our calendar', (open, database) => {
  test('lose no stay, invent no overlap and lock no room', { timeout: 180_000 }, async () => {
    const { staff, sell, cancel, pull, publish, sync, taken, bars } = await openEchoing(open);
    const allNights = nights(june(10, 20));
    let serial = 0;

    async function play(steps: (typeof anyStep extends fc.Arbitrary<infer Step> ? Step : never)[], joins: boolean) {
      const channels = new Map(
        ['a', 'b'].map((id) => [id, { closed: [] as string[], stays: [] as { event: FeedEvent; booking?: string }[] }]),
      );
      const own: { event: FeedEvent; booking: string }[] = [];
      const wereOverbooked = new Set<string>();
      const guestsOn = (night: string) =>
        [...own, ...[...channels.values()].flatMap(({ stays }) => stays)].filter(({ event }) =>
          nights(event).includes(night),
        ).length;

      /** A channel gives its stays and what it has read as closed: apart, or joined and named after what they hold. */
      function show(id: string) {
        const { closed, stays } = channels.get(id)!;
        const sold = stays.flatMap(({ event }) => nights(event));
        const spans = spansOf(joins ? new Set([...closed, ...sold]) : closed.filter((night) => !sold.includes(night)));
        const events = spans.map(({ start, finish }): FeedEvent => {
          const inside = stays.filter(({ event }) => start <= event[0] && event[0] < finish);
          return [start, finish, { UID: [start, finish, ...inside.map(({ event }) => event[2]!.UID)].join() }];
        });
        publish(id, ...events, ...(joins ? [] : stays.map(({ event }) => event)));
      }

      async function read({ mayLinger = false } = {}) {
        const { overlaps } = await sync();
        const alerted = overlaps.flatMap(({ start, finish }) => nightsOf(start, finish));
        const counts = await taken();
        for (const [index, night] of allNights.entries()) {
          const [count, guests] = [Number(counts[index]), guestsOn(night)];
          if (guests > 1) wereOverbooked.add(night);
          const most = wereOverbooked.has(night) ? 3 : mayLinger ? 1 : guests;
          expect({ night, isRight: guests <= count && count <= most, count }).toEqual({ night, isRight: true, count });
          expect(alerted.includes(night)).toBe(count > 1);
        }
      }

      async function readUs(id: string) {
        channels.get(id)!.closed = (await pull(id)).flatMap(nights);
      }

      for (const { kind, id, from, length } of steps) {
        const channel = channels.get(id)!;
        const event = june(from, from + length, { UID: `stay-${(serial += 1)}` });
        const isOpen = (closed: string[]) => nights(event).every((night) => !closed.includes(night));
        if (kind === 'sell' && isOpen([...channel.closed, ...channel.stays.flatMap((stay) => nights(stay.event))])) {
          channel.stays.push({ event });
        } else if (kind === 'drop') {
          const booking = channel.stays.shift()?.booking;
          if (booking) await cancel(booking);
        } else if (kind === 'book') {
          const counts = await taken();
          if (isOpen(allNights.filter((_, index) => counts[index] !== '0')))
            own.push({ event, booking: await sell(event) });
        } else if (kind === 'cancel' && own.length > 0) await cancel(own.shift()!.booking);
        else if (kind === 'convert') {
          const stay = channel.stays.find(({ booking }) => !booking);
          const [start, finish] = stay?.event ?? [];
          const bar = (await bars()).find(
            (each) => each.label === id.toUpperCase() && each.start === start && each.finish === finish,
          );
          if (bar)
            stay!.booking = (
              await staff.call('POST /desk/feed-stay/book', { ...bar, id: bar.feed_stay_id! })
            ).number_booking;
        } else if (kind === 'pull') await readUs(id);
        else if (kind === 'lag') {
          await read();
          await readUs(id);
          await read({ mayLinger: true });
        }
        show(id);
        if (kind !== 'pull' && kind !== 'cancel') await read();
      }

      const stays = [...channels.values()].flatMap((channel) => channel.stays.splice(0));
      for (const { booking } of [...own.splice(0), ...stays]) if (booking) await cancel(booking);
      for (let round = 0; round < 2; round += 1) {
        for (const id of channels.keys()) await readUs(id).then(() => show(id));
        await sync();
      }
      expect([await taken(), await pull('a'), await pull('b')]).toEqual([NOBODY, [], []]);
    }

    await fc.assert(fc.asyncProperty(fc.array(anyStep, { minLength: STEPS, maxLength: STEPS }), fc.boolean(), play), {
      seed: Number(process.env.ECHO_SEED ?? (database === 'sqlite' ? 1 : 2)),
      numRuns: Number(process.env.ECHO_RUNS ?? 3),
      endOnFailure: true,
    });
  });
});
