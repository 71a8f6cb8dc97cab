import { DAY_MS, MINUTE_MS, SECOND_MS } from '@contract/dates';
import type { Language, Text } from '@contract/language';
import { Refusal } from '../../platform/base/refusal';
import { hashOf } from '../../platform/base/secrets';
import type { Context } from '../../platform/core/context';
import { transact, type Tx } from '../../platform/core/transaction';
import { fromJson } from '../../platform/db/tables';
import { addressOrigin, type Caller, originOf } from '../../platform/http/caller';
import { deskRowKey } from './known-desks';
import { isRightPassword } from './passwords';
import { startSession } from './sessions';
import { findStaff } from './staff';
import type { User } from './tables';
import { adoptLanguage } from './users';
import { latestPlausible, limitOf, spendAllowance } from '../limits/allowances';
import { mustWait, wrongCredentials } from './refusals';

const FREE_FAILURES = 5;
const FIRST_PAUSE_MS = 30 * SECOND_MS;
const LONGEST_PAUSE_MS = 15 * MINUTE_MS;
export const FAILURE_MEMORY_MS = 30 * DAY_MS;
/** Checking a password is costly on purpose, so one address gets only so many, whatever logins it tries. */
const CHECKS_PER_MINUTE = 30;

function pauseAfter(failures: number): number {
  return failures < FREE_FAILURES ? 0 : Math.min(FIRST_PAUSE_MS * 2 ** (failures - FREE_FAILURES), LONGEST_PAUSE_MS);
}

function setFailures(ctx: Context, key: string, login: string, failures: number): Promise<unknown> {
  const count = { failures, tried_at: ctx.now() };
  return ctx.db
    .insertInto('password_failures')
    .values({ key, login_hash: hashOf(login), ...count })
    .onConflict((row) => row.column('key').doUpdateSet(count))
    .execute();
}

/** Where a password is typed: at a desk that keeps a key, or on the lock screen of a session. */
type Desk = { key?: string } | { sessionId: number };

const keyAt = (login: string, place: string): string => hashOf(`${login}\n${place}`);

/**
 * The key of a login's shared failure count. The login is hashed, so that a crafted one cannot match a desk's or an
 * address's key.
 */
const sharedKeyOf = (login: string): string => `anywhere:${hashOf(login)}`;

/** The key of the desk's own count, if this login has proved itself there. */
async function knownDesk(ctx: Context, login: string, desk: Desk): Promise<string | undefined> {
  if ('sessionId' in desk) return keyAt(login, `session:${desk.sessionId}`);
  if (!desk.key) return undefined;
  const known = ctx.db
    .selectFrom('password_failures')
    .select('key')
    .where('key', '=', keyAt(login, `desk:${desk.key}`));
  return (await known.executeTakeFirst())?.key;
}

/**
 * Counts the attempt as failed before it is checked, so that guesses sent at once are slowed too. It goes on the first
 * of `keys` that has a count, or else on the last.
 */
async function countAttempt(tx: Tx, login: string, keys: string[]): Promise<string> {
  await tx.lock(`password:${hashOf(login)}`);
  const counts = await tx.db.selectFrom('password_failures').selectAll().where('key', 'in', keys).execute();
  const [count = { key: keys.at(-1) ?? '', failures: 0, tried_at: 0 }] = counts.sort(
    (a, b) => keys.indexOf(a.key) - keys.indexOf(b.key),
  );
  const pauseMs = count.tried_at > latestPlausible(tx) ? 0 : pauseAfter(count.failures);
  if (pauseMs > 0 && count.tried_at + pauseMs > tx.now()) {
    const why = { ru: 'Слишком много неверных паролей', en: 'Too many wrong passwords' };
    throw mustWait(tx, 'rate_limited', why, count.tried_at + pauseMs);
  }
  await setFailures(tx, count.key, login, count.failures + 1);
  return count.key;
}

/**
 * An unknown login, a disabled one and a wrong password all get the same answer. A desk or an address where the login
 * has signed in before keeps a count of its own, so a stranger's guesses cannot lock it out.
 */
export async function checkPassword(
  ctx: Context,
  caller: Caller,
  { login, password, desk }: { login: string; password: string; desk: Desk },
  mistake?: Text,
): Promise<User> {
  if (caller.atKiosk) {
    const text = {
      ru: 'На киоске входят только гости, по номеру телефона',
      en: 'Only guests sign in at a kiosk, by phone',
    };
    throw new Refusal(403, 'not_at_kiosk', text, 'login');
  }
  const origin = originOf(caller);
  const deskKey = await knownDesk(ctx, login, desk);
  await spendAllowance(ctx, `passwords ${deskKey ?? origin}`, limitOf(ctx, undefined, CHECKS_PER_MINUTE), MINUTE_MS);
  const ownKey = deskKey ?? keyAt(login, addressOrigin(caller.address));
  const keys = deskKey ? [deskKey] : [ownKey, sharedKeyOf(login)];
  const countedKey = await transact(ctx, caller.actor, (tx) => countAttempt(tx, login, keys));
  const user = await findStaff(ctx, login);
  if (!(await isRightPassword(password, user?.password_hash)) || user?.disabled_at !== null)
    throw wrongCredentials(mistake);
  const newDesk = 'key' in desk && desk.key ? [keyAt(login, `desk:${desk.key}`), deskRowKey(desk.key)] : [];
  for (const key of new Set([countedKey, ownKey, ...newDesk])) await setFailures(ctx, key, login, 0);
  return user;
}

export async function signInByPassword(
  ctx: Context,
  caller: Caller,
  { login, password, desk_key }: { login: string; password: string; desk_key?: string },
  language: Language,
): Promise<string> {
  const { id, roles, password_hash } = await checkPassword(ctx, caller, { login, password, desk: { key: desk_key } });
  return transact(ctx, caller.actor, async (tx) => {
    // Writing the row holds off a reset, and notices one that came while the password was being checked.
    const unchanged = await tx.db
      .updateTable('users')
      .set({ password_hash })
      .where('id', '=', id)
      .where('password_hash', '=', password_hash)
      .where('disabled_at', 'is', null)
      .returning('id')
      .executeTakeFirst();
    if (!unchanged) throw wrongCredentials();
    await adoptLanguage(tx, id, language);
    return startSession(tx, id, fromJson(roles)[0] ?? 'reception');
  });
}
