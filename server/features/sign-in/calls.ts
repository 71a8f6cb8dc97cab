import { SECOND_MS } from '@contract/dates';
import type { Text } from '@contract/language';
import { Refusal } from '../../platform/base/refusal';
import { hashOf } from '../../platform/base/secrets';
import type { Context } from '../../platform/core/context';
import { transact, type Tx } from '../../platform/core/transaction';
import { type Caller, originOf } from '../../platform/http/caller';
import { CallRefused } from '../../providers/calls/provider';
import { latestPlausible } from '../../services/limits/allowances';
import { assertWithinLimits, RECEPTION_HAS_A_CODE } from './call-limits';
import { armCode, lockCodes, reserveCode } from './codes';
import { mustWait } from '../../services/identity/refusals';

export const REPEAT_CALL_MS = 60 * SECOND_MS;

const FAILURES: Record<CallRefused['reason'], [status: number, why: Text]> = {
  number: [422, { ru: 'На этот номер не получается позвонить', en: 'We cannot call this number' }],
  too_often: [429, { ru: 'На этот номер уже было много звонков', en: 'We have called this number too many times' }],
  country: [429, { ru: 'Звонки в эту страну временно ограничены', en: 'Calls to this country are limited for now' }],
  address: [
    429,
    {
      ru: 'Из вашей сети сейчас не получается заказать звонок. Отключите VPN или смените сеть',
      en: 'A call cannot be requested from your network just now. Turn off any VPN, or try another network',
    },
  ],
  busy: [
    429,
    {
      ru: 'Сейчас слишком много звонков. Повторите через 5 минут',
      en: 'We are making too many calls. Try again in 5 minutes',
    },
  ],
  service: [503, { ru: 'Сейчас не получается позвонить', en: 'We cannot make the call just now' }],
};

function callFailed(reason: CallRefused['reason']): Refusal {
  const [status, why] = FAILURES[reason];
  return new Refusal(status, 'call_failed', {
    ru: `${why.ru}. ${RECEPTION_HAS_A_CODE.ru}`,
    en: `${why.en}. ${RECEPTION_HAS_A_CODE.en}`,
  });
}

/** The wait belongs to a code and its asker. Once the code has been used, its guest has plainly got the call. */
async function assertWaited(tx: Tx, caller: Caller, phone: string): Promise<void> {
  const recent = await tx.db
    .selectFrom('sign_in_codes')
    .select(['created_at', 'source'])
    .where('phone_hash', '=', hashOf(phone))
    .where('origin_hash', '=', hashOf(originOf(caller)))
    .where('source', 'in', ['call', 'lost_call'])
    .where('used_at', 'is', null)
    .where('created_at', '>', tx.now() - REPEAT_CALL_MS)
    .where('created_at', '<=', latestPlausible(tx))
    .executeTakeFirst();
  if (recent?.source === 'lost_call') throw callFailed('service');
  const why = { ru: 'Мы только что звонили на этот номер', en: 'We have just called this number' };
  if (recent) throw mustWait(tx, 'call_too_soon', why, recent.created_at + REPEAT_CALL_MS);
}

/** Counts the call first and makes it afterwards, so that no transaction waits on the network. */
export async function callPhone(ctx: Context, caller: Caller, phone: string): Promise<void> {
  const provider = ctx.providers.calls;
  if (!provider) throw callFailed('service');
  const id = await transact(ctx, caller.actor, async (tx) => {
    await tx.lock('sign-in-calls');
    await lockCodes(tx, phone);
    await assertWaited(tx, caller, phone);
    await assertWithinLimits(tx, caller, phone);
    return reserveCode(tx, phone, caller);
  });
  const code = await provider.call(phone, caller.device ? null : caller.address).catch(async (error: unknown) => {
    ctx.log.warn({ err: error }, 'A sign-in call failed');
    const source = error instanceof CallRefused ? 'refused_call' : 'lost_call';
    await ctx.db.updateTable('sign_in_codes').set({ source }).where('id', '=', id).execute();
    throw callFailed(error instanceof CallRefused ? error.reason : 'service');
  });
  await transact(ctx, caller.actor, (tx) => armCode(tx, id, phone, code));
}
