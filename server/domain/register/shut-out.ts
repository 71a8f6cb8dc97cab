import type { Events, Tx } from '../../platform/core/transaction';
import { orNone } from '../../platform/db/batches';
import { revokeGrants } from '../bookings/ownership';
import { revokeStayGrants } from '../bookings/stay-access';
import { loadBooking, type StoredBooking } from '../bookings/stored';
import { isNamesake } from './buyers';
import { dropRegistration, registrationsOf } from './registrations';

// When staff undo a check-in or correct a contact, the wrong person may have been let in. This takes that person's
// access away.

async function forgetAskers(tx: Tx, stayIds: readonly number[]): Promise<void> {
  await tx.db.updateTable('arrivals').set({ phone: null, email: null }).where('stay_id', 'in', stayIds).execute();
  // Detach the visits from their requests, or confirming a request later would give the visit a proof again.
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

/** The booking has gone to someone else. Its former buyer can open none of it, and is registered in none of its rooms. */
export async function shutOutBuyer(tx: Tx, booking: StoredBooking): Promise<void> {
  const stayIds = orNone(booking.stays.map(({ id }) => id));
  await forgetAskers(tx, stayIds);
  await revokeGrants(tx, booking.id);
  for (const { id, people } of await registrationsOf(tx, stayIds))
    if (people.some(({ details }) => isNamesake(details, booking))) await dropRegistration(tx, id);
}
