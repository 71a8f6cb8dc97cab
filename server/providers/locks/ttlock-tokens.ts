import { createHash } from 'node:crypto';
import { HOUR_MS, type Instant, SECOND_MS } from '@contract/dates';
import { hashOf } from '../../platform/base/secrets';
import type { Basics } from '../../platform/core/context';
import { LockError } from './provider';
import { type Fields, postForm, TtlockError } from './ttlock-wire';

declare module '../../platform/db/tables' {
  interface Tables {
    /** `account` is a hash of the credentials, so that changing them gets new tokens. */
    lock_tokens: { account: string; access_token: string; refresh_token: string; expires_at: Instant };
  }
}

export interface TtlockAccount {
  url: string;
  clientId: string;
  clientSecret: string;
  username: string;
  password: string;
}

interface Grant {
  access_token?: string;
  refresh_token?: string;
  expires_in?: number;
}

/** Gives the access token, which all processes share. Name one that was `rejected` to get another. */
export function ttlockTokens({ db, now }: Basics, credentials: TtlockAccount): (rejected?: string) => Promise<string> {
  const { url, clientId, clientSecret, username, password } = credentials;
  const account = hashOf([url, clientId, clientSecret, username, password].join('\n'));
  const ask = (fields: Fields): Promise<Grant> => postForm(url, '/oauth2/token', { clientId, clientSecret, ...fields });
  const signIn = (): Promise<Grant> => ask({ username, password: createHash('md5').update(password).digest('hex') });

  async function renew(refreshToken: string | undefined): Promise<string> {
    const {
      access_token,
      refresh_token = '',
      expires_in = 0,
    } = refreshToken
      ? await ask({ grant_type: 'refresh_token', refresh_token: refreshToken }).catch((error: unknown) =>
          error instanceof TtlockError ? signIn() : Promise.reject(error),
        )
      : await signIn();
    if (!access_token) throw new LockError('account', 'TTLock gave no token');
    const tokens = { access_token, refresh_token, expires_at: now() + expires_in * SECOND_MS };
    await db
      .insertInto('lock_tokens')
      .values({ account, ...tokens })
      .onConflict((row) => row.column('account').doUpdateSet(tokens))
      .execute();
    return access_token;
  }

  let renewal: Promise<string> | undefined;
  return async (rejected) => {
    const kept = await db.selectFrom('lock_tokens').selectAll().where('account', '=', account).executeTakeFirst();
    if (kept && kept.access_token !== rejected && kept.expires_at > now() + HOUR_MS) return kept.access_token;
    // Concurrent callers share one renewal, since a second could invalidate the token of the first.
    return (renewal ??= renew(kept?.refresh_token).finally(() => (renewal = undefined)));
  };
}
