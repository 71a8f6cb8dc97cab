import type { ServerModule } from '../../platform/core/module';
import { refreshRates } from './currencies';
import { servePrices } from './routes';

export const pricing: ServerModule = {
  routes: servePrices,

  jobs: [refreshRates],

  features: ({ hotel, providers }) => [
    ...(hotel.promoCodes.length > 0 ? ['promo'] : []),
    ...(providers.rates ? ['currency'] : []),
  ],

  prepare: ({ providers }) =>
    Promise.resolve(providers.rates ? [] : ['Other currencies are hidden: the hotel file lists no `currencies`.']),
};
