import { cleanName } from '@contract/names';
import { staffIdOf } from '../../platform/base/actor';
import type { Tx } from '../../platform/core/transaction';
import { forbidden } from '../../platform/http/access';
import { correctedFields, recordAction, recordCorrection } from '../../services/audit/record';
import { requirePhone } from '../../services/identity/phones';
import { pointsIn } from '../pricing/discounts';
import { attachToKnownGuest } from './attach';
import { revokeGrants } from './ownership';
import type { StoredBooking } from './stored';
import type { Contact } from './tables';
import { type BookingEvent, contactColumns, updateBooking } from './write';

declare module '../../platform/core/transaction' {
  interface Events {
    /** `wasMisfiled`: it may have been on the wrong account until now. */
    'booking.corrected': BookingEvent & { before: Contact; wasMisfiled: boolean };
    /** The old address may be a stranger's, so what was mailed there must stop opening the booking. */
    'booking.email_corrected': BookingEvent;
  }
}

/** Whatever is left out of `typed` stays as it is. */
export async function correctContact(tx: Tx, booking: StoredBooking, typed: Partial<Contact>): Promise<void> {
  const contact = {
    surname: typed.surname === undefined ? booking.surname : cleanName(typed.surname),
    name: typed.name === undefined ? booking.name : cleanName(typed.name),
    phone:
      typed.phone && typed.phone !== booking.phone
        ? requirePhone(typed.phone, 'phone')
        : (typed.phone ?? booking.phone),
    email: typed.email ?? booking.email,
  };
  if (correctedFields(booking, contact).length === 0) return;
  const bookingId = booking.id;
  // At the desk it is the phone alone that picks the account, so a mistyped one may have picked a stranger's.
  // Points were spent from an account that staff named, and must be able to go back to it.
  const wasMisfiled =
    booking.source === 'desk' && contact.phone !== booking.phone && pointsIn(booking.sale.lines) === 0;
  await updateBooking(tx, bookingId, { ...contactColumns(contact), ...(wasMisfiled && { user_id: null }) });
  await attachToKnownGuest(tx, bookingId);
  await recordCorrection(tx, booking, contact, { bookingId });
  await tx.emit('booking.corrected', { bookingId, before: booking, wasMisfiled });
  if (contact.email === booking.email) return;
  await revokeGrants(tx, bookingId);
  await tx.emit('booking.email_corrected', { bookingId });
}

/** A note overwrites nothing, so it neither checks the booking's version nor raises it. */
export async function addNote(tx: Tx, { id, number }: StoredBooking, text: string): Promise<void> {
  const staff_id = staffIdOf(tx.actor);
  if (staff_id === null) throw forbidden();
  await tx.db
    .insertInto('booking_notes')
    .values({ booking_id: id, staff_id, text: text.trim(), created_at: tx.now() })
    .execute();
  await recordAction(tx, 'booking.note_added', {}, { bookingId: id });
  tx.afterCommit(() => tx.live.announce(['staff'], { topic: 'booking', id: number }));
}
