import { HOUR_MS } from '@contract/dates';
import { sameSurname } from '@contract/surnames';
import { PROOF_DIGITS } from '@contract/travellers';
import { attachBookings, giveBooking } from '../../domain/bookings/attach';
import { grantStay, type OpenedRoom } from '../../domain/bookings/stay-access';
import { isBuyersRoom } from '../../domain/register/buyers';
import { type Registration, registrationOf } from '../../domain/register/registrations';
import { invalid, Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import type { Caller } from '../../platform/http/caller';
import { recordAction } from '../../services/audit/record';
import { loadUser } from '../../services/identity/users';
import { limitGuess } from './guesses';

const DIGIT_MISSES = 5;

/** Only a document that staff have seen proves anything. */
export function provingDigits(registration: Registration | undefined): string[] {
  if (!registration?.confirmed_at) return [];
  return registration.people
    .map(({ details }) => details.document_number.replace(/\D/g, '').slice(-PROOF_DIGITS))
    .filter(({ length }) => length === PROOF_DIGITS);
}

/** Misses close only this way in, so a stranger who spends them leaves the guest the letter, the call and reception. */
export async function proveByDigits(ctx: Context, caller: Caller, { stay }: OpenedRoom, digits: string): Promise<void> {
  const limit = { key: `document-digits ${stay.id}`, misses: DIGIT_MISSES, windowMs: 12 * HOUR_MS };
  const match = await limitGuess(ctx, [limit], async () =>
    provingDigits(await registrationOf(ctx, stay.id)).find((own) => own === digits),
  );
  if (!match) throw invalid('digits', { ru: 'цифры не подошли', en: 'these digits do not match' }, 'wrong_digits');
  if (caller.visitorId !== null) await grantStay(ctx, caller.visitorId, stay.id, 'proven');
}

/**
 * Whether the booking may be added to the account of a phone other than its own. Owning a booking opens all of its
 * rooms, so staff must have seen the buyer's document in this very room.
 */
export function mayJoin({ booking, access }: OpenedRoom, registration: Registration | undefined): boolean {
  if (booking.user_id !== null || access !== 'proven' || !registration?.confirmed_at) return false;
  return (
    isBuyersRoom(booking, registration) &&
    registration.people.some(({ details }) => sameSurname(details.surname, booking.surname))
  );
}

export async function joinAccount(tx: Tx, { visitorId }: Caller, room: OpenedRoom, userId: number): Promise<void> {
  const { id, number, user_id } = room.booking;
  if (
    user_id === userId ||
    (await attachBookings(tx, await loadUser(tx, userId), { visitorId, only: number })).length > 0
  )
    return;
  if (!mayJoin(room, await registrationOf(tx, room.stay.id))) {
    throw new Refusal(409, 'cannot_join', {
      ru: 'В брони указан другой телефон. Войдите с ним или попросите администратора добавить бронь в ваш профиль',
      en: 'The booking was made with a different phone number. Sign in with that one, or ask reception to add the booking to your profile',
    });
  }
  await giveBooking(tx, id, userId);
  await recordAction(tx, 'stay.joined', {}, { bookingId: id, userId });
}
