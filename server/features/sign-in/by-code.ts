import type { Language } from '@contract/language';
import { Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import { transact } from '../../platform/core/transaction';
import type { Caller } from '../../platform/http/caller';
import { admitGuest } from '../../services/identity/guest-session';
import { findOrCreateGuest } from '../../services/identity/users';
import { recordConsent } from '../../services/legal/consent';
import { redeemCode } from './codes';
import { linkIdentity } from './social';

export interface CodeAttempt {
  /** In its one spelling. */
  phone: string;
  code: string;
  consents?: boolean;
  socialLink?: string;
}

/** The first sign-in makes the account. */
export async function signInByCode(
  ctx: Context,
  caller: Caller,
  { phone, code, consents, socialLink }: CodeAttempt,
  language: Language,
): Promise<string> {
  const outcome = await transact(ctx, caller.actor, async (tx) => {
    const source = await redeemCode(tx, caller, phone, code);
    if (source instanceof Refusal) return source;
    const user = await findOrCreateGuest(tx, phone, language);
    if (consents) await recordConsent(tx, `user:${user.id}`, 'personal_data', language);
    // Whoever issues reception's code knows it too, and must not be able to turn it into a lasting way in.
    if (socialLink && source === 'call') await linkIdentity(tx, caller, socialLink, user.id);
    return admitGuest(tx, user, caller, language);
  });
  if (outcome instanceof Refusal) throw outcome;
  return outcome;
}
