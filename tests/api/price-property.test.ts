import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays, nightsOf, weekdayOf, WEEKDAYS } from '@contract/dates';
import { openHotel } from '../support/api';
import { bookingRequest } from '../support/bookings';
import { payOnline } from '../support/payments';
import { saveSettings } from '../support/settings';

const TODAY = '2027-06-01';
const CATEGORIES = ['double', 'suite'];
const TARIFFS = ['standard', 'early', 'part', 'hidden'];

const maybe = <Value>(value: fc.Arbitrary<Value>) => fc.option(value, { nil: undefined, freq: 2 });
const whole = (min: number, max: number) => fc.integer({ min, max });
const roubles = whole(10_000, 2_000_000).map((kopecks) => kopecks / 100);
const guestPrices = maybe(fc.tuple(fc.record({ guests: whole(1, 2), price: roubles })));
const scope = {
  weekdays: fc.subarray([...WEEKDAYS], { minLength: 1, maxLength: 2 }),
  categories: maybe(fc.subarray(CATEGORIES, { minLength: 1 })),
};
const category = (id: string) =>
  fc
    .record({ price: roubles, guestPrices, extraBedPrice: maybe(roubles) })
    .map((prices) => ({ id, rooms: 99, adults: 2, children: 1, extraBeds: 2, ...prices }));

const anyRules = fc.record({
  categories: fc.tuple(...CATEGORIES.map(category)),
  priceRules: fc.array(fc.record({ ...scope, price: maybe(roubles), guestPrices, percent: whole(-30, 30) }), {
    maxLength: 3,
  }),
  stayRules: fc.array(fc.record({ ...scope, minNights: whole(2, 4), noArrival: fc.boolean() }), { maxLength: 2 }),
  meals: fc
    .tuple(whole(0, 6), whole(6, 12), roubles)
    .map(([fromAge, toAge, price]) => [
      { id: 'breakfast', name: 'Breakfast', price: 900, childPrices: [{ fromAge, toAge, price }] },
    ]),
  tariffs: fc
    .tuple(
      whole(5, 20),
      fc.oneof(fc.record({ prepayPercent: whole(1, 100) }), fc.record({ prepayNights: whole(1, 2) })),
    )
    .map(([minDaysAhead, prepay]) => [
      { id: 'standard' },
      { id: 'early', percent: -15, minDaysAhead },
      { id: 'part', meal: 'breakfast', ...prepay },
      { id: 'hidden', percent: -7.5, meal: 'breakfast', codeOnly: true },
    ]),
});

const anyStay = fc.record({
  ahead: whole(2, 25),
  nights: whole(1, 4),
  party: fc.record({ adults: whole(1, 2), children: fc.array(whole(0, 14), { maxLength: 2 }) }),
  promo: maybe(fc.constant('OPEN')),
  pick: fc.nat(),
});

test(
  'under any rules, just what is offered can be booked, at that price, and later rules change nothing that was sold',
  { timeout: 60_000 },
  async () => {
    const hotel = await openHotel({
      settings: {
        tariffs: [{ id: 'standard' }, { id: 'hidden', codeOnly: true }],
        promoCodes: [{ code: 'OPEN', tariffs: ['hidden'] }],
      },
    });
    const guest = await hotel.guest();
    const seen = new Set<string>();

    const property = fc.asyncProperty(
      anyRules,
      anyRules,
      anyStay,
      async (rules, later, { ahead, nights, party, promo, pick }) => {
        await saveSettings(hotel, (now) => ({ ...now, ...rules }));
        const dates = { start: addDays(TODAY, ahead), finish: addDays(TODAY, ahead + nights) };
        const found = await guest.call('POST /booking/available', { ...dates, rooms: [party], promo });
        const { offers } = found.rooms[0]!;
        seen.add(found.obstacle ?? 'offered');

        for (const id of CATEGORIES) {
          const binds = (rule: (typeof rules.stayRules)[number], day: string) =>
            rule.weekdays.includes(weekdayOf(day)) && (rule.categories ?? CATEGORIES).includes(id);
          const isRuledOut = rules.stayRules.some(
            (rule) =>
              (rule.noArrival && binds(rule, dates.start)) ||
              (nights < rule.minNights && nightsOf(dates.start, dates.finish).some((night) => binds(rule, night))),
          );
          expect(found.restrictions?.some(({ categories }) => categories.includes(id)) ?? false).toBe(isRuledOut);
          for (const tariff of TARIFFS) {
            const offer = offers.find((each) => each.category === id && each.tariff === tariff);
            const isOpen =
              tariff === 'hidden'
                ? promo !== undefined
                : tariff !== 'early' || ahead >= rules.tariffs[1]!.minDaysAhead!;
            expect(offer !== undefined).toBe(isOpen && !isRuledOut);
            const { data } = await guest.send('POST /booking/quote', {
              ...dates,
              promo,
              rooms: [{ ...party, category: id, tariff }],
            });
            if (offer) expect(data).toMatchObject({ total: offer.total, rooms: [{ terms: offer.terms }] });
            else expect(data).toBeUndefined();
          }
        }
        for (const { total, ...other } of found.alternatives)
          expect(
            (await guest.call('POST /booking/available', { ...other, rooms: [party], promo })).rooms[0]!.offers[0]
              ?.total,
          ).toBe(total);

        const offer = offers[pick % offers.length];
        if (!offer) return;
        const room = { ...party, category: offer.category, tariff: offer.tariff };
        const request = bookingRequest({ ...dates, promo, rooms: [room], total: offer.total });
        const payment = (await guest.call('POST /booking/quote', request)).payments[0]!;
        const { number_booking } = await guest.call('POST /booking/newbooking', { ...request, payment });
        if (payment !== 'hotel') await payOnline(guest, number_booking);
        const paid = offer.terms.prepayment ?? 0;
        const sold = await guest.call('POST /booking/mybooking', { number_booking });
        expect(sold).toMatchObject({ status: 'confirmed', paid, due: offer.total - paid });
        seen.add(payment).add(offer.tariff);

        // An extra bed makes the room be priced again.
        await saveSettings(hotel, (now) => ({ ...now, ...later }));
        const withBed = { number_booking, rooms: [{ ...room, position: 0, extra_beds: 2 }] };
        const { price } = await guest.call('POST /booking/mypricebooking', withBed);
        const butBeds = ({ kind }: { kind: string }) => kind !== 'extra_bed';
        expect(price.lines.filter(butBeds)).toEqual(sold.lines.filter(butBeds));
        expect(await guest.call('POST /booking/cancelbooking', { number_booking })).toMatchObject({
          refunded: paid,
          due: 0,
        });
      },
    );
    await fc.assert(property, { seed: 20270601, numRuns: 30 });
    expect([...seen]).toEqual(expect.arrayContaining(['min_nights', 'no_arrival', ...TARIFFS]));
  },
);
