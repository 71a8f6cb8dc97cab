import type { Input } from '@contract/api';
import type { Language } from '@contract/language';
import { Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import { transact } from '../../platform/core/transaction';
import type { Caller } from '../../platform/http/caller';
import { findOrCreateGuest } from '../../services/identity/users';
import { recordConsent } from '../../services/legal/consent';
import { redeemCode } from './codes';
import { admitGuest } from './guest-session';
import { linkIdentity } from './social';

/** `login` is a phone in its one spelling. The first sign-in makes the account. */
export async function signInByCode(
  ctx: Context,
  caller: Caller,
  { login, password, consent, social_link }: Input<'POST /login/loginauth'>,
  language: Language,
): Promise<string> {
  const outcome = await transact(ctx, async (tx) => {
    const source = await redeemCode(tx, login, password);
    if (source instanceof Refusal) return source;
    const user = await findOrCreateGuest(tx, login, language);
    if (consent) await recordConsent(tx, `user:${user.id}`, 'personal_data', language);
    // Whoever issues reception's code knows it too, and must not be able to turn it into a lasting way in.
    if (social_link && source === 'call') await linkIdentity(tx, caller, social_link, user.id);
    return admitGuest(tx, user, caller, language);
  });
  if (outcome instanceof Refusal) throw outcome;
  return outcome;
}
