import { type Day, isDay } from '@contract/dates';
import { formatProblems } from '@contract/formats';
import type { Language } from '@contract/language';
import { EARLIEST_BIRTHDAY } from '@contract/limits';
import { cleanName, isName } from '@contract/names';
import { attachBookings } from '../../domain/bookings/attach';
import { today } from '../../hotel/lookup';
import { invalid, Refusal } from '../../platform/base/refusal';
import type { Tx } from '../../platform/core/transaction';
import { requireAccountPhone } from '../../services/identity/phones';
import { loadUser, updateUser } from '../../services/identity/users';
import { recordConsent } from '../../services/legal/consent';
import { isSubscribed, setSubscription } from '../../services/mailer/subscribers';

const LOCKED_FIELDS = ['surname', 'name', 'email', 'phone'] as const;

function fieldLocked(field: string): Refusal {
  const text = {
    ru: `${field}: чтобы изменить эти данные, свяжитесь с отелем`,
    en: `${field}: to change this, please contact the hotel`,
  };
  return new Refusal(409, 'field_locked', text, field);
}

function checkFathername(typed: string | null): string {
  const fathername = cleanName(typed ?? '');
  if (fathername && !isName(fathername)) throw invalid('fathername', formatProblems.name);
  return fathername;
}

function checkBirthday(tx: Tx, day: string | null): Day | null {
  if (!day) return null;
  if (!isDay(day)) throw invalid('birthday', formatProblems.date);
  if (day < EARLIEST_BIRTHDAY || day > today(tx)) {
    throw invalid('birthday', { ru: 'Проверьте год рождения', en: 'Check the year of birth' });
  }
  return day;
}

/** An optional field that is left out stays as it is. */
export interface ProfileEdit {
  surname: string;
  name: string;
  email: string;
  phone: string;
  fathername?: string | null;
  birthday?: string | null;
  marketing?: boolean;
}

export async function updateProfile(tx: Tx, userId: number, update: ProfileEdit, language: Language): Promise<void> {
  await tx.lock(`user:${userId}`);
  const stored = await loadUser(tx, userId);
  const required = {
    surname: cleanName(update.surname),
    name: cleanName(update.name),
    email: update.email,
    phone: await requireAccountPhone(tx, update.phone, 'phone'),
  };
  const changed = LOCKED_FIELDS.find((field) => stored[field] && stored[field] !== required[field]);
  if (changed) throw fieldLocked(changed);

  const { fathername, birthday, marketing } = update;
  const user = await updateUser(tx, userId, {
    ...required,
    ...(fathername !== undefined && { fathername: checkFathername(fathername) }),
    ...(birthday !== undefined && { birthday: checkBirthday(tx, birthday) }),
  });
  if (marketing !== undefined && marketing !== (await isSubscribed(tx, user.email))) {
    if (marketing) await recordConsent(tx, `user:${userId}`, 'marketing', language);
    await setSubscription(tx, user.email, language, marketing);
  }
  await attachBookings(tx, user);
}
