import type { Day } from '@contract/dates';
import { cleanName } from '@contract/names';
import { correctContact } from '../../domain/bookings/corrections';
import { loadBookings, lockBooking, type StoredBooking } from '../../domain/bookings/stored';
import { isAhead } from '../../domain/bookings/trips';
import { foldedNameOf } from '../../domain/bookings/write';
import { forgetCards } from '../../domain/payments/cards';
import { today } from '../../hotel/lookup';
import { invalid, Refusal } from '../../platform/base/refusal';
import { hashOf } from '../../platform/base/secrets';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import { correctedFields, recordAction, recordCorrection } from '../../services/audit/record';
import { requirePhone } from '../../services/identity/phones';
import { revokeSignIns } from '../../services/identity/sessions';
import type { User } from '../../services/identity/tables';
import { findGuest, loadUser, requireGuest, updateUser } from '../../services/identity/users';
import { isSubscribed, setSubscription } from '../../services/mailer/subscribers';
import { movePoints, pointsBalance } from '../../services/points/points';

// What staff do to a guest's account.

export function guestVersion({ name, surname, fathername, phone, email, birthday }: User, points: number): string {
  return hashOf(JSON.stringify([name, surname, fathername, phone, email, birthday, points]));
}

export async function lockGuest(tx: Tx, userId: number, version: string): Promise<User> {
  await tx.lock(`points:${userId}`, `user:${userId}`);
  const user = await requireGuest(tx, userId);
  if (guestVersion(user, await pointsBalance(tx, userId)) === version) return user;
  throw new Refusal(409, 'stale_version', {
    ru: 'Данные гостя только что изменились. Проверьте их и повторите',
    en: 'The guest’s details have just changed. Check them and try again',
  });
}

function announceGuest(tx: Tx, { id }: User): void {
  tx.afterCommit(() => tx.live.announce(['staff', `user:${id}`], { topic: 'points', id }));
}

/** Whatever is left out is cleared. */
export interface GuestDetails {
  surname: string;
  name: string;
  fathername?: string;
  email?: string;
  birthday?: Day;
}

export async function correctGuest(tx: Tx, user: User, typed: GuestDetails): Promise<void> {
  const details = {
    surname: cleanName(typed.surname),
    name: cleanName(typed.name),
    fathername: cleanName(typed.fathername ?? ''),
    email: typed.email ?? '',
    birthday: typed.birthday ?? null,
  };
  if (details.birthday !== null && details.birthday > today(tx)) {
    throw invalid('birthday', { ru: 'этот день ещё не наступил', en: 'this date is in the future' });
  }
  if (correctedFields(user, details).length === 0) return;
  await updateUser(tx, user.id, details);
  if (details.email.toLowerCase() !== user.email.toLowerCase() && (await isSubscribed(tx, user.email))) {
    await setSubscription(tx, details.email, user.language, true);
    await setSubscription(tx, user.email, user.language, false);
  }
  await recordCorrection(tx, user, details, { userId: user.id });
  announceGuest(tx, user);
}

/** The bookings that are still ahead, apart from those that the guest made in someone else's name. */
export async function comingBookings(ctx: Context, user: User): Promise<StoredBooking[]> {
  const open = await loadBookings(ctx, (query) =>
    query.where('user_id', '=', user.id).where('status', 'in', ['held', 'confirmed', 'checked_in']).orderBy('id'),
  );
  return open.filter((booking) => isAhead(ctx, booking) && foldedNameOf(booking) === foldedNameOf(user));
}

/** Brings the guest's coming bookings up to the account. A phone or an email that was the booking's own stays. */
export async function correctComingBookings(tx: Tx, before: User): Promise<void> {
  const { name, surname, phone, email } = await loadUser(tx, before.id);
  for (const { id } of await comingBookings(tx, before)) {
    const booking = await lockBooking(tx, id);
    const contact = {
      name,
      surname,
      ...(phone !== null && phone !== before.phone && booking.phone === before.phone && { phone }),
      ...(booking.email.toLowerCase() === before.email.toLowerCase() && email !== before.email && { email }),
    };
    await correctContact(tx, booking, contact);
  }
}

export async function adjustPoints(tx: Tx, user: User, amount: number, reason: string): Promise<void> {
  if (amount === 0)
    throw invalid('amount', { ru: 'нужно число, отличное от нуля', en: 'enter a number other than zero' });
  await movePoints(tx, { user_id: user.id, amount, reason: 'adjusted', note: reason.trim() });
  await recordAction(tx, 'guest.points_adjusted', { amount }, { userId: user.id, reason });
  announceGuest(tx, user);
}

/** The phone is the key to the account, so whatever the old one opened is closed. */
export async function changePhone(tx: Tx, user: User, typed: string, reason: string): Promise<void> {
  const phone = requirePhone(typed, 'phone');
  await tx.lock(`phone:${phone}`);
  const owner = await findGuest(tx, phone);
  if (owner) {
    const text =
      owner.id === user.id
        ? { ru: 'У гостя уже указан этот телефон', en: 'The guest already has this phone' }
        : { ru: 'Этот телефон принадлежит другому гостю', en: 'This phone belongs to another guest' };
    throw new Refusal(409, 'phone_taken', text, 'phone');
  }
  await updateUser(tx, user.id, { phone });
  await revokeSignIns(tx, user.id);
  await forgetCards(tx, user.id);
  await recordAction(
    tx,
    'guest.phone_changed',
    {},
    { userId: user.id, reason: `${user.phone} → ${phone}. ${reason.trim()}` },
  );
  announceGuest(tx, user);
}
