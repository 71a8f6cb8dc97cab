import { Refusal } from '../../platform/base/refusal';
import type { Topic } from '../../platform/core/module';
import { guestIdOf } from '../../platform/http/caller';
import { settlePoints } from '../bookings/redeem';
import { listExchanges, refreshRates } from './currencies';
import { assertSpan } from './dates';
import { judgePromo, limitPromoGuesses, presentVerdict } from './promo-codes';

export const promos: Topic = {
  routes(api, ctx) {
    api.serve('POST /booking/check-promo', 'public', async ({ input, caller, language }) => {
      if (input.start && input.finish) assertSpan(input.start, input.finish, ctx.hotel.booking.maxNights);
      await limitPromoGuesses(ctx, caller, input.promo);
      const verdict = await judgePromo(ctx, input.promo, guestIdOf(caller), input);
      if (!verdict.rule) throw new Refusal(400, 'promo_refused', verdict.text, 'promo');
      const { percent = null, amount = null } = verdict.rule;
      return { ...presentVerdict(verdict, language), percent, amount };
    });

    api.serve('GET /currency/rates', 'public', () => listExchanges(ctx));
  },

  reactions: {
    'booking.created': settlePoints,
    'booking.confirmed': settlePoints,
    'booking.changed': settlePoints,
    'booking.cancelled': settlePoints,
    'booking.expired': settlePoints,
    'booking.no_show': settlePoints,
  },

  jobs: [refreshRates],

  features: ({ hotel, providers }) => [
    ...(hotel.promoCodes.length > 0 ? ['promo'] : []),
    ...(providers.rates ? ['currency'] : []),
  ],

  prepare: ({ providers }) =>
    Promise.resolve(providers.rates ? [] : ['Other currencies are hidden: the hotel file lists no `currencies`.']),
};
