import type { Db } from './tables';

// Single values that need no table of their own.

export async function readMeta(db: Db, key: string): Promise<string | undefined> {
  return (await db.selectFrom('meta').select('value').where('key', '=', key).executeTakeFirst())?.value;
}

export async function writeMeta(db: Db, key: string, value: string): Promise<void> {
  await db
    .insertInto('meta')
    .values({ key, value })
    .onConflict((row) => row.column('key').doUpdateSet({ value }))
    .execute();
}

/** The first value stays, whichever process wrote it. */
export async function writeMetaOnce(db: Db, key: string, value: string): Promise<void> {
  await db
    .insertInto('meta')
    .values({ key, value })
    .onConflict((row) => row.doNothing())
    .execute();
}

/** Removes a value and returns it. Of two transactions, only one gets it. */
export async function takeMeta(db: Db, key: string): Promise<string | undefined> {
  return (await db.deleteFrom('meta').where('key', '=', key).returning('value').executeTakeFirst())?.value;
}
