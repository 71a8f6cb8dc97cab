import { HOUR_MS } from '@contract/dates';
import { seedDemoBookings } from '../../app/demo';
import { forgetSettledBills } from '../../domain/folios/open-bills';
import { clearAlerts, forgetOldAlerts, listAlerts } from '../../features/alerts/alerts';
import type { Topic } from '../../platform/core/module';
import { transact } from '../../platform/core/transaction';
import { readHistory } from '../../services/audit/history';
import { readAttention, retryTask } from './attention';
import { bookingRoutes } from './booking-routes';
import { chartRoutes } from './chart-routes';
import { guestData } from './guest-data';
import { guestRoutes } from './guest-routes';
import { reactions } from './reactions';
import { searchDesk } from './search';
import { readTakings } from './takings';
import { readToday } from './today';

const LOG_PAGE = 50;

export const desk: Topic = {
  routes(api, ctx) {
    api.serve('GET /desk/today', 'staff', ({ language }) => readToday(ctx, language));
    api.serve('GET /desk/search', 'staff', ({ input, language }) => searchDesk(ctx, input.q, language));
    api.serve('GET /desk/takings', 'staff', ({ input }) => readTakings(ctx, input.day));

    api.serve('GET /desk/alerts', 'staff', ({ caller }) => listAlerts(ctx, caller.account.userId));
    api.serve('POST /desk/alerts/seen', 'staff', async ({ input }) => {
      await clearAlerts(ctx, input.ids);
      return { ok: true };
    });

    api.serve('GET /desk/log', 'staff', async ({ input, language }) => {
      const lines = await readHistory(ctx, { staffOnly: true, before: input.before, limit: LOG_PAGE + 1 }, language);
      return { lines: lines.slice(0, LOG_PAGE), more: lines.length > LOG_PAGE };
    });

    api.serve('GET /desk/attention', 'staff', ({ language }) => readAttention(ctx, language));
    api.serve('POST /desk/attention/retry', 'staff', async ({ input, caller }) => {
      await transact(ctx, (tx) => retryTask(tx, input.id, caller.account.userId));
      return { ok: true };
    });

    bookingRoutes(api, ctx);
    chartRoutes(api, ctx);
    guestRoutes(api, ctx);
  },
  reactions,
  guestData,
  jobs: [
    { name: 'forget-settled-bills', everyMs: HOUR_MS, run: forgetSettledBills },
    { name: 'forget-old-alerts', everyMs: HOUR_MS, run: forgetOldAlerts },
  ],
  prepare: seedDemoBookings,
};
