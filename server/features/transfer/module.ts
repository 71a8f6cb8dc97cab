import { today } from '../../hotel/lookup';
import { invalid } from '../../platform/base/refusal';
import type { ServerModule } from '../../platform/core/module';
import { transact } from '../../platform/core/transaction';
import { recordAction } from '../../services/audit/record';
import { exportBookings } from './export';

export const transfer: ServerModule = {
  routes(api, ctx) {
    api.serve('GET /desk/export', 'export', async ({ input, caller, language }) => {
      if (input.from && input.to && input.to < input.from) {
        throw invalid(
          'to',
          { ru: 'конец периода раньше его начала', en: 'the period ends before it begins' },
          'dates_reversed',
        );
      }
      const content = await exportBookings(ctx, language, input);
      await transact(ctx, caller.actor, (tx) => recordAction(tx, 'bookings.exported', {}));
      return { filename: `bookings-${today(ctx)}.csv`, content };
    });
  },
};
