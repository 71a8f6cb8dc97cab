import type { Generated } from 'kysely';
import type { Instant } from '@contract/dates';
import type { Basics } from '../../platform/core/context';
import { randomDigits } from './digits';
import type { LockProvider } from './provider';

declare module '../../platform/db/tables' {
  interface Tables {
    sandbox_lock_codes: {
      id: Generated<number>;
      lock_id: string;
      name: string;
      digits: string;
      starts_at: Instant;
      ends_at: Instant;
    };
  }
}

/** Every door has a lock with a gateway, whose codes are rows of a table. */
export function sandboxLocks({ db }: Basics): LockProvider {
  const add: LockProvider['add'] = async (lock_id, name, digits, { startsAt, endsAt }) => {
    await db
      .insertInto('sandbox_lock_codes')
      .values({ lock_id, name, digits, starts_at: startsAt, ends_at: endsAt })
      .execute();
  };
  return {
    locks: (expected) =>
      Promise.resolve([...new Set(expected)].map((name) => ({ id: name, name, hasGateway: true, battery: null }))),
    async codes(lockId, prefix) {
      const codes = await db.selectFrom('sandbox_lock_codes').selectAll().where('lock_id', '=', lockId).execute();
      return codes
        .filter(({ name }) => name.startsWith(prefix))
        .map(({ id, name, digits }) => ({ id: String(id), name, digits }));
    },
    async generate(lockId, name, period) {
      const digits = randomDigits();
      await add(lockId, name, digits, period);
      return digits;
    },
    add,
    async change(_lockId, codeId, { startsAt, endsAt }) {
      await db
        .updateTable('sandbox_lock_codes')
        .set({ starts_at: startsAt, ends_at: endsAt })
        .where('id', '=', Number(codeId))
        .execute();
    },
    async remove(_lockId, codeId) {
      await db.deleteFrom('sandbox_lock_codes').where('id', '=', Number(codeId)).execute();
    },
  };
}
