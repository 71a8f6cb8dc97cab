import type { KeyKind } from '@contract/api/keys';
import { HOUR_MS, type Instant } from '@contract/dates';
import { CLOCK } from '../../platform/base/actor';
import type { Context } from '../../platform/core/context';
import { transact, type Tx } from '../../platform/core/transaction';
import { randomDigits } from '../../providers/locks/digits';
import { type Lock, type LockCode, LockError, type LockProvider, type Period } from '../../providers/locks/provider';
import type { StoredBooking } from '../bookings/stored';
import { lockNameFor, lockOf } from './doors';
import { makeFailed, makeReady } from './states';
import { type DoorCode, isCurrent, keepDigits, lockCode, prefixOf, updateCode } from './stored';

// Brings a stay's current code onto its lock. Every attempt first looks for what an earlier one may have left there.

/**
 * On a lock with no gateway, a code expires unless it is used within a day of its start. So the start is moved back
 * this far at most.
 */
const MAX_HOURS_BACK = 4;

/** Runs a step on the code as it is now. The stay may have moved or left while the lock was answering. */
export function onCode<Result>(
  ctx: Context,
  id: number,
  step: (tx: Tx, code: DoorCode, booking: StoredBooking) => Promise<Result>,
): Promise<Result> {
  return transact(ctx, CLOCK, async (tx) => {
    const { booking, code } = await lockCode(tx, id);
    return step(tx, code, booking);
  });
}

export function lockProvider({ providers }: Context): LockProvider {
  if (!providers.locks) throw new LockError('account', 'The locks are no longer set up');
  return providers.locks;
}

const kindOf = ({ hasGateway }: Lock): KeyKind => (hasGateway ? 'gateway' : 'offline');

/**
 * Finds a period that this lock has not had. One period always gives the same code, which the room's last guest would
 * know.
 */
async function unusedPeriod(tx: Tx, code: DoorCode, lock: Lock): Promise<Period> {
  await tx.lock(`lock:${lock.id}`);
  const end = Math.ceil(code.due_at / HOUR_MS) * HOUR_MS;
  const start = Math.min(tx.now() - (tx.now() % HOUR_MS), end - HOUR_MS);
  const used = await tx.db
    .selectFrom('door_codes')
    .select(['starts_at', 'ends_at'])
    .where('lock_id', '=', lock.id)
    .where('ends_at', '>=', end)
    .where('id', '!=', code.id)
    .execute();
  for (let tried = 0; ; tried += 1) {
    const startsAt = start - (tried % MAX_HOURS_BACK) * HOUR_MS;
    const endsAt = end + Math.floor(tried / MAX_HOURS_BACK) * HOUR_MS;
    if (!used.some(({ starts_at, ends_at }) => starts_at === startsAt && ends_at === endsAt))
      return { startsAt, endsAt };
  }
}

/** Codes that were made for the stay after the backup that has been restored. */
async function retireStrays(
  ctx: Context,
  { id }: DoorCode,
  lock: Lock,
  door: string,
  strays: LockCode[],
): Promise<void> {
  for (const { name } of strays) {
    await onCode(ctx, id, async (tx, code) => {
      const { stay_id, due_at, starts_at } = code;
      const row = await tx.db
        .insertInto('door_codes')
        .values({
          stay_id,
          door,
          name,
          status: 'retired',
          kind: kindOf(lock),
          lock_id: lock.id,
          due_at,
          starts_at,
          ends_at: due_at,
          created_at: tx.now(),
        })
        .returning('id')
        .executeTakeFirstOrThrow();
      await updateCode(tx, { ...code, ...row }, { is_replaced: 1, ready_at: tx.now() });
    });
  }
}

function finish(
  ctx: Context,
  id: number,
  digits: string,
  facts: { name: string; ends_at: Instant },
  isNew: boolean,
): Promise<void> {
  return onCode(ctx, id, async (tx, code, booking) => {
    await updateCode(tx, code, { ...facts, asked_at: null, problem: null });
    if (!isCurrent(code)) return;
    await keepDigits(tx, id, digits);
    await makeReady(tx, booking, code, isNew || code.ready_at === null);
  });
}

