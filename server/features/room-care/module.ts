import { transactOnce } from '../../platform/core/idempotency';
import type { ServerModule } from '../../platform/core/module';
import { closeFault, openFaults, repairFault, reportFault } from './faults';
import { readRound } from './round';

export const roomCare: ServerModule = {
  routes(api, ctx) {
    api.serve('GET /desk/housekeeping', 'cleaning', ({ language }) => readRound(ctx, language));
    api.serve('GET /desk/faults', 'cleaning', () => openFaults(ctx));
    api.serve('POST /desk/faults', 'cleaning', async (asked) => {
      await transactOnce(ctx, asked, (tx) => reportFault(tx, asked.caller.account.userId, asked.input));
      return { ok: true };
    });
    api.serve('POST /desk/faults/close', 'rooms', async (asked) => {
      await transactOnce(ctx, asked, (tx) => closeFault(tx, asked.input.id));
      return { ok: true };
    });
    api.serve('POST /desk/faults/repair', 'rooms', async (asked) => {
      await transactOnce(ctx, asked, (tx) => repairFault(tx, asked.input));
      return { ok: true };
    });
  },
};
