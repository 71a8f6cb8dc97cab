import { today } from '../../hotel/lookup';
import { invalid } from '../../platform/base/refusal';
import type { ServerModule } from '../../platform/core/module';
import { transact } from '../../platform/core/transaction';
import { orNone } from '../../platform/db/batches';
import { recordAction } from '../../services/audit/record';
import { exportBookings } from './export';
import { serveImports } from './import-routes';

export const transfer: ServerModule = {
  routes(api, ctx) {
    serveImports(api, ctx);
    api.serveFile('GET /desk/export', 'export', async ({ input, caller, language }) => {
      if (input.from && input.to && input.to < input.from) {
        throw invalid(
          'to',
          { ru: 'конец периода раньше его начала', en: 'the period ends before it begins' },
          'dates_reversed',
        );
      }
      // First, since a download that is cut short has still given some of it away.
      await transact(ctx, caller.actor, (tx) => recordAction(tx, 'bookings.exported', {}));
      return { filename: `bookings-${today(ctx)}.csv`, content: exportBookings(ctx, language, input) };
    });
  },
  guestData: {
    // With no hash to match, a newer file can never bring an erased guest back.
    async erase({ db }, { bookingIds }) {
      await db
        .updateTable('imported_bookings')
        .set({ written: '', contact: '' })
        .where('booking_id', 'in', orNone(bookingIds))
        .execute();
    },
  },
};
