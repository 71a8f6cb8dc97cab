import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays } from '@contract/dates';
import { sum } from '@contract/money';
import { cancellationPenalty } from '../../server/domain/bookings/cancel';
import { outlineChange, planChange } from '../../server/domain/bookings/plan-change';
import { loadBooking, type StoredBooking } from '../../server/domain/bookings/stored';
import { readStock } from '../../server/domain/inventory/stock';
import { pointsOffIn, promoOffIn } from '../../server/domain/pricing/discounts';
import { checkStay, priceStay } from '../../server/domain/pricing/price-itinerary';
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
  const costOfCancelling = (booking: StoredBooking) => booking.penalty + cancellationPenalty(booking, ctx.now());

  const story = fc.tuple(
    dates,
    fc.array(room, { minLength: 1, maxLength: 3 }),
    promo,
    fc.nat(20_000),
    fc.array(step, { maxLength: 4 }),
  );
  fc.assert(
    fc.property(story, ([when, rooms, code, points, steps]) => {
      const sold = priceStay(ctx.hotel, stock, checkStay(ctx, { ...when, rooms }), { userId: 1, promo: code, points });
      let booking = { ...template, ...when, user_id: 1, stay: sold };
      for (const next of steps) {
        const [first, second] = booking.stay.rooms;
        const change = {
          changed: { ...next.dates, rooms: next.room ? [{ ...next.room, position: first!.position }] : [] },
          deleted: next.dropsARoom && second ? [second.position] : [],
        };
        const before = structuredClone(booking.stay);
        const { stay, penalty } = planChange(
          ctx,
          stock,
          booking,
          outlineChange(ctx, booking, change, false),
          change,
          false,
        );
        const changed = {
          ...booking,
          start: stay.start,
          finish: stay.finish,
          stay,
          penalty: booking.penalty + penalty,
        };

        expect(booking.stay).toEqual(before);
        expect(stay.lines.every(({ total }) => Number.isInteger(total) && total >= 0)).toBe(true);
        expect(
          sum(stay.lines.map((line) => line.beforeDiscount)) - sum(stay.discounts.map(({ amount }) => amount)),
        ).toBe(stay.total);
        expect(pointsOffIn(stay.lines) % 100).toBe(0);
        expect(pointsOffIn(stay.lines)).toBeLessThanOrEqual(pointsOffIn(before.lines));
        expect(promoOffIn(stay.lines)).toBeLessThanOrEqual(code?.amount ?? Infinity);
        expect(costOfCancelling(changed)).toBeGreaterThanOrEqual(costOfCancelling(booking));
        const isLonger = stay.start <= before.start && stay.finish >= before.finish;
        if (isLonger && !next.room && change.deleted.length === 0 && stay.promo === before.promo) {
          expect(stay.lines).toEqual(expect.arrayContaining(before.lines));
        }
        booking = changed;
      }
    }),
    { seed: 20270601, numRuns: 200 },
  );
});
