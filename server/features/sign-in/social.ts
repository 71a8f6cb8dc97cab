import type { Output } from '@contract/api';
import type { SuggestedProfile } from '@contract/api/auth';
import { MINUTE_MS } from '@contract/dates';
import { formats } from '@contract/formats';
import type { Language } from '@contract/language';
import { filterName } from '@contract/names';
import { normalizePhone } from '@contract/phone';
import { SOCIAL_RETURN_PATH, type SocialNetwork } from '@contract/sign-in';
import { invalid, Refusal } from '../../platform/base/refusal';
import { hashOf, newToken } from '../../platform/base/secrets';
import type { Context } from '../../platform/core/context';
import { transact, type Tx } from '../../platform/core/transaction';
import { type Caller, originOf } from '../../platform/http/caller';
import type { Attempt, SocialIdentity } from '../../providers/social/provider';
import { admitGuest } from '../../services/identity/guest-session';
import { limitOf, spendAllowance } from '../../services/limits/allowances';

const STEP_LIFE_MS = 10 * MINUTE_MS;
const MAX_OPEN_ATTEMPTS = 60;

function socialFailed(): Refusal {
  const text = { ru: 'Вход не выполнен! Повторите попытку', en: 'We could not sign you in. Please try again' };
  return new Refusal(401, 'social_failed', text);
}

function attemptOf(ctx: Context, state: string, verifier: string, language: Language): Attempt {
  return { state, verifier, language, redirectUri: `${ctx.publicUrl()}${SOCIAL_RETURN_PATH}` };
}

/** The state works only in the visit that asked for it, so a link cannot sign someone in to a stranger's account. */
export async function startSocial(
  ctx: Context,
  caller: Caller,
  { network, redirect }: { network: SocialNetwork; redirect?: string },
  language: Language,
): Promise<string> {
  const { visitorId } = caller;
  const provider = ctx.providers.social?.[network];
  if (!provider) throw invalid('network', { ru: 'вход через эту сеть не настроен', en: 'this network is not set up' });
  if (visitorId === null)
    throw invalid('X-Token-Request', { ru: 'нужен токен визита', en: 'a visitor’s token is needed' });
  await spendAllowance(ctx, `social ${originOf(caller)}`, limitOf(ctx, undefined, MAX_OPEN_ATTEMPTS), STEP_LIFE_MS, {
    instead: { ru: 'Войти по номеру телефона можно сейчас', en: 'You can sign in with your phone now' },
  });
  const [state, verifier] = [newToken(), newToken()];
  await ctx.db
    .insertInto('social_attempts')
    .values({
      state_hash: hashOf(state),
      network,
      verifier,
      visitor_id: visitorId,
      redirect,
      expires_at: ctx.now() + STEP_LIFE_MS,
    })
    .execute();
  return provider.authorizeUrl(attemptOf(ctx, state, verifier, language));
}

function suggestionFrom({ name, surname, email, phone }: SocialIdentity): SuggestedProfile {
  return {
    name: filterName(name).trim(),
    surname: filterName(surname).trim(),
    email: formats.email(email) ? email : '',
    phone: normalizePhone(phone) ?? '',
  };
}

export async function finishSocial(
  ctx: Context,
  caller: Caller,
  { code, state, deviceId }: { code: string; state: string; deviceId?: string },
  language: Language,
): Promise<Output<'POST /socialauth/auth'>> {
  const attempt = await ctx.db
    .deleteFrom('social_attempts')
    .where('state_hash', '=', hashOf(state))
    .where('visitor_id', '=', caller.visitorId ?? 0)
    .where('expires_at', '>', ctx.now())
    .returningAll()
    .executeTakeFirst();
  if (!attempt) throw socialFailed();
  const { network, verifier, visitor_id, redirect } = attempt;
  const identity = await ctx.providers.social?.[network]
    ?.identify(attemptOf(ctx, state, verifier, language), code, deviceId)
    .catch((error: unknown) => ctx.log.warn({ err: error, network }, 'A social sign-in failed'));
  if (!identity?.subject) throw socialFailed();

  const { subject } = identity;
  const shared = { suggested: suggestionFrom(identity), redirect };
  const user = await ctx.db
    .selectFrom('social_identities')
    .innerJoin('users', 'users.id', 'user_id')
    .selectAll('users')
    .where('network', '=', network)
    .where('subject', '=', subject)
    .executeTakeFirst();
  if (user) {
    return {
      ...shared,
      social_link: null,
      token: await transact(ctx, caller.actor, (tx) => admitGuest(tx, user, caller, language)),
    };
  }
  const link = newToken();
  await ctx.db
    .insertInto('social_links')
    .values({ token_hash: hashOf(link), network, subject, visitor_id, expires_at: ctx.now() + STEP_LIFE_MS })
    .execute();
  return { ...shared, social_link: link, token: null };
}

/** A link that is stale or someone else's joins nothing. The call has still signed its guest in. */
export async function linkIdentity(tx: Tx, { visitorId }: Caller, link: string, userId: number): Promise<void> {
  const identity = await tx.db
    .deleteFrom('social_links')
    .where('token_hash', '=', hashOf(link))
    .where('visitor_id', '=', visitorId ?? 0)
    .where('expires_at', '>', tx.now())
    .returning(['network', 'subject'])
    .executeTakeFirst();
  if (!identity) return;
  await tx.db
    .insertInto('social_identities')
    .values({ ...identity, user_id: userId })
    .onConflict((row) => row.doNothing())
    .execute();
}

export async function unlinkIdentities(tx: Tx, userId: number): Promise<void> {
  await tx.db.deleteFrom('social_identities').where('user_id', '=', userId).execute();
}
