import { hashOf } from '../../platform/base/secrets';
import type { Context } from '../../platform/core/context';
import type { GuestData } from '../../platform/core/guest-data';
import { eraseSandboxCalls } from '../../providers/calls/sandbox';
import { CALL_LIMIT_WINDOW_MS } from './call-limits';

export async function forgetOldSignIns({ db, now }: Context): Promise<void> {
  await db
    .deleteFrom('sign_in_codes')
    .where('created_at', '<', now() - CALL_LIMIT_WINDOW_MS)
    .execute();
  await db.deleteFrom('social_attempts').where('expires_at', '<', now()).execute();
  await db.deleteFrom('social_links').where('expires_at', '<', now()).execute();
}

export const signInData: GuestData = {
  download: async ({ db }, { userId }) => ({
    social_identities: await db
      .selectFrom('social_identities')
      .select(['network', 'subject'])
      .where('user_id', '=', userId)
      .execute(),
  }),

  async erase(tx, { phones }) {
    for (const phone of phones) {
      await tx.db.deleteFrom('sign_in_codes').where('phone_hash', '=', hashOf(phone)).execute();
      await eraseSandboxCalls(tx, phone);
    }
  },
};
