import { daysBetween } from '@contract/dates';
import { requireItem } from '../../hotel/lookup';
import type { Topic } from '../../platform/core/module';
import { guestIdOf } from '../../platform/http/caller';
import { buyerFor } from './buyer';
import { describeTariffTerms } from './cancellation';
import { exchangeFor } from './currencies';
import { assertBookableDates } from './dates';
import { extraBedsNeeded } from './occupancy';
import { limitPromoGuesses, presentVerdict } from './promo-codes';
import { priceCalendar, searchRooms } from './search';

export const search: Topic = {
  routes(api, ctx) {
    const { hotel } = ctx;

    api.serve('POST /booking/available', 'public', async ({ input, caller, language }) => {
      const { start, finish, rooms } = input;
      assertBookableDates(ctx, start, finish);
      await limitPromoGuesses(ctx, caller, input.promo);
      const { buyer, verdict } = await buyerFor(ctx, guestIdOf(caller), input, { start, finish });
      return {
        ...(await searchRooms(ctx, { start, finish, parties: rooms, buyer })),
        promo: verdict && presentVerdict(verdict, language),
        exchange: await exchangeFor(ctx, input.currency),
      };
    });

    api.serve('POST /tariff/irrevocable', 'public', ({ input, language }) => {
      const tariff = requireItem(hotel.tariffs, input.id, 'id', 'unknown_tariff');
      return { id: tariff.id, irrevocable: tariff.irrevocable, terms: describeTariffTerms(hotel, tariff)[language] };
    });

    api.serve('POST /booking/calendar', 'public', ({ input: { start, finish, rooms }, caller }) =>
      priceCalendar(ctx, { start, finish, parties: rooms, buyer: { userId: guestIdOf(caller) } }),
    );

    api.serve('GET /booking/dopservices', 'public', ({ language }) =>
      hotel.extras.map(({ id, name, description, price, per, max }) => ({
        id,
        name: name[language],
        description: description[language],
        price,
        per,
        max,
      })),
    );

    api.serve('POST /category-room/price-dopbed', 'public', ({ input: { category, start, finish } }) => {
      assertBookableDates(ctx, start, finish);
      const { extraBeds } = requireItem(hotel.categories, category, 'category', 'unknown_category');
      return {
        max: extraBeds,
        per_night: hotel.extraBedPrice,
        total: hotel.extraBedPrice * daysBetween(start, finish),
      };
    });

    api.serve('POST /category-room/price-child', 'public', ({ input }) => {
      assertBookableDates(ctx, input.start, input.finish);
      const category = requireItem(hotel.categories, input.category, 'category', 'unknown_category');
      const adults = input.adults ?? category.adults;
      const beds =
        extraBedsNeeded(hotel, category, { adults, children: [input.age] }) -
        extraBedsNeeded(hotel, category, { adults });
      return {
        counts_as_adult: input.age > hotel.childRules.freeUpToAge,
        cot_available: input.age <= hotel.childRules.cotUpToAge,
        extra_beds: beds,
        total: beds * hotel.extraBedPrice * daysBetween(input.start, input.finish),
      };
    });
  },
};
