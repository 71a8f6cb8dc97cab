import { MINUTE_MS, SECOND_MS } from '@contract/dates';
import type { Context } from '../../platform/core/context';
import { TASK_LEASE_MS, type Tasks } from '../../platform/core/outbox';
import { LockError } from '../../providers/locks/provider';
import { recordAction } from '../../services/audit/record';
import { clearUpLost, issue, lockProvider, onCode } from './issue';
import { makeFailed } from './states';
import { type DoorCode, isCurrent, keepDigits, loadCodes, prefixOf, updateCode } from './stored';
import type { KeyProblem } from './tables';

// The outbox's task that makes the locks match the codes which `plan.ts` has stored.

const FIRST_PAUSE_MS = 2 * SECOND_MS;
/** A guest may be standing at the door, so the pauses stay far shorter than the outbox's own. */
const LONGEST_PAUSE_MS = 5 * MINUTE_MS;
/** A request that got no answer may still reach the lock for this long. */
const IN_FLIGHT_MS = 2 * MINUTE_MS;
/** These pass within seconds, and are no reason to call reception. */
const PASSING: KeyProblem[] = ['busy', 'exists'];

function needsLock(code: DoorCode): boolean {
  if (code.is_lost) return code.status === 'retired';
  if (code.status === 'retired') return code.kind === 'gateway';
  if (!isCurrent(code) || code.kind === 'box') return false;
  return (
    code.status !== 'ready' || (code.kind === 'gateway' && (code.ends_at !== code.due_at || code.problem !== null))
  );
}

async function revoke(ctx: Context, { id, name, lock_id, asked_at }: DoorCode): Promise<void> {
  const provider = lockProvider(ctx);
  const found = (await provider.codes(lock_id ?? '', prefixOf(name))).filter((each) => each.name === name);
  if (found.length === 0 && asked_at !== null && ctx.now() - asked_at < IN_FLIGHT_MS)
    throw new LockError('no_answer', 'The code may yet reach the lock');
  for (const each of found) await provider.remove(lock_id ?? '', each.id);
  await onCode(ctx, id, async (tx, code) => {
    await updateCode(tx, code, { status: 'ended', problem: null });
    if (code.ready_at !== null)
      await recordAction(tx, 'key.revoked', { door: code.door }, { bookingId: code.booking_id });
  });
}

function noteProblem(ctx: Context, id: number, problem: KeyProblem): Promise<void> {
  return onCode(ctx, id, async (tx, code, booking) => {
    if (problem === 'exists' && code.ready_at === null) await keepDigits(tx, id, null);
    if (code.status === 'failed' || (code.status === 'pending' && !PASSING.includes(problem)))
      await makeFailed(tx, booking, code, problem);
    else if (code.problem !== problem) await updateCode(tx, code, { problem });
  });
}

async function takeLease({ db, now }: Context, stay_id: number): Promise<boolean> {
  const ends_at = now() + TASK_LEASE_MS;
  const taken = await db
    .insertInto('key_leases')
    .values({ stay_id, ends_at })
    .onConflict((row) => row.column('stay_id').doUpdateSet({ ends_at }).where('key_leases.ends_at', '<=', now()))
    .returning('stay_id')
    .executeTakeFirst();
  return taken !== undefined;
}

/** Tries each thing once, and goes on after a failure: a silent old lock must not keep guests out of their new room. */
async function workThrough(ctx: Context, stayId: number): Promise<boolean> {
  const tried = new Set<string>();
  const errandOf = ({ id, status, due_at }: DoorCode): string => `${id} ${status === 'retired' ? status : due_at}`;
  for (;;) {
    const all = await loadCodes(ctx, { stayId });
    const code = all.find((each) => needsLock(each) && !tried.has(errandOf(each)));
    if (!code) return !all.some(needsLock);
    tried.add(errandOf(code));
    await ctx.db
      .updateTable('key_leases')
      .set({ ends_at: ctx.now() + TASK_LEASE_MS })
      .where('stay_id', '=', stayId)
      .execute();
    try {
      if (code.status !== 'retired') await issue(ctx, code, all);
      else await (code.is_lost ? clearUpLost(ctx, code, all) : revoke(ctx, code));
    } catch (error) {
      if (!(error instanceof LockError)) throw error;
      ctx.log.warn({ door: code.door, reason: error.message }, 'A lock will be asked again');
      await noteProblem(ctx, code.id, error.problem);
    }
  }
}

export async function syncKeys(
  ctx: Context,
  { stayId, since }: Tasks['key.sync'],
): Promise<{ againInMs: number } | void> {
  if (!(await takeLease(ctx, stayId))) return { againInMs: FIRST_PAUSE_MS };
  const isDone = await workThrough(ctx, stayId).finally(() =>
    ctx.db.deleteFrom('key_leases').where('stay_id', '=', stayId).execute(),
  );
  const waitedMs = Math.max(0, ctx.now() - since);
  if (!isDone) return { againInMs: Math.min(FIRST_PAUSE_MS + Math.round(waitedMs / 4), LONGEST_PAUSE_MS) };
}
