import { may, type Permission } from '@contract/permissions';
import { guestIdOf } from '../base/actor';
import { Refusal } from '../base/refusal';
import type { Caller } from './caller';

const RULES = {
  public: () => true,
  /** Anyone may ask, and the handler answers 404 unless the thing is the caller's own. */
  owner: () => true,
  /** A visitor's token or any account. */
  visitor: (caller) => caller.visitorId !== null || caller.account !== null,
  account: (caller) => caller.account !== null,
  guest: (caller) => guestIdOf(caller.actor) !== null,

  device: (caller) => caller.device !== null,
} satisfies Record<string, (caller: Caller) => boolean>;

/** Who may make a call: one of the rules above, or staff with a permission. */
export type Access = keyof typeof RULES | Permission;

const isRule = (access: Access): access is keyof typeof RULES => access in RULES;

export function notSignedIn(): Refusal {
  return new Refusal(401, 'not_signed_in', {
    ru: 'Не удалось подтвердить вход. Войдите ещё раз.',
    en: 'We could not verify your session. Please sign in again.',
  });
}

export function forbidden(): Refusal {
  return new Refusal(403, 'forbidden', { ru: 'У вас нет прав на это действие', en: 'You are not allowed to do this' });
}

/** A route that declares no rule is open to nobody. */
export function assertAccess(access: Access | undefined, caller: Caller): void {
  if (access === undefined) throw forbidden();
  if (isRule(access) ? RULES[access](caller) : may(caller.actor, access)) return;
  if (access === 'visitor') {
    throw new Refusal(401, 'no_visitor_token', {
      ru: 'Сеанс истёк. Нужен новый X-Token-Request из /api/booking/request',
      en: 'The visit has ended. Get a new X-Token-Request from /api/booking/request',
    });
  }
  if (access === 'device') {
    const text = { ru: 'Киоск не зарегистрирован', en: 'This kiosk is not enrolled' };
    throw new Refusal(401, 'not_enrolled', text, undefined, { is_revoked: caller.isDeviceRevoked === true });
  }
  throw caller.account ? forbidden() : notSignedIn();
}
