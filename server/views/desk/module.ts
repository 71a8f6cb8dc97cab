import type { ServerModule } from '../../platform/core/module';
import { readHistory } from '../../services/audit/history';
import { readAttention, readMoneyAlerts } from './attention';
import { billRoutes } from './bill-routes';
import { bookingRoutes } from './booking-routes';
import { chartRoutes } from './chart-routes';
import { guestRoutes } from './guest-routes';
import { searchDesk } from './search';
import { stayRoutes } from './stay-routes';
import { readToday } from './today';

const LOG_PAGE = 50;

export const desk: ServerModule = {
  routes(api, ctx) {
    api.serve('GET /desk/today', 'bookings', ({ input, language }) => readToday(ctx, language, input));
    api.serve('GET /desk/search', 'bookings', ({ input, language }) => searchDesk(ctx, input.q, language));

    api.serve('GET /desk/money/alerts', 'money', ({ language }) => readMoneyAlerts(ctx, language));
    api.serve('GET /desk/attention', 'attention', ({ language }) => readAttention(ctx, language));

    api.serve('GET /desk/log', 'audit', async ({ input, language }) => {
      const lines = await readHistory(ctx, { staffOnly: true, before: input.before, limit: LOG_PAGE + 1 }, language);
      return { lines: lines.slice(0, LOG_PAGE), more: lines.length > LOG_PAGE };
    });

    bookingRoutes(api, ctx);
    stayRoutes(api, ctx);
    billRoutes(api, ctx);
    chartRoutes(api, ctx);
    guestRoutes(api, ctx);
  },
};
