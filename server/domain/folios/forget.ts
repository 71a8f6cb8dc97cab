import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';

export async function hasMoneyMoved({ db }: Context, bookingId: number): Promise<boolean> {
  const entry = await db
    .selectFrom('folio_entries')
    .innerJoin('folios', 'folios.id', 'folio_id')
    .select('folio_id')
    .where('booking_id', '=', bookingId)
    .where('kind', 'in', ['payment', 'refund', 'deposit', 'penalty'])
    .executeTakeFirst();
  return entry !== undefined;
}

/** Only for a hold that was never a sale: its entries and their reversals cancel out, and no money has moved. */
export async function forgetFolios({ db }: Tx, bookingId: number): Promise<void> {
  const own = db.selectFrom('folios').select('id').where('booking_id', '=', bookingId);
  await db.deleteFrom('folio_entries').where('folio_id', 'in', own).execute();
  await db.deleteFrom('open_bills').where('booking_id', '=', bookingId).execute();
  await db.deleteFrom('folios').where('booking_id', '=', bookingId).execute();
}
