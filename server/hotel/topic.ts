import type { Topic } from '../core/topic';
import { presentHotel } from './present';

export const hotel: Topic = {
  routes(api, ctx) {
    api.serve('GET /hotel', 'public', ({ language }) => presentHotel(ctx, language));
  },
};
