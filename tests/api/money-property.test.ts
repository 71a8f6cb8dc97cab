import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays, MINUTE_MS, nightsOf } from '@contract/dates';
import { sum } from '@contract/money';
import { onBothDatabases } from '../support/api';
import { bookingRequest } from '../support/bookings';
import type { Client } from '../support/client';
import { givePoints } from '../support/discounts';
import { kopecks, openShop, receiptTotal } from '../support/yookassa';

const ROOMS = { double: 3, single: 1 };
const SETTINGS = {
  categories: [
    { id: 'double', rooms: ROOMS.double, adults: 2, price: 10_000.01 },
    { id: 'single', rooms: ROOMS.single, adults: 1, price: 3333.33 },
  ],
  tariffs: [{ id: 'standard' }, { id: 'strict', penaltyPercent: 33.3, freeCancelHours: 8760, meal: 'breakfast' }],
  meals: [{ id: 'breakfast', name: 'Breakfast', price: 777.77 }],
  promoCodes: [{ code: 'SEVEN', percent: 7, maxUses: 2 }],
  booking: { russianCancellationRule: false },
  taxes: { vat: { lodging: 0, services: 22 } },
  requestsPerMinute: 1_000_000,
};
const POINTS = 3000;
const RUNS = Number(process.env.MONEY_RUNS ?? 3);

const pick = fc.nat(2);
const step = fc.oneof(
  {
    weight: 5,
    arbitrary: fc.record({
      do: fc.constant('book'),
      guest: fc.nat(1),
      day: fc.nat(3),
      nights: fc.integer({ min: 1, max: 3 }),
      categories: fc.array(fc.constantFrom('double', 'single'), { minLength: 1, maxLength: 2 }),
      tariff: fc.constantFrom('standard', 'strict'),
      payment: fc.constantFrom('online', 'online', 'hotel'),
      points: fc.constantFrom(0, 1700),
      promo: fc.constantFrom(undefined, 'SEVEN'),
    }),
  },
  { weight: 4, arbitrary: fc.record({ do: fc.constantFrom('pay', 'pay twice', 'start paying'), pick }) },
  { weight: 2, arbitrary: fc.record({ do: fc.constantFrom('bank approves', 'bank approves', 'bank declines'), pick }) },
  {
    weight: 5,
    arbitrary: fc.record({ do: fc.constantFrom('change', 'pay, change and pay'), pick, by: fc.constantFrom(-1, 1, 2) }),
  },
  { weight: 2, arbitrary: fc.record({ do: fc.constantFrom('cancel', 'cancel a room'), pick }) },
  { weight: 2, arbitrary: fc.record({ do: fc.constant('expire') }) },
  { weight: 1, arbitrary: fc.record({ do: fc.constant('webhooks'), order: fc.array(fc.nat(), { maxLength: 5 }) }) },
  {
    weight: 1,
    arbitrary: fc.record({ do: fc.constant('lose a reply'), call: fc.constantFrom('POST /refunds', 'GET /payments') }),
  },
);
type Step = typeof step extends fc.Arbitrary<infer Value> ? Value : never;

