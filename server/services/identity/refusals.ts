import { type Instant, SECOND_MS } from '@contract/dates';
import type { Text } from '@contract/language';
import { Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';

export function wrongCredentials(
  text: Text = { ru: 'Неверный логин или пароль', en: 'Wrong login or password' },
  details?: Record<string, unknown>,
): Refusal {
  return new Refusal(401, 'wrong_credentials', text, 'password', details);
}

/** For a short pause. `tooManyRequests` names a time of day, which suits a long one. */
export function mustWait(ctx: Context, code: string, why: Text, until: Instant): Refusal {
  const seconds = Math.ceil((until - ctx.now()) / SECOND_MS);
  const minutes = Math.ceil(seconds / 60);
  const pause =
    seconds > 90 ? { ru: `${minutes} мин`, en: `${minutes} min` } : { ru: `${seconds} с`, en: `${seconds} s` };
  const text = { ru: `${why.ru}. Повторите через ${pause.ru}`, en: `${why.en}. Try again in ${pause.en}` };
  return new Refusal(429, code, text, undefined, { retry_after: seconds });
}
