import { HOUR_MS } from '@contract/dates';
import type { ServerModule } from '../../platform/core/module';
import { transact } from '../../platform/core/transaction';
import { orNone } from '../../platform/db/batches';
import { dismissLimit } from '../../services/limits/reached';
import { clearAlerts, forgetOldAlerts, listAlerts, raiseAlert } from './alerts';
import { retryTask } from './tasks';

export const alerts: ServerModule = {
  routes(api, ctx) {
    api.serve('GET /desk/alerts', 'bookings', ({ caller }) => listAlerts(ctx, caller.account.userId));

    api.serve('POST /desk/alerts/seen', 'bookings', async ({ input }) => {
      await clearAlerts(ctx, input.ids);
      return { ok: true };
    });

    api.serve('POST /desk/attention/limit-seen', 'attention', async ({ input }) => {
      await dismissLimit(ctx, input.name);
      return { ok: true };
    });

    api.serve('POST /desk/attention/retry', 'attention', async ({ input, caller }) => {
      await transact(ctx, caller.actor, (tx) => retryTask(tx, input.id));
      return { ok: true };
    });
  },
  reactions: {
    'booking.confirmed': (tx, event) => raiseAlert(tx, 'new', event),
    'booking.changed': (tx, event) => raiseAlert(tx, 'changed', event),
    'booking.cancelled': (tx, event) => raiseAlert(tx, 'cancelled', event),
  },
  jobs: [{ name: 'forget-old-alerts', everyMs: HOUR_MS, run: forgetOldAlerts }],
  guestData: {
    async erase({ db }, { bookingIds }) {
      await db.deleteFrom('desk_alerts').where('booking_id', 'in', orNone(bookingIds)).execute();
    },
  },
};