onBothDatabases('money', (open, database) => {
  test('no sequence of bookings, payments, changes and webhooks oversells a night or loses a kopeck', async () => {
    const seen = new Set<string>();

    async function play(steps: Step[]) {
      const { hotel, shop, notify } = await openShop(open, { settings: SETTINGS });
      const guests = [await hotel.guest(), await hotel.guest('+79001112244')];
      for (const guest of guests) await givePoints(hotel, guest, POINTS);
      const made: { guest: Client; number: string }[] = [];
      const recent = <Item>(items: Item[], back: number) => items.at(-1 - (back % items.length));

      /** A refusal is a fair answer to a random request; a failure is not. */
      async function ask<Data>(guest: Client, call: string, input: object) {
        const { status, data, error } = await guest.send(call, input);
        expect(status, error?.message).toBeLessThan(500);
        return data as Data | undefined;
      }

      async function act(move: Step): Promise<unknown> {
        if (move.do === 'book') {
          const [guest, start] = [guests[move.guest]!, addDays('2027-06-10', move.day)];
          const rooms = move.categories.map((category) => ({ category, tariff: move.tariff, adults: 1 }));
          const { payment, points, promo } = move;
          const request = bookingRequest({ start, finish: addDays(start, move.nights), rooms, payment, points, promo });
          const quote = await ask<{ total: number }>(guest, 'POST /booking/quote', request);
          const booking = await ask<{ number_booking: string }>(guest, 'POST /booking/newbooking', {
            ...request,
            total: quote?.total ?? 0,
          });
          if (booking) made.push({ guest, number: booking.number_booking });
          return;
        }
        if (move.do === 'expire') return hotel.advance(31 * MINUTE_MS);
        if (move.do === 'lose a reply') return shop.fail(move.call, { lose: 500 });
        if (move.do === 'webhooks') {
          const things = [...shop.payments, ...shop.refunds];
          return Promise.all(things.length > 0 ? move.order.map((index) => notify(recent(things, index)!)) : []);
        }
        if (move.do === 'bank approves' || move.do === 'bank declines') {
          const payment = recent(
            shop.payments.filter(({ status }) => status === 'pending'),
            move.pick,
          );
          return payment && shop.settle(payment, move.do === 'bank declines' ? 'general_decline' : undefined);
        }

        const target = recent(made, move.pick);
        if (!target) return;
        const { guest, number } = target;
        const number_booking = number;
        if (move.do === 'cancel') return ask(guest, 'POST /booking/cancelbooking', { number_booking });
        if (move.do === 'cancel a room') return ask(guest, 'POST /booking/cancelbooking', { number_booking, room: 0 });
        if (move.do === 'pay, change and pay') {
          const pay = { do: 'pay', pick: move.pick } as const;
          for (const part of [pay, { ...move, do: 'change' } as const, pay]) await act(part);
          return;
        }
        if (move.do === 'change') {
          const finish = addDays((await guest.call('POST /booking/mybooking', { number_booking })).finish, move.by);
          const quote = await ask<{ price: { total: number } }>(guest, 'POST /booking/mypricebooking', {
            number_booking,
            finish,
          });
          return ask(guest, 'POST /booking/changebooking', {
            number_booking,
            changed: { finish },
            total: quote?.price.total ?? 0,
          });
        }
        const methods = move.do === 'pay twice' ? ['card', 'sbp'] : ['sbp'];
        const started = await Promise.all(
          methods.map((method) => ask<{ order: string }>(guest, 'POST /booking/pay', { number, method })),
        );
        const payments = started.flatMap((payment) =>
          payment && move.do !== 'start paying' ? [shop.paymentFor(payment)] : [],
        );
        for (const payment of payments) shop.settle(payment);
        return Promise.all([...payments, ...payments].map((payment) => notify(payment)));
      }

      /** Gives every poll and retry its turn. */
      async function catchUp() {
        do {
          const tasks = await hotel.ctx.db.selectFrom('outbox').select('run_at').execute();
          hotel.advance(Math.max(MINUTE_MS, ...tasks.map(({ run_at }) => run_at - hotel.now())));
          await hotel.drain();
        } while (await hotel.ctx.db.selectFrom('outbox').select('id').where('failures', '>', 0).executeTakeFirst());
      }

      async function checkBooks() {
        const lists = await Promise.all(guests.map((guest) => guest.call('GET /booking/list')));
        const owedBack = await hotel.ctx.db.selectFrom('money_to_return').select('id').execute();
        const sold = new Map<string, number>();
        for (const booking of lists.flat()) {
          const isOn = booking.status === 'held' || booking.status === 'confirmed';
          for (const { category } of isOn ? booking.rooms : []) {
            for (const night of nightsOf(booking.start, booking.finish)) {
              sold.set(category + night, (sold.get(category + night) ?? 0) + 1);
              expect(sold.get(category + night)).toBeLessThanOrEqual(ROOMS[category as keyof typeof ROOMS]);
            }
          }
          const payments = shop.payments.filter(({ body }) => body.description?.endsWith(booking.number_booking));
          expect(booking.paid).toBe(shop.held(payments));
          // Less than a rouble is all that the provider cannot send back, and the desk is told of it.
          expect(booking.paid - (isOn ? booking.total : 0) - booking.penalty).toBeLessThan(
            owedBack.length > 0 ? 200 : 1,
          );
          if (booking.status === 'held') expect(booking.paid).toBeLessThan(booking.total);
          seen.add(booking.status);
        }
        for (const [index, guest] of guests.entries()) {
          const { points } = await guest.call('GET /user/info');
          const live = lists[index]!.filter(({ status }) => status === 'held' || status === 'confirmed');
          expect(points).toBeGreaterThanOrEqual(0);
          expect(points + sum(live.map((booking) => booking.points))).toBe(POINTS);
        }
        for (const { body } of shop.payments) expect(receiptTotal(body.receipt!)).toBe(kopecks(body.amount));
        for (const { body } of shop.refunds) seen.add(body.receipt ? 'partial refund' : 'full refund');
        if (shop.payments.some(({ body, status }) => status === 'succeeded' && body.description?.includes('Change')))
          seen.add('paid change');
        expect(shop.rejected).toEqual([]);
      }

      for (const move of steps) {
        await act(move);
        await catchUp();
        await checkBooks();
      }
      await hotel.stop();
    }

    const seed = Number(process.env.MONEY_SEED ?? (database === 'sqlite' ? 1912 : 54));
    await fc.assert(fc.asyncProperty(fc.array(step, { minLength: 40, maxLength: 40 }), play), {
      seed,
      numRuns: RUNS,
      endOnFailure: true,
    });
    // A run that never reached these would prove little.
    expect([...seen].sort()).toEqual([
      'cancelled',
      'confirmed',
      'expired',
      'full refund',
      'held',
      'paid change',
      'partial refund',
    ]);
  }, 600_000);
});
