import { Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import { recordAction } from '../../services/audit/record';
import { grantStay } from '../bookings/stay-access';
import type { StoredBooking } from '../bookings/stored';
import { admit } from './admit';
import { noteArrival } from './contacts';
import { markConfirmed, type Registration, registrationOf } from './registrations';
import { closeRequests, lockRequest, type StayRequest, withdrawRequests } from './requests';

// Staff's answers about a guest's documents.

/** `revision` is the one that staff were looking at. Whoever is waiting in the lobby is then let in. */
export async function confirmRegistration(
  tx: Tx,
  booking: StoredBooking,
  registration: Registration,
  revision: number,
): Promise<void> {
  if (registration.revision !== revision || registration.people.length === 0) {
    throw new Refusal(409, 'stale_version', {
      ru: 'Анкета только что изменилась. Проверьте её ещё раз',
      en: 'The registration has just changed. Check it again',
    });
  }
  await markConfirmed(tx, booking, registration);
  await withdrawRequests(tx, { id: registration.stay_id, booking_id: booking.id }, 'document', 'scan');
  await admit(tx, booking.id, registration.stay_id);
}

/** What a request asks staff to compare the documents with. */
export const registrationFor = (
  ctx: Context,
  { stay_id, visitor_id }: StayRequest,
): Promise<Registration | undefined> => registrationOf(ctx, stay_id, visitor_id);

/**
 * Staff vouch for whoever asked: that visit has its proof, and the documents, if any were entered, are confirmed.
 * `seen` is the registration that staff were shown, or null if they were shown none.
 */
export async function confirmRequest(
  tx: Tx,
  requestId: number,
  seen: { id: number; revision: number } | null,
): Promise<void> {
  const { booking, request } = await lockRequest(tx, requestId);
  await closeRequests(tx, booking.id, [request.id]);
  if (request.reason !== 'document') return;
  if (request.visitor_id !== null) await grantStay(tx, request.visitor_id, request.stay_id, 'proven');
  const registration = await registrationFor(tx, request);
  if (registration?.people.length)
    await confirmRegistration(tx, booking, registration, seen?.id === registration.id ? seen.revision : 0);
  else await recordAction(tx, 'register.confirmed', {}, { bookingId: booking.id });
}

/** The guest is sent to reception. Declining a stranger leaves the guest's own check-in as it is. */
export async function declineRequest(tx: Tx, requestId: number): Promise<void> {
  const { booking, request } = await lockRequest(tx, requestId);
  await closeRequests(tx, booking.id, [request.id], 'declined');
  if (request.has_proof) await noteArrival(tx, request.stay_id, { arrived_at: null });
  await recordAction(tx, 'register.declined', {}, { bookingId: booking.id });
}
