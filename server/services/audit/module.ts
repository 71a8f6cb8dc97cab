import type { ServerModule } from '../../platform/core/module';
import { orNone } from '../../platform/db/batches';

export const audit: ServerModule = {
  guestData: {
    async erase({ db }, { userId, bookingIds }) {
      await db
        .updateTable('audit')
        .set({ reason: '' })
        .where((row) => row('user_id', '=', userId ?? 0).or('booking_id', 'in', orNone(bookingIds)))
        .execute();
    },
  },
};
