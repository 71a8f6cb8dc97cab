import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';

export async function hasStaffActed({ db }: Context, bookingId: number): Promise<boolean> {
  const lines = db
    .selectFrom('audit')
    .select('id')
    .where('booking_id', '=', bookingId)
    .where('actor_kind', '=', 'staff');
  return (await lines.executeTakeFirst()) !== undefined;
}

/** Only for a booking that is itself about to be deleted. */
export async function forgetActions({ db }: Tx, bookingId: number): Promise<void> {
  await db.deleteFrom('audit').where('booking_id', '=', bookingId).execute();
}
