import type { DeskGuest } from '@contract/api/desk-guest';
import type { Language } from '@contract/language';
import { comingBookings, guestVersion } from '../../features/accounts/corrections';
import type { Context } from '../../platform/core/context';
import { readHistory } from '../../services/audit/history';
import { staffNames } from '../../services/identity/staff-names';
import { requireGuest } from '../../services/identity/users';
import { standingOf } from '../../services/points/levels';
import { pointsBalance } from '../../services/points/points';
import { readRows } from './rows';

const MAX_LISTED = 100;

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
  const nameOf = await staffNames(
    ctx,
    ledger.map((row) => row.staff_id),
  );
  return {
    user_id: userId,
    version: guestVersion(user, points),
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
      query.where('user_id', '=', userId).orderBy('start', 'desc').orderBy('id', 'desc').limit(MAX_LISTED),
    ),
    coming_bookings: (await comingBookings(ctx, user)).map(({ number }) => number),
    history: await readHistory(ctx, { userId, limit: MAX_LISTED }, language),
  };
}
