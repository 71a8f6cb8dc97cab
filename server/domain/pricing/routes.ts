import { daysBetween, nightsOf } from '@contract/dates';
import { type Kopecks, sum } from '@contract/money';
import { may } from '@contract/permissions';
import { nameOf, requireItem } from '../../hotel/lookup';
import { isEarlyCheckIn } from '../../hotel/settings/pricing';
import { findPromo } from '../../hotel/settings/promos';
import { guestIdOf } from '../../platform/base/actor';
import { Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import type { Api } from '../../platform/http/api';
import { readStock } from '../inventory/stock';
import { buyerFor, buyerIdOf } from './buyer';
import { describeTariffTerms } from './cancellation';
import { exchangeFor, listExchanges } from './currencies';
import { assertBookableDates, assertSpan } from './dates';
import { extraBedsNeeded, payingGuests } from './occupancy';
import { oneAtATime } from './one-at-a-time';
import { judgePromo, presentVerdict } from './promo-codes';
import { datesSuiting } from './promo-dates';
import { priceCalendar } from './calendar';
import { tariffsKnownWith } from './code-tariffs';
import { limitPromoGuesses } from './promo-guesses';
import { basePrice, extraBedPriceIn } from './rates';
import { searchRooms } from './search';

export function servePrices(api: Api, ctx: Context): void {
  const inLine = oneAtATime();

  api.serve('POST /booking/available', 'public', async ({ input, caller, language }) => {
    const { start, finish, rooms } = input;
    assertBookableDates(ctx, start, finish);
    await limitPromoGuesses(ctx, caller, input.promo);
    const { buyer, verdict } = await buyerFor(ctx, await buyerIdOf(ctx, caller.actor, input.for_guest), input, {
      start,
      finish,
    });
    return {
      ...(await inLine(caller, input, () => searchRooms(ctx, { start, finish, parties: rooms, buyer }, language))),
      promo: verdict && presentVerdict(verdict, language),
      exchange: await exchangeFor(ctx, input.currency),
    };
  });

  api.serve('POST /tariff/irrevocable', 'public', ({ input, caller, language }) => {
    const known = may(caller.actor, 'bookings') ? ctx.hotel.tariffs : tariffsKnownWith(ctx.hotel);
    const tariff = requireItem(known, input.id, 'id', 'unknown_tariff');
    return { id: tariff.id, irrevocable: tariff.irrevocable, terms: describeTariffTerms(ctx.hotel, tariff)[language] };
  });

  api.serve('POST /booking/calendar', 'public', async ({ input, caller }) => {
    const { start, finish, rooms: parties } = input;
    const buyer = { userId: await buyerIdOf(ctx, caller.actor, input.for_guest) };
    return inLine(caller, input, () => priceCalendar(ctx, { start, finish, parties, buyer }));
  });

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
    const room = requireItem(hotel.categories, category, 'category', 'unknown_category');
    const price = extraBedPriceIn(hotel, room);
    return { max: room.extraBeds, per_night: price, total: price * daysBetween(start, finish) };
  });

  api.serve('POST /category-room/price-child', 'public', async ({ input }) => {
    assertBookableDates(ctx, input.start, input.finish);
    const { hotel } = ctx;
    const category = requireItem(hotel.categories, input.category, 'category', 'unknown_category');
    const adults = input.adults ?? category.adults;
    const beds =
      extraBedsNeeded(hotel, category, { adults, children: [input.age] }) -
      extraBedsNeeded(hotel, category, { adults });
    const stock = await readStock(ctx, input.start, input.finish);
    const nights = nightsOf(input.start, input.finish);
    const priceFor = (children: number[]): Kopecks => {
      const guests = Math.min(category.adults, payingGuests(hotel, { adults, children }));
      return sum(nights.map((night) => basePrice(hotel, stock, category, night, guests)));
    };
    return {
      counts_as_adult: input.age > hotel.childRules.freeUpToAge,
      cot_available: input.age <= hotel.childRules.cotUpToAge,
      extra_beds: beds,
      total:
        beds * extraBedPriceIn(hotel, category) * nights.length + Math.max(0, priceFor([input.age]) - priceFor([])),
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
      suitable:
        promo && !verdict.rule
          ? await inLine(caller, input, () => datesSuiting(ctx, promo, { start, finish, parties }))
          : null,
    };
  });

  api.serve('GET /currency/rates', 'public', () => listExchanges(ctx));
}
