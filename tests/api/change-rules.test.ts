import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays } from '@contract/dates';
import { sum } from '@contract/money';
import { cancellationPenalty } from '../../server/domain/bookings/cancel';
import { outlineChange, planChange } from '../../server/domain/bookings/plan-change';
import { loadBooking, type StoredBooking } from '../../server/domain/bookings/stored';
import { readStock } from '../../server/domain/inventory/stock';
import { pointsOffIn, promoOffIn } from '../../server/domain/pricing/discounts';
import { checkWish, priceSale } from '../../server/domain/pricing/price-sale';
import type { Sale } from '../../server/domain/pricing/sale';
import { guestActor } from '../../server/platform/base/actor';
import { openHotel } from '../support/api';
import { book } from '../support/bookings';

const settings = {
  categories: [
    { id: 'double', rooms: 9, extraBeds: 1, price: 10000.01 },
    { id: 'suite', rooms: 9, adults: 3, price: 17333.33 },
  ],
  tariffs: [
    { id: 'standard', freeCancelHours: 72 },
    { id: 'half', penaltyPercent: 50, freeCancelHours: 120, meal: 'breakfast' },
    { id: 'saver', irrevocable: true, percent: -7 },
  ],
  meals: [{ id: 'breakfast', name: 'Breakfast', price: 999.99 }],
  priceRules: [{ weekdays: ['fri', 'sat'], percent: 13 }],
  booking: { russianCancellationRule: false },
};

const room = fc.record({
  category: fc.constantFrom('double', 'suite'),
  tariff: fc.constantFrom('standard', 'half', 'saver'),
  adults: fc.integer({ min: 1, max: 3 }),
});
const dates = fc
  .tuple(fc.nat(8), fc.integer({ min: 1, max: 5 }))
  .map(([ahead, nights]) => ({ start: addDays('2027-06-01', ahead), finish: addDays('2027-06-01', ahead + nights) }));
const promo = fc.constantFrom(
  undefined,
  { code: 'P', percent: 12.5, minNights: 2 },
  { code: 'S', amount: 777_777, minNights: 1 },
);
const step = fc.record({ dates: fc.option(dates), room: fc.option(room), dropsARoom: fc.boolean() });

test('whatever the changes, the bill adds up, points stay whole, and the cost of cancelling never falls', async () => {
  const hotel = await openHotel({ settings });
  const { ctx } = hotel;
  await book(await hotel.visitor());
  const template = await loadBooking(ctx, 1);
  const stock = await readStock(ctx, '2027-06-01', '2027-07-01');
  const costOfCancelling = (booking: StoredBooking & { penalty: number }) =>
    booking.penalty + cancellationPenalty(booking, ctx.now());
  const guest = guestActor(1);
  const sellingOf = (sale: Sale, penalty: number) => ({
    ...template,
    start: sale.start,
    finish: sale.finish,
    user_id: 1,
    sale,
    penalty,
    stays: sale.rooms.map(({ position, start, finish }) => ({ ...template.stays[0]!, position, start, finish })),
  });

  const story = fc.tuple(
    dates,
    fc.array(room, { minLength: 1, maxLength: 3 }),
    promo,
    fc.nat(20_000),
    fc.array(step, { maxLength: 4 }),
  );
  fc.assert(
    fc.property(story, ([when, rooms, code, points, steps]) => {
      const sold = priceSale(ctx.hotel, stock, checkWish(ctx, { ...when, rooms }), { userId: 1, promo: code, points });
      let booking = sellingOf(sold, 0);
      for (const next of steps) {
        const [first, second] = booking.sale.rooms;
        const change = {
          ...next.dates,
          rooms: next.room ? [{ ...next.room, position: first!.position }] : [],
          removed: next.dropsARoom && second ? [second.position] : [],
        };
        const before = structuredClone(booking.sale);
        const { sale, penalty } = planChange(
          ctx,
          guest,
          stock,
          booking,
          outlineChange(ctx, guest, booking, change),
          change,
        );
        const changed = sellingOf(sale, booking.penalty + penalty);

        expect(booking.sale).toEqual(before);
        expect(sale.lines.every(({ total }) => Number.isInteger(total) && total >= 0)).toBe(true);
        expect(
          sum(sale.lines.map((line) => line.beforeDiscount)) - sum(sale.discounts.map(({ amount }) => amount)),
        ).toBe(sale.total);
        expect(pointsOffIn(sale.lines) % 100).toBe(0);
        expect(pointsOffIn(sale.lines)).toBeLessThanOrEqual(pointsOffIn(before.lines));
        expect(promoOffIn(sale.lines)).toBeLessThanOrEqual(code?.amount ?? Infinity);
        expect(costOfCancelling(changed)).toBeGreaterThanOrEqual(costOfCancelling(booking));
        const isLonger = sale.start <= before.start && sale.finish >= before.finish;
        if (isLonger && !next.room && change.removed.length === 0 && sale.promo === before.promo) {
          expect(sale.lines).toEqual(expect.arrayContaining(before.lines));
        }
        booking = changed;
      }
    }),
    { seed: 20270601, numRuns: 200 },
  );
});
