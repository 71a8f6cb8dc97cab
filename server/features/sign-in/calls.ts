import { DAY_MS, type Instant, SECOND_MS } from '@contract/dates';
import type { Text } from '@contract/language';
import { DEFAULT_CALL_LIMITS } from '../../hotel/settings/sign-in';
import { Refusal } from '../../platform/base/refusal';
import { hashOf } from '../../platform/base/secrets';
import type { Context } from '../../platform/core/context';
import { transact, type Tx } from '../../platform/core/transaction';
import { type Caller, originOf } from '../../platform/http/caller';
import { CallRefused } from '../../providers/calls/provider';
import { limitOf, tooManyRequests } from '../../services/limits/allowances';
import { armCode, lockCodes, reserveCode } from './codes';
import { mustWait } from '../../services/identity/refusals';

export const REPEAT_CALL_MS = 60 * SECOND_MS;
export const CALL_LIMIT_WINDOW_MS = DAY_MS;

const FAILURES: Record<CallRefused['reason'], [status: number, why: Text]> = {
  number: [422, { ru: 'На этот номер не получается позвонить', en: 'We cannot call this number' }],
  too_often: [429, { ru: 'На этот номер уже было много звонков', en: 'This number has had too many calls' }],
  service: [503, { ru: 'Сейчас не получается позвонить', en: 'We cannot make the call just now' }],
};

function callFailed(reason: CallRefused['reason']): Refusal {
  const [status, why] = FAILURES[reason];
  return new Refusal(status, 'call_failed', {
    ru: `${why.ru}. Код для входа вам дадут на стойке регистрации`,
    en: `${why.en}. Reception can give you a sign-in code`,
  });
}

/** The wait belongs to a code. Once the code has been used, its guest has plainly got the call. */
async function assertWaited(tx: Tx, phone: string): Promise<void> {
  const recent = await tx.db
    .selectFrom('sign_in_codes')
    .select(['created_at', 'source'])
    .where('phone_hash', '=', hashOf(phone))
    .where('source', 'in', ['call', 'lost_call'])
    .where('used_at', 'is', null)
    .where('created_at', '>', tx.now() - REPEAT_CALL_MS)
    .executeTakeFirst();
  if (recent?.source === 'lost_call') throw callFailed('service');
  const why = { ru: 'Мы только что звонили на этот номер', en: 'We have just called this number' };
  if (recent) throw mustWait(tx, 'call_too_soon', why, recent.created_at + REPEAT_CALL_MS);
}

/** A call that the provider refused cost nothing, so it counts only against whoever asked for it. */
async function assertWithinLimits(tx: Tx, phone: string, origin: string): Promise<void> {
  const { signIn } = tx.hotel;
  const recent = tx.db
    .selectFrom('sign_in_codes')
    .select('created_at')
    .where('created_at', '>', tx.now() - CALL_LIMIT_WINDOW_MS);
  const billed = recent.where('source', 'in', ['call', 'lost_call']);
  const freeAgainAt = async (calls: typeof recent, limit: number): Promise<Instant> => {
    if (limit === Infinity) return 0;
    const oldestCounted = await calls
      .orderBy('created_at', 'desc')
      .limit(1)
      .offset(limit - 1)
      .executeTakeFirst();
    return oldestCounted ? oldestCounted.created_at + CALL_LIMIT_WINDOW_MS : 0;
  };
  const forCaller = Math.max(
    await freeAgainAt(
      billed.where('phone_hash', '=', hashOf(phone)),
      limitOf(tx, signIn.callsPerPhone, DEFAULT_CALL_LIMITS.perPhone),
    ),
    await freeAgainAt(
      recent.where('origin_hash', '=', hashOf(origin)),
      limitOf(tx, signIn.callsPerAddress, DEFAULT_CALL_LIMITS.perAddress),
    ),
  );
  const forHotel = await freeAgainAt(billed, limitOf(tx, signIn.callsPerDay, DEFAULT_CALL_LIMITS.perHotel));
  if (forHotel > 0) tx.log.warn('The budget of sign-in calls, signIn.callsPerDay, is spent');
  if (forCaller > 0 || forHotel > 0) throw tooManyRequests(tx, Math.max(forCaller, forHotel));
}

/** Counts the call first and makes it afterwards, so that no transaction waits on the network. */
export async function callPhone(ctx: Context, caller: Caller, phone: string): Promise<void> {
  const provider = ctx.providers.calls;
  if (!provider) throw callFailed('service');
  const origin = originOf(caller);
  const id = await transact(ctx, caller.actor, async (tx) => {
    await tx.lock('sign-in-calls');
    await lockCodes(tx, phone);
    await assertWaited(tx, phone);
    await assertWithinLimits(tx, phone, origin);
    return reserveCode(tx, phone, 'call', origin);
  });
  const code = await provider.call(phone, caller.device ? null : caller.address).catch(async (error: unknown) => {
    ctx.log.warn({ err: error }, 'A sign-in call failed');
    const source = error instanceof CallRefused ? 'refused_call' : 'lost_call';
    await ctx.db.updateTable('sign_in_codes').set({ source }).where('id', '=', id).execute();
    throw callFailed(error instanceof CallRefused ? error.reason : 'service');
  });
  await transact(ctx, caller.actor, (tx) => armCode(tx, id, phone, 'call', code));
}
