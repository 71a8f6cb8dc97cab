import { cleanName } from '@contract/names';
import { normalizePhone } from '@contract/phone';
import { sameSurname } from '@contract/surnames';
import { hashOf } from '../../platform/base/secrets';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import { type PmsBooking, PmsError, type PmsStay, type Urgency } from '../../providers/pms/provider';
import { correctContact } from '../bookings/corrections';
import { loadBooking, type StoredBooking } from '../bookings/stored';
import type { Contact } from '../bookings/tables';
import { updateBooking } from '../bookings/write';
import { registrationOf } from '../register/registrations';
import { shutOutBuyer } from '../register/shut-out';
import { replacePeople } from '../stays/people';
import { guestsHash, liveStays, type Pair, seenStays, updateSeen } from './pairs';
import type { Link } from './state';
import type { LinkedBooking } from './tables';

// Who booked, and who sleeps in each room.

/** A booking that names no buyer goes by its first guest. */
export function contactOf({ customer, stays }: PmsBooking): Contact {
  const guest = stays.flatMap(({ guests }) => guests).find(({ name }) => name)?.name;
  const { surname, name } = customer.surname === '' && guest ? guest : customer;
  return {
    surname: cleanName(surname),
    name: cleanName(name),
    phone: normalizePhone(customer.phone) ?? '',
    email: customer.email.trim(),
  };
}

const FIELDS = ['surname', 'name', 'phone', 'email', 'wishes'] as const;

/** Whether the booking now belongs to someone else. A corrected typo does not count, nor a change after check-in. */
function isAnotherBuyer(booking: StoredBooking, { surname, name, phone }: Contact): boolean {
  return (
    booking.status === 'confirmed' &&
    booking.surname !== '' &&
    !sameSurname(surname, booking.surname) &&
    (!sameSurname(name, booking.name) || (phone !== '' && booking.phone !== '' && phone !== booking.phone))
  );
}

/**
 * Follows the fields that have changed there, and returns the hashes of all. One that the system leaves blank keeps what
 * Foyer has, unless the booking has gone to another buyer.
 */
export async function followContact(
  tx: Tx,
  bookingId: number,
  theirs: PmsBooking,
  seenHashes: string | null,
): Promise<string> {
  const contact = contactOf(theirs);
  const [told, seen] = [{ ...contact, wishes: theirs.wishes }, seenHashes?.split(' ') ?? []];
  const hashes = FIELDS.map((field, index) => (told[field] === '' ? (seen[index] ?? '') : hashOf(told[field])));
  const changed = FIELDS.filter((_, index) => hashes[index] !== (seen[index] ?? ''));
  if (changed.length === 0) return hashes.join(' ');

  const booking = await loadBooking(tx, bookingId);
  const isRenamed = seenHashes !== null && changed.includes('surname') && theirs.customer.surname !== '';
  if (isRenamed && isAnotherBuyer(booking, contact)) {
    await shutOutBuyer(tx, booking);
    await updateBooking(tx, bookingId, { user_id: null, wishes: told.wishes });
    await correctContact(tx, booking, contact);
  } else {
    const { wishes, ...typed }: Partial<typeof told> = Object.fromEntries(changed.map((field) => [field, told[field]]));
    await correctContact(tx, booking, typed);
    if (wishes !== undefined && wishes !== booking.wishes) await updateBooking(tx, bookingId, { wishes });
  }
  return hashes.join(' ');
}

export async function namedGuests({ pms }: Link, { guests }: PmsStay, urgency: Urgency): Promise<PmsStay['guests']> {
  const named: PmsStay['guests'] = [];
  for (const { id, name } of guests)
    named.push({ id, name: name ?? (await pms.guest(id, urgency)) ?? { surname: '', name: '' } });
  return named;
}

/** Asks for the names of guests who are new to a room. The booking does not wait for any that cannot be had. */
export async function withGuestNames(
  ctx: Context,
  link: Link,
  row: LinkedBooking,
  theirs: PmsBooking,
  urgency: Urgency,
): Promise<PmsBooking> {
  const seen = row.booking_id === null ? [] : await seenStays(ctx, row.booking_id);
  const isNew = (stay: PmsStay): boolean =>
    stay.status !== 'checked_out' &&
    !seen.some(({ their_id, guests_hash }) => their_id === stay.id && guests_hash === guestsHash(stay));
  const named = new Map<string, PmsStay['guests']>();
  try {
    for (const stay of row.is_erased ? [] : liveStays(theirs).filter(isNew))
      named.set(stay.id, await namedGuests(link, stay, urgency));
  } catch (error) {
    if (!(error instanceof PmsError)) throw error;
  }
  return { ...theirs, stays: theirs.stays.map((stay) => ({ ...stay, guests: named.get(stay.id) ?? stay.guests })) };
}

/** Those who have registered here know their own names best. */
export async function followGuests(tx: Tx, pairs: readonly Pair[]): Promise<void> {
  for (const { seen, theirs } of pairs) {
    if (!theirs || seen.guests_hash === guestsHash(theirs) || theirs.guests.some(({ name }) => !name)) continue;
    const people = theirs.guests.flatMap(({ name }) => (name?.surname ? [name] : []));
    if (people.length > 0 && !(await registrationOf(tx, seen.stay_id))?.signed_at)
      await replacePeople(tx, seen.stay_id, people);
    await updateSeen(tx, seen, { guests_hash: guestsHash(theirs) });
  }
}
