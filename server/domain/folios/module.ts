import { HOUR_MS } from '@contract/dates';
import type { GuestRecords } from '../../platform/core/guest-data';
import type { ServerModule } from '../../platform/core/module';
import type { Tx } from '../../platform/core/transaction';
import { orNone } from '../../platform/db/batches';
import { toJson } from '../../platform/db/tables';
import { erasedCompany, ERASED_TITLE } from './folios';
import { forgetSettledBills } from './open-bills';
import { rateMigratedEntries } from './unrated';

async function erase({ db }: Tx, { bookingIds, orderIds }: GuestRecords): Promise<void> {
  const own = db
    .selectFrom('folios')
    .select('id')
    .where((row) => row('booking_id', 'in', orNone(bookingIds)).or('order_id', 'in', orNone(orderIds)));
  await db
    .updateTable('folio_entries')
    .set({ note: '' })
    .where('folio_id', 'in', own)
    .where('note', '!=', '')
    .execute();
  await db
    .updateTable('folio_entries')
    .set({ title: toJson(ERASED_TITLE) })
    .where('folio_id', 'in', own)
    .where('kind', '=', 'charge')
    .execute();
  for (const { id, company } of await own.select('company').execute()) {
    if (company)
      await db
        .updateTable('folios')
        .set({ company: erasedCompany(company) })
        .where('id', '=', id)
        .execute();
  }
}

export const folios: ServerModule = {
  jobs: [{ name: 'forget-settled-bills', everyMs: HOUR_MS, run: forgetSettledBills }],
  guestData: { erase },
  prepare: rateMigratedEntries,
};
