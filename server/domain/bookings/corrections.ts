import type { Input } from '@contract/api';
import type { Language, Text } from '@contract/language';
import type { Tx } from '../../platform/core/transaction';
import { recordStaffAction } from '../../services/audit/audit';
import { requirePhone } from '../../services/identity/phones';
import { awardStay, reverseAward } from '../stays/awards';
import { attachToKnownGuest } from './attach';
import type { StoredBooking } from './stored';
import { foldedNameOf, updateBooking } from './write';

declare module '../../platform/core/transaction' {
  interface Events {
    /** The old address may be a stranger's, so what was mailed there must stop opening the booking. */
    'booking.email_corrected': { bookingId: number; staffId: number };
  }
}

const FIELD_NAMES = [
  ['surname', { ru: 'фамилия', en: 'surname' }],
  ['name', { ru: 'имя', en: 'name' }],
  ['fathername', { ru: 'отчество', en: 'patronymic' }],
  ['phone', { ru: 'телефон', en: 'phone' }],
  ['email', { ru: 'email', en: 'email' }],
  ['birthday', { ru: 'дата рождения', en: 'birthday' }],
] as const;

type Details = Partial<Record<(typeof FIELD_NAMES)[number][0], string | null>>;

/** The values are kept apart from the text, since erasing the guest must remove them. Null if nothing differs. */
export function describeCorrection(before: Details, after: Details): { text: Text; values: string } | null {
  const changed = FIELD_NAMES.filter(([field]) => field in after && after[field] !== before[field]);
  if (changed.length === 0) return null;
  const list = (language: Language): string => changed.map(([, name]) => name[language]).join(', ');
  return {
    text: { ru: `Исправлено: ${list('ru')}`, en: `Corrected: ${list('en')}` },
    values: changed.map(([field]) => `${before[field] || '—'} → ${after[field] || '—'}`).join('; '),
  };
}

export async function correctContact(
  tx: Tx,
  booking: StoredBooking,
  input: Input<'POST /desk/booking/contact'>,
  staffId: number,
): Promise<void> {
  const contact = {
    surname: input.surname?.trim() ?? booking.surname,
    name: input.name?.trim() ?? booking.name,
    phone: input.phone === undefined ? booking.phone : requirePhone(input.phone, 'phone'),
    email: input.email ?? booking.email,
  };
  const correction = describeCorrection(booking, contact);
  if (!correction) return;
  const bookingId = booking.id;
  // At the desk it is the phone alone that picks the account, so a mistyped one may have picked a stranger's.
  const wasMisfiled = booking.source === 'desk' && contact.phone !== booking.phone;
  const movesAward = wasMisfiled && booking.status === 'checked_out';
  if (movesAward) await reverseAward(tx, bookingId);
  await updateBooking(tx, bookingId, {
    ...contact,
    folded_name: foldedNameOf(contact),
    ...(wasMisfiled && { user_id: null }),
  });
  await attachToKnownGuest(tx, bookingId);
  if (movesAward) await awardStay(tx, bookingId);
  await recordStaffAction(tx, { staffId, bookingId, text: correction.text, reason: correction.values });
  if (contact.email !== booking.email) await tx.emit('booking.email_corrected', { bookingId, staffId });
}
