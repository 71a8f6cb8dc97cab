import { hashOf } from '../../platform/base/secrets';
import type { Context } from '../../platform/core/context';
import type { GuestData } from '../../platform/core/guest-data';
import { revokeSignIns } from '../../services/identity/sessions';
import { FAILURE_MEMORY_MS } from './by-password';
import { CALL_LIMIT_WINDOW_MS } from './calls';

export async function forgetOldSignIns({ db, now }: Context): Promise<void> {
  for (const table of ['sign_in_codes', 'sandbox_calls'] as const) {
    await db
      .deleteFrom(table)
      .where('created_at', '<', now() - CALL_LIMIT_WINDOW_MS)
      .execute();
  }
  for (const table of ['social_attempts', 'social_links'] as const) {
    await db.deleteFrom(table).where('expires_at', '<', now()).execute();
  }
  await db
    .deleteFrom('password_failures')
    .where('tried_at', '<', now() - FAILURE_MEMORY_MS)
    .execute();
}

export const signInData: GuestData = {
  download: async ({ db }, { userId }) => ({
    social_identities: await db
      .selectFrom('social_identities')
      .select(['network', 'subject'])
      .where('user_id', '=', userId)
      .execute(),
  }),

  async erase(tx, { userId, phones }) {
    for (const phone of phones) {
      await tx.db.deleteFrom('sign_in_codes').where('phone_hash', '=', hashOf(phone)).execute();
      await tx.db.deleteFrom('sandbox_calls').where('phone_hash', '=', hashOf(phone)).execute();
    }
    if (userId === null) return;
    await tx.db.updateTable('users').set({ marketing: 0 }).where('id', '=', userId).execute();
    await revokeSignIns(tx, userId);
  },
};
