import type { ServerModule } from '../../platform/core/module';
import { refreshRates } from './currencies';
import { servePrices } from './routes';

export const pricing: ServerModule = {
  routes: servePrices,

  jobs: [{ ...refreshRates, followsSettings: true }],

  features: ({ hotel, providers }) => [
    ...(hotel.promoCodes.length > 0 ? ['promo'] : []),
    ...(hotel.promoCodes.some(({ tariffs }) => tariffs) ? ['code-tariffs'] : []),
    ...(providers.rates ? ['currency'] : []),
  ],

  async prepare(ctx) {
    // Made-up rates need no network, so a demo has them before its first page opens.
    if (ctx.sandbox) await refreshRates.run(ctx);
    return ctx.providers.rates ? [] : ['Other currencies are hidden: the hotel file lists no `currencies`.'];
  },
};
