import { type Instant, SECOND_MS } from '@contract/dates';
import { CLOCK } from '../../platform/base/actor';
import type { Context } from '../../platform/core/context';
import { enqueue, type Tasks } from '../../platform/core/outbox';
import { transact, type Tx } from '../../platform/core/transaction';
import { flag } from '../../platform/db/tables';
import { recordAction } from '../../services/audit/record';
import { stayWithId, type StoredBooking } from '../bookings/stored';
import { askDesk, FOR_THE_GUEST, withdrawRequests } from '../register/requests';
import { sendKey } from './messages';
import { type DoorCode, lockCode, updateCode } from './stored';
import type { KeyProblem } from './tables';

// How a code goes from one state to the next. Lock the booking before any command here.

declare module '../../platform/core/outbox' {
  interface Tasks {
    'key.sync': { stayId: number; since: Instant };
    'key.overdue': { codeId: number };
  }
}

/** A little longer than a gateway may take. */
const PATIENCE_MS = 40 * SECOND_MS;

export const askLocks = (tx: Tx, stayId: number): Promise<void> => enqueue(tx, 'key.sync', { stayId, since: tx.now() });

export async function makePending(tx: Tx, code: DoorCode): Promise<void> {
  await updateCode(tx, code, { status: 'pending' });
  await askLocks(tx, code.stay_id);
  await enqueue(tx, 'key.overdue', { codeId: code.id }, tx.now() + PATIENCE_MS);
}

const withdrawRequest = (tx: Tx, { stay_id, booking_id }: DoorCode): Promise<void> =>
  withdrawRequests(tx, { id: stay_id, booking_id }, 'lock');

/** `isNews` is false for a code that its guests have already. */
export async function makeReady(tx: Tx, booking: StoredBooking, code: DoorCode, isNews: boolean): Promise<void> {
  await updateCode(tx, code, { status: 'ready', problem: null, ready_at: code.ready_at ?? tx.now() });
  await withdrawRequest(tx, code);
  if (!isNews) return;
  await recordAction(tx, 'key.issued', { door: code.door }, { bookingId: booking.id });
  await sendKey(tx, booking, code);
}

/** Reception is called once, however many attempts follow. */
export async function makeFailed(tx: Tx, booking: StoredBooking, code: DoorCode, problem: KeyProblem): Promise<void> {
  if (code.status === 'failed' && code.problem === problem) return;
  await updateCode(tx, code, { status: 'failed', problem });
  const stay = stayWithId(booking, code.stay_id);
  if (stay && code.status !== 'failed') await askDesk(tx, stay, 'lock', FOR_THE_GUEST);
}

export async function retire(tx: Tx, code: DoorCode, { isReplaced = false } = {}): Promise<void> {
  const mayOpen = code.kind === 'gateway' || code.ready_at !== null;
  await updateCode(tx, code, { status: mayOpen ? 'retired' : 'ended', problem: null, is_replaced: flag(isReplaced) });
  await withdrawRequest(tx, code);
  if (code.kind === 'gateway' || code.is_lost) await askLocks(tx, code.stay_id);
}

export async function failIfOverdue(ctx: Context, { codeId }: Tasks['key.overdue']): Promise<void> {
  await transact(ctx, CLOCK, async (tx) => {
    const { booking, code } = await lockCode(tx, codeId);
    if (code.status === 'pending') await makeFailed(tx, booking, code, code.problem ?? 'no_answer');
  });
}
