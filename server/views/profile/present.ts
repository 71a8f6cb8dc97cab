import type { UserInfo } from '@contract/api/profile';
import { LEVELS } from '@contract/loyalty';
import { mediaPath } from '../../hotel/lookup';
import type { Context } from '../../platform/core/context';
import { fromJson } from '../../platform/db/tables';
import type { Account } from '../../platform/http/caller';
import { loadUser } from '../../services/identity/users';
import { isSubscribed } from '../../services/mailer/subscribers';
import { standingOf } from '../../services/points/levels';
import { pointsBalance } from '../../services/points/points';

export async function presentUser(ctx: Context, { userId, role }: Account): Promise<UserInfo> {
  const user = await loadUser(ctx, userId);
  const { name, surname, fathername, email, language } = user;
  const { level, nights, earnPercent, nextLevel, nightsToNext } = await standingOf(ctx, userId);
  const { loyalty } = ctx.hotel;
  const isGuest = role === 'guest';
  return {
    id: userId,
    roles: fromJson(user.roles),
    role,
    status: !isGuest || (name && surname && email) ? 'registered' : 'new',
    name,
    surname,
    fathername,
    phone: user.phone ?? '',
    login: user.login ?? user.phone ?? '',
    email,
    birthday: user.birthday,
    marketing: await isSubscribed(ctx, email),
    avatar: [name, surname].map(([initial = '']) => initial.toUpperCase()).join(''),
    introduction: [name, fathername, surname].filter(Boolean).join(' '),
    language,
    code: language,
    points: await pointsBalance(ctx, userId),
    sale: isGuest ? loyalty.memberDiscount : 0,
    max_sale: isGuest ? loyalty.maxPointsShare : 0,
    level: isGuest ? level : null,
    guestcard: isGuest ? mediaPath(loyalty[level].card) : null,
    guestclub: {
      status: LEVELS.indexOf(level) + 1,
      nights,
      earn_percent: earnPercent,
      next_level: nextLevel,
      nights_to_next: nightsToNext,
    },
  };
}
