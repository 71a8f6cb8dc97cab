import type { ServerModule } from '../../platform/core/module';
import { presentHotel } from './present';

export const hotel: ServerModule = {
  routes(api, ctx) {
    api.serve('GET /hotel', 'public', ({ language }) => presentHotel(ctx, language));
  },
};
