import { daysBetween } from '@contract/dates';
import { nameOf, requireItem } from '../../hotel/lookup';
import { isEarlyCheckIn } from '../../hotel/settings/pricing';
import { findPromo } from '../../hotel/settings/promos';
import { guestIdOf } from '../../platform/base/actor';
import { Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import type { Api } from '../../platform/http/api';
import { buyerFor, buyerIdOf } from './buyer';
import { describeTariffTerms } from './cancellation';
import { exchangeFor, listExchanges } from './currencies';
import { assertBookableDates, assertSpan } from './dates';
import { extraBedsNeeded } from './occupancy';
import { judgePromo, limitPromoGuesses, presentVerdict } from './promo-codes';
import { datesSuiting } from './promo-dates';
import { priceCalendar, searchRooms } from './search';

export function servePrices(api: Api, ctx: Context): void {
  api.serve('POST /booking/available', 'public', async ({ input, caller, language }) => {
    const { start, finish, rooms } = input;
    assertBookableDates(ctx, start, finish);
    await limitPromoGuesses(ctx, caller, input.promo);
    const { buyer, verdict } = await buyerFor(ctx, await buyerIdOf(ctx, caller.actor, input.for_guest), input, {
      start,
      finish,
    });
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

  api.serve('POST /booking/calendar', 'public', async ({ input: { start, finish, rooms, for_guest }, caller }) =>
    priceCalendar(ctx, {
      start,
      finish,
      parties: rooms,
      buyer: { userId: await buyerIdOf(ctx, caller.actor, for_guest) },
    }),
  );

  api.serve('GET /booking/dopservices', 'public', ({ language }) =>
    ctx.hotel.extras.map((extra) => ({
      ...extra,
      name: extra.name[language],
      description: extra.description[language],
      early_check_in: isEarlyCheckIn(extra),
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

  api.serve('POST /booking/promo-dates', 'public', async ({ input, caller, language }) => {
    const { start, finish, rooms: parties } = input;
    assertBookableDates(ctx, start, finish);
    await limitPromoGuesses(ctx, caller, input.promo);
    const userId = await buyerIdOf(ctx, caller.actor, input.for_guest);
    const verdict = await judgePromo(ctx, input.promo, userId, { start, finish });
    // Other dates help only a code that this guest may use at all.
    const promo = (await judgePromo(ctx, input.promo, userId, {})).rule && findPromo(ctx.hotel, input.promo);
    const covered = ctx.hotel.categories.filter(({ id }) => promo?.categories?.includes(id));
    return {
      ...presentVerdict(verdict, language),
      categories: covered.map((category) => nameOf(category)[language]),
      suitable: promo && !verdict.rule ? await datesSuiting(ctx, promo, { start, finish, parties }) : null,
    };
  });

  api.serve('GET /currency/rates', 'public', () => listExchanges(ctx));
}
