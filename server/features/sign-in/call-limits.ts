import { DAY_MS, type Instant, MINUTE_MS } from '@contract/dates';
import type { Text } from '@contract/language';
import { DEFAULT_CALL_LIMITS } from '@contract/sign-in';
import type { Refusal } from '../../platform/base/refusal';
import { hashOf } from '../../platform/base/secrets';
import type { Tx } from '../../platform/core/transaction';
import { flag } from '../../platform/db/tables';
import { type Caller, originOf } from '../../platform/http/caller';
import { hasKiosks } from '../../services/identity/devices';
import { latestPlausible, limitOf, tooManyRequests } from '../../services/limits/allowances';
import { LimitReached } from '../../services/limits/reached';

export const CALL_LIMIT_WINDOW_MS = DAY_MS;
/** A call that failed counts against the limits only this long, which is enough to keep the provider from being flooded. */
const FAILURE_WINDOW_MS = 15 * MINUTE_MS;
/** One phone rings for at most this many addresses' allowances, and as many again at the kiosks. */
const ALLOWANCES_PER_PHONE = 2;
const KIOSKS_RESERVE_PERCENT = 20;

export const RECEPTION_HAS_A_CODE: Text = {
  ru: 'Код для входа вам даст администратор',
  en: 'Reception can give you a sign-in code',
};

/** A stranger spends only their own calls to a phone, and a call that has signed its guest in is given back to its asker. */
export async function assertWithinLimits(tx: Tx, caller: Caller, phone: string): Promise<void> {
  const { signIn } = tx.hotel;
  const all = tx.db.selectFrom('sign_in_codes').select('created_at').where('created_at', '<=', latestPlausible(tx));
  const freeAgainAt = async (calls: typeof all, limit: number, windowMs = CALL_LIMIT_WINDOW_MS): Promise<Instant> => {
    if (limit === Infinity) return 0;
    const oldestCounted = await calls
      .where('created_at', '>', tx.now() - windowMs)
      .orderBy('created_at', 'desc')
      .limit(1)
      .offset(limit - 1)
      .executeTakeFirst();
    return oldestCounted ? oldestCounted.created_at + windowMs : 0;
  };
  const refusal = (why: Text, until: Instant): Refusal =>
    tooManyRequests(tx, until, { why, instead: RECEPTION_HAS_A_CODE });
  const [originHash, phoneHash] = [hashOf(originOf(caller)), hashOf(phone)];
  const made = all.where('source', '=', 'call');
  const unused = made.where('origin_hash', '=', originHash).where('used_at', 'is', null);

  const perPhone = limitOf(tx, signIn.callsPerPhone, DEFAULT_CALL_LIMITS.perPhone);
  const perAddress = limitOf(tx, signIn.callsPerAddress, DEFAULT_CALL_LIMITS.perAddress);
  const toPhone = made.where('phone_hash', '=', phoneHash).where('at_kiosk', '=', flag(caller.device !== null));
  const failed = all.where('origin_hash', '=', originHash).where('source', 'in', ['lost_call', 'refused_call']);
  const forCaller = Math.max(
    await freeAgainAt(unused.where('phone_hash', '=', phoneHash), perPhone),
    await freeAgainAt(toPhone, perPhone * ALLOWANCES_PER_PHONE),
    await freeAgainAt(unused, perAddress),
    await freeAgainAt(failed, perAddress, FAILURE_WINDOW_MS),
  );
  if (forCaller > 0) throw refusal({ ru: 'Слишком много звонков', en: 'Too many calls' }, forCaller);

  // The budget is money, so it counts every call that was made.
  const budget = limitOf(tx, signIn.callsPerDay, DEFAULT_CALL_LIMITS.perHotel);
  if (budget === Infinity) return;
  const reserve = !caller.device && (await hasKiosks(tx)) ? Math.floor((budget * KIOSKS_RESERVE_PERCENT) / 100) : 0;
  const forHotel = Math.max(
    await freeAgainAt(made, budget),
    reserve > 0 ? await freeAgainAt(made.where('at_kiosk', '=', 0), budget - reserve) : 0,
  );
  const why = { ru: 'Звонки для входа пока недоступны', en: 'Sign-in calls are not available for now' };
  if (forHotel > 0) throw new LimitReached({ name: 'calls' }, refusal(why, forHotel));
}
