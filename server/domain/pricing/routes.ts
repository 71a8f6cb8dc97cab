import { daysBetween } from '@contract/dates';
import { requireItem } from '../../hotel/lookup';
import { guestIdOf } from '../../platform/base/actor';
import { Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import type { Api } from '../../platform/http/api';
import { buyerFor } from './buyer';
import { describeTariffTerms } from './cancellation';
import { exchangeFor, listExchanges } from './currencies';
import { assertBookableDates, assertSpan } from './dates';
import { extraBedsNeeded } from './occupancy';
import { judgePromo, limitPromoGuesses, presentVerdict } from './promo-codes';
import { priceCalendar, searchRooms } from './search';

export function servePrices(api: Api, ctx: Context): void {
  api.serve('POST /booking/available', 'public', async ({ input, caller, language }) => {
    const { start, finish, rooms } = input;
    assertBookableDates(ctx, start, finish);
    await limitPromoGuesses(ctx, caller, input.promo);
    const { buyer, verdict } = await buyerFor(ctx, guestIdOf(caller.actor), input, { start, finish });
    return {
      ...(await searchRooms(ctx, { start, finish, parties: rooms, buyer })),
      promo: verdict && presentVerdict(verdict, language),
      exchange: await exchangeFor(ctx, input.currency),
    };
  });

  api.serve('POST /tariff/irrevocable', 'public', ({ input, language }) => {
    const tariff = requireItem(ctx.hotel.tariffs, input.id, 'id', 'unknown_tariff');
    return { id: tariff.id, irrevocable: tariff.irrevocable, terms: describeTariffTerms(ctx.hotel, tariff)[language] };
  });

  api.serve('POST /booking/calendar', 'public', ({ input: { start, finish, rooms }, caller }) =>
    priceCalendar(ctx, { start, finish, parties: rooms, buyer: { userId: guestIdOf(caller.actor) } }),
  );

  api.serve('GET /booking/dopservices', 'public', ({ language }) =>
    ctx.hotel.extras.map(({ id, name, description, price, per, max }) => ({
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
    const { hotel } = ctx;
    const { extraBeds } = requireItem(hotel.categories, category, 'category', 'unknown_category');
    return {
      max: extraBeds,
      per_night: hotel.extraBedPrice,
      total: hotel.extraBedPrice * daysBetween(start, finish),
    };
  });

  api.serve('POST /category-room/price-child', 'public', ({ input }) => {
    assertBookableDates(ctx, input.start, input.finish);
    const { hotel } = ctx;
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

  api.serve('POST /booking/check-promo', 'public', async ({ input, caller, language }) => {
    if (input.start && input.finish) assertSpan(input.start, input.finish, ctx.hotel.booking.maxNights);
    await limitPromoGuesses(ctx, caller, input.promo);
    const verdict = await judgePromo(ctx, input.promo, guestIdOf(caller.actor), input);
    if (!verdict.rule) throw new Refusal(400, 'promo_refused', verdict.text, 'promo');
    const { percent = null, amount = null } = verdict.rule;
    return { ...presentVerdict(verdict, language), percent, amount };
  });

  api.serve('GET /currency/rates', 'public', () => listExchanges(ctx));
}
