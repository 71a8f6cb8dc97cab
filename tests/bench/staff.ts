import { randomUUID } from 'node:crypto';
import { DAY_MS } from '@contract/dates';
import { HEADERS, type Role } from '@contract/protocol';
import { hashOf } from '../../server/platform/base/secrets';
import { toJson, type Db } from '../../server/platform/db/tables';

const STAFF_TOKEN = randomUUID();
/** They work once `signInStaff` has run on the database. */
export const STAFF_HEADERS = { [HEADERS.account]: STAFF_TOKEN };

export const signInStaff = (db: Db) => addStaff(db, 'bench', 'reception', STAFF_TOKEN);

/** A member of staff who is signed in with `token`. */
export async function addStaff(db: Db, login: string, role: Role, token: string) {
  const user = { login, roles: toJson([role]), created_at: Date.now() };
  const { id } = await db.insertInto('users').values(user).returning('id').executeTakeFirstOrThrow();
  const session = {
    token_hash: hashOf(token),
    user_id: id,
    idle_limit_ms: DAY_MS,
    expires_at: Date.now() + DAY_MS,
  };
  await db
    .insertInto('sessions')
    .values({ ...session, role })
    .execute();
}
