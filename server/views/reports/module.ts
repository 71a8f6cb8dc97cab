import type { ServerModule } from '../../platform/core/module';
import { readTakings } from './takings';

export const reports: ServerModule = {
  routes(api, ctx) {
    api.serve('GET /desk/takings', 'money', ({ input }) => readTakings(ctx, input.day));
  },
};
