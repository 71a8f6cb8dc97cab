import type { Input } from '@contract/api';
import type { DeskGuest } from '@contract/api/desk-guest';
import type { Language, Text } from '@contract/language';
import { describeCorrection } from '../../domain/bookings/corrections';
import { forgetCards } from '../../domain/payments/cards';
import { today } from '../../hotel/lookup';
import { invalid, notFound, Refusal } from '../../platform/base/refusal';
import { hashOf } from '../../platform/base/secrets';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import { recordStaffAction } from '../../services/audit/audit';
import { readHistory } from '../../services/audit/history';
import { requirePhone } from '../../services/identity/phones';
import { revokeSignIns } from '../../services/identity/sessions';
import { staffNames } from '../../services/identity/staff-names';
import type { User } from '../../services/identity/tables';
import { findGuest } from '../../services/identity/users';
import { setSubscription } from '../../services/mailer/subscribers';
import { standingOf } from '../../services/points/levels';
import { movePoints, pointsBalance } from '../../services/points/points';
import { readRows } from './rows';

const MAX_LISTED = 100;

/** Staff and erased guests have no phone, and no page. */
async function requireGuest(ctx: Context, userId: number): Promise<User> {
  const user = await ctx.db
    .selectFrom('users')
    .selectAll()
    .where('id', '=', userId)
    .where('phone', 'is not', null)
    .executeTakeFirst();
  if (!user) throw notFound({ ru: 'Гость не найден', en: 'The guest was not found' });
  return user;
}

function versionOf({ name, surname, fathername, phone, email, birthday }: User, points: number): string {
  return hashOf(JSON.stringify([name, surname, fathername, phone, email, birthday, points]));
}

export async function lockGuest(tx: Tx, userId: number, version: string): Promise<User> {
  await tx.lock(`points:${userId}`, `user:${userId}`);
  const user = await requireGuest(tx, userId);
  if (versionOf(user, await pointsBalance(tx, userId)) === version) return user;
  throw new Refusal(409, 'stale_version', {
    ru: 'Данные гостя только что изменились. Проверьте их и повторите',
    en: "The guest's details have just changed. Check them and try again",
  });
}

export async function readGuest(ctx: Context, userId: number, language: Language): Promise<DeskGuest> {
  const user = await requireGuest(ctx, userId);
  const points = await pointsBalance(ctx, userId);
  const { level, nights } = await standingOf(ctx, userId);
  const ledger = await ctx.db
    .selectFrom('points')
    .leftJoin('bookings', 'bookings.id', 'points.booking_id')
    .select([
      'points.id',
      'points.created_at as at',
      'amount',
      'reason',
      'note',
      'staff_id',
      'number as number_booking',
    ])
    .where('points.user_id', '=', userId)
    .orderBy('points.id', 'desc')
    .limit(MAX_LISTED)
    .execute();
  const nameOf = await staffNames(ctx, ledger);
  return {
    user_id: userId,
    version: versionOf(user, points),
    name: user.name,
    surname: user.surname,
    fathername: user.fathername,
    phone: user.phone ?? '',
    email: user.email,
    birthday: user.birthday,
    since: user.created_at,
    level,
    nights,
    points,
    ledger: ledger.map((row) => ({ ...row, staff: nameOf(row.staff_id) })),
    bookings: await readRows(ctx, language, (query) =>
      query.where('user_id', '=', userId).orderBy('start', 'desc').limit(MAX_LISTED),
    ),
    history: await readHistory(ctx, { userId, limit: MAX_LISTED }, language),
  };
}

async function record(tx: Tx, userId: number, staffId: number, text: Text, reason: string): Promise<void> {
  await recordStaffAction(tx, { staffId, userId, text, reason });
  tx.afterCommit(() => tx.live.announce(['staff', `user:${userId}`], { topic: 'points', id: userId }));
}

export async function correctGuest(
  tx: Tx,
  user: User,
  input: Input<'POST /desk/guest/details'>,
  staffId: number,
): Promise<void> {
  const details = {
    surname: input.surname.trim(),
    name: input.name.trim(),
    fathername: input.fathername?.trim() ?? '',
    email: input.email ?? '',
    birthday: input.birthday ?? null,
  };
  if (details.birthday !== null && details.birthday > today(tx)) {
    throw invalid('birthday', { ru: 'этот день ещё не наступил', en: 'this day has not come yet' });
  }
  const correction = describeCorrection(user, details);
  if (!correction) return;
  await tx.db.updateTable('users').set(details).where('id', '=', user.id).execute();
  if (user.marketing && details.email.toLowerCase() !== user.email.toLowerCase()) {
    await setSubscription(tx, details.email, user.language, true);
    await setSubscription(tx, user.email, user.language, false);
  }
  await record(tx, user.id, staffId, correction.text, correction.values);
}

export async function adjustPoints(
  tx: Tx,
  user: User,
  { amount, reason }: Input<'POST /desk/guest/points'>,
  staffId: number,
): Promise<void> {
  if (amount === 0)
    throw invalid('amount', { ru: 'нужно число, отличное от нуля', en: 'enter a number other than zero' });
  await movePoints(tx, { user_id: user.id, amount, reason: 'adjusted', staff_id: staffId, note: reason.trim() });
  const text =
    amount > 0
      ? { ru: `Начислено ${amount} GR`, en: `${amount} GR added` }
      : { ru: `Списано ${-amount} GR`, en: `${-amount} GR taken away` };
  await record(tx, user.id, staffId, text, reason);
}

/** The phone is the key to the account, so whatever the old one opened is closed. */
export async function changePhone(
  tx: Tx,
  user: User,
  input: Input<'POST /desk/guest/phone'>,
  staffId: number,
): Promise<void> {
  const phone = requirePhone(input.phone, 'phone');
  await tx.lock(`phone:${phone}`);
  const owner = await findGuest(tx, phone);
  if (owner) {
    const text =
      owner.id === user.id
        ? { ru: 'У гостя уже указан этот телефон', en: 'The guest already has this phone' }
        : { ru: 'Этот телефон принадлежит другому гостю', en: 'This phone belongs to another guest' };
    throw new Refusal(409, 'phone_taken', text, 'phone');
  }
  await tx.db.updateTable('users').set({ phone }).where('id', '=', user.id).execute();
  await revokeSignIns(tx, user.id);
  await forgetCards(tx, user.id);
  const text = { ru: 'Изменён телефон для входа', en: 'Sign-in phone changed' };
  await record(tx, user.id, staffId, text, `${user.phone} → ${phone}. ${input.reason.trim()}`);
}