async function create(ctx: Context, { id, name }: DoorCode, lock: Lock): Promise<void> {
  const asked = await onCode(ctx, id, async (tx, code) => {
    if (!isCurrent(code)) return null;
    const period = lock.hasGateway
      ? { startsAt: code.starts_at, endsAt: code.due_at }
      : await unusedPeriod(tx, code, lock);
    // The same digits at every attempt, so that a request which arrives late cannot add a second code.
    const digits = lock.hasGateway ? (code.digits ?? randomDigits()) : null;
    await keepDigits(tx, id, digits);

    await updateCode(tx, code, {
      kind: kindOf(lock),
      lock_id: lock.id,
      starts_at: period.startsAt,
      ends_at: period.endsAt,
      asked_at: tx.now(),
    });
    return { period, digits };
  });
  if (!asked) return;
  const { period, digits } = asked;
  if (digits !== null) await lockProvider(ctx).add(lock.id, name, digits, period);
  await finish(
    ctx,
    id,
    digits ?? (await lockProvider(ctx).generate(lock.id, name, period)),
    { name, ends_at: period.endsAt },
    true,
  );
}

async function adopt(ctx: Context, code: DoorCode, lock: Lock, found: LockCode): Promise<void> {
  const isOther = found.name !== code.name;
  // From here on, retiring the code takes it off the lock.
  await onCode(ctx, code.id, async (tx, latest) => {
    const status = latest.status === 'ended' ? 'retired' : latest.status;
    await updateCode(tx, latest, {
      status,
      name: found.name,
      kind: isOther ? kindOf(lock) : latest.kind,
      lock_id: lock.id,
    });
  });
  // Change the code on the lock only if it may differ. That needs the gateway, which may be offline.
  const mayDiffer = isOther || code.status === 'ready' || code.ends_at !== code.due_at || code.problem === 'exists';
  if (lock.hasGateway && mayDiffer)
    await lockProvider(ctx).change(lock.id, found.id, { startsAt: code.starts_at, endsAt: code.due_at });
  await finish(
    ctx,
    code.id,
    found.digits,
    { name: found.name, ends_at: lock.hasGateway ? code.due_at : code.ends_at },
    isOther,
  );
}

/** The stay's codes on a lock, but for those that belong to its other rows. */
async function unaccountedOn(ctx: Context, lock: Lock, code: DoorCode, all: readonly DoorCode[]): Promise<LockCode[]> {
  const found = await lockProvider(ctx).codes(lock.id, prefixOf(code.name));
  return found.filter(({ name }) => !all.some((other) => other.id !== code.id && other.name === name));
}

/** `all` are the stay's codes, past ones too. */
export async function issue(ctx: Context, code: DoorCode, all: readonly DoorCode[]): Promise<void> {
  const locks = await lockProvider(ctx).locks([lockNameFor(ctx.hotel, code.door)]);
  const lock = locks.find(({ id }) => id === code.lock_id) ?? lockOf(ctx.hotel, code.door, locks);
  if (!lock) throw new LockError('no_lock', `No lock is named after the door ${code.door}`);

  const found = await unaccountedOn(ctx, lock, code, all);
  const own = found.find(({ name }) => name === code.name) ?? found[0];
  await retireStrays(
    ctx,
    code,
    lock,
    code.door,
    found.filter(({ name }) => name !== own?.name),
  );
  if (own) return adopt(ctx, code, lock, own);

  if (code.ready_at === null) return create(ctx, code, lock);
  // Staff have deleted it, or its guests left after the backup. A new one might let them into someone else's room.
  await onCode(ctx, code.id, async (tx, latest, booking) => {
    await updateCode(tx, latest, { is_lost: 1 });
    if (isCurrent(latest)) await makeFailed(tx, booking, latest, 'lost');
  });
}

/**
 * Once staff have dealt with a lost code, retires the stay's stray codes on other locks: its guests may have been given
 * one meanwhile.
 */
export async function clearUpLost(ctx: Context, code: DoorCode, all: readonly DoorCode[]): Promise<void> {
  const locks = await lockProvider(ctx).locks([]);
  const current = all.find(isCurrent);
  const theirs = current && lockOf(ctx.hotel, current.door, locks);
  for (const lock of locks.filter((each) => each !== theirs))
    await retireStrays(ctx, code, lock, lock.name, await unaccountedOn(ctx, lock, code, all));
  await onCode(ctx, code.id, (tx, latest) => updateCode(tx, latest, { status: 'ended', problem: null }));
}
