import type { Generated } from 'kysely';
import { DAY_MS, type Instant } from '@contract/dates';
import { hashOf, randomCode } from '../../platform/base/secrets';
import type { Basics } from '../../platform/core/context';
import type { CallProvider } from './provider';

declare module '../../platform/db/tables' {
  interface Tables {
    sandbox_calls: { id: Generated<number>; phone_hash: string; caller: string; created_at: Instant };
  }
}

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

export async function forgetSandboxCalls({ db, now }: Basics): Promise<void> {
  await db
    .deleteFrom('sandbox_calls')
    .where('created_at', '<', now() - DAY_MS)
    .execute();
}

export async function eraseSandboxCalls({ db }: Basics, phone: string): Promise<void> {
  await db.deleteFrom('sandbox_calls').where('phone_hash', '=', hashOf(phone)).execute();
}
