import type { Events, Tx } from '../../platform/core/transaction';
import { orNone } from '../../platform/db/batches';
import { revokeStayGrants } from '../bookings/stay-access';
import { loadBooking } from '../bookings/stored';

// Staff have taken something back, perhaps because it had let the wrong person in. Nothing of theirs may lead to the door.

async function forgetAskers(tx: Tx, stayIds: readonly number[]): Promise<void> {
  await tx.db.updateTable('arrivals').set({ phone: null, email: null }).where('stay_id', 'in', stayIds).execute();
  // Confirming a request gives its visit a proof.
  await tx.db
    .updateTable('stay_requests')
    .set({ visitor_id: null, phone_visitor_id: null })
    .where('stay_id', 'in', stayIds)
    .where('has_proof', '=', 1)
    .execute();
}

/** The confirmation goes too: the document's digits are a proof, and a kiosk that is still open would check in again. */
export async function afterUndoneCheckIn(tx: Tx, { stayIds }: Events['stays.check_in_undone']): Promise<void> {
  await forgetAskers(tx, stayIds);
  await revokeStayGrants(tx, stayIds);
  await tx.db
    .updateTable('registrations')
    .set({ confirmed_at: null, confirmed_by: null })
    .where('stay_id', 'in', stayIds)
    .execute();
}

/** The old email may be a stranger's. A lone room's news follows a new phone too, since staff mean it to go there. */
export async function afterCorrection(tx: Tx, { bookingId, before }: Events['booking.corrected']): Promise<void> {
  const { email, phone, stays } = await loadBooking(tx, bookingId);
  const isNewPhone = stays.length === 1 && phone !== '' && phone !== before.phone;
  if (isNewPhone || (before.email !== '' && email !== before.email))
    await forgetAskers(tx, orNone(stays.map(({ id }) => id)));
}
