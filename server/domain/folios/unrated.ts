import { CLOCK } from '../../platform/base/actor';
import type { Context } from '../../platform/core/context';
import { transact } from '../../platform/core/transaction';
import { takeMeta } from '../../platform/db/meta';
import { toJson } from '../../platform/db/tables';
import { rateNow } from '../pricing/taxes';

/** The id of the last entry that was migrated from before folios. Those entries have a tax class, and no rate yet. */
const UNRATED_KEY = 'last_unrated_entry';

/** The rates were only ever in the hotel file, so the first start with one fills them in, once. */
export async function rateMigratedEntries(ctx: Context): Promise<void> {
  await transact(ctx, CLOCK, async (tx) => {
    const lastId = await takeMeta(tx.db, UNRATED_KEY);
    if (lastId === undefined) return;
    for (const taxClass of ['lodging', 'services', 'goods'] as const) {
      const { vat, tourist } = rateNow(tx.hotel, taxClass);
      if (vat === null && !tourist) continue;
      await tx.db
        .updateTable('folio_entries')
        .set({ vat, tourist_tax: tourist && toJson(tourist) })
        .where('id', '<=', Number(lastId))
        .where('tax_class', '=', taxClass)
        .execute();
    }
  });
}
