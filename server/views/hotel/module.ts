import type { Topic } from '../../platform/core/module';
import { presentHotel } from './present';

export const hotel: Topic = {
  routes(api, ctx) {
    api.serve('GET /hotel', 'public', ({ language }) => presentHotel(ctx, language));
  },
};
