import type { Instant } from '@contract/dates';
import { hashOf } from '../../platform/base/secrets';
import type { Basics } from '../../platform/core/context';
import { randomCode } from '../../services/identity/passwords';
import type { CallProvider } from './provider';

// No Russian area code begins with 0, so the demo shows nobody's real number.
const DEMO_PREFIX = '+7000555';
const MAX_LISTED = 20;

/** Writes the call down instead of making it. */
export function sandboxCalls({ db, now }: Basics): CallProvider {
  return {
    async call(phone) {
      const code = randomCode();
      await db
        .insertInto('sandbox_calls')
        .values({ phone_hash: hashOf(phone), caller: `${DEMO_PREFIX}${code}`, created_at: now() })
        .execute();
      return code;
    },
  };
}

export function listSandboxCalls({ db }: Basics, phone: string): Promise<{ from: string; at: Instant }[]> {
  return db
    .selectFrom('sandbox_calls')
    .select(['caller as from', 'created_at as at'])
    .where('phone_hash', '=', hashOf(phone))
    .orderBy('id', 'desc')
    .limit(MAX_LISTED)
    .execute();
}
