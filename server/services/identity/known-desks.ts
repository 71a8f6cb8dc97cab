import { hashOf } from '../../platform/base/secrets';
import type { Context } from '../../platform/core/context';

/** The row of `password_failures` that a sign-in leaves for its desk. A wrong password never makes one. */
export const deskRowKey = (deskKey: string): string => `desk:${hashOf(deskKey)}`;

/** A name for the desk that keeps this key, if staff have signed in there. */
export async function findKnownDesk({ db }: Context, deskKey: string): Promise<string | undefined> {
  const row = db.selectFrom('password_failures').select('key').where('key', '=', deskRowKey(deskKey));
  return (await row.executeTakeFirst())?.key;
}
