import { MINUTE_MS } from '@contract/dates';
import { METHOD_NAMES } from '@contract/ledger';
import { CHANNEL } from '../../platform/base/actor';
import type { Context } from '../../platform/core/context';
import { transact, type Tx } from '../../platform/core/transaction';
import { orNone } from '../../platform/db/batches';
import { PmsError, type PmsStay } from '../../providers/pms/provider';
import { lockBooking, type StoredBooking } from '../bookings/stored';
import { sendDocuments } from './documents';
import { withLease } from './lease';
import { liveStays, seenStays, updateSeen } from './pairs';
import { readAgain } from './queue';
import { readBooking } from './reading';
import { readRoomMatches } from './rooms';
import { priceOfStay } from './sale';
import { isDown, type Link, linkedRowOf, readLink } from './state';
import type { HandCause, LinkedBooking, LinkedStay, Write } from './tables';
import { settleTheirShare } from './their-money';
import { closeWrites, updateWrite, whyByHand } from './writes';

// Each write begins with a reading, which closes it if an earlier try got through. So none is made twice.

/** One guest leaves before the next comes in, so writes keep their order. One that is stuck holds up others this long. */
const ORDER_MATTERS_MS = 5 * MINUTE_MS;
const MAX_TRIES = 10;

/** Changes a write as it stands now. Undefined, with nothing done, if it waits no longer. */
function ifWaiting<Result>(
  ctx: Context,
  { id, booking_id }: Write,
  change: (tx: Tx, write: Write, booking: StoredBooking) => Promise<Result>,
): Promise<Result | undefined> {
  return transact(ctx, CHANNEL, async (tx) => {
    const booking = await lockBooking(tx, booking_id);
    const write = await tx.db
      .selectFrom('link_writes')
      .selectAll()
      .where('id', '=', id)
      .where('status', '=', 'waiting')
      .executeTakeFirst();
    return write && change(tx, write, booking);
  });
}

async function leaveToStaff(
  ctx: Context,
  write: Write,
  cause: HandCause,
  refusal: string | null = null,
): Promise<void> {
  await ifWaiting(ctx, write, (tx, { kind, tries }) =>
    updateWrite(tx, write, { status: 'by_hand', cause: kind === 'payment' && tries > 0 ? 'unsure' : cause, refusal }),
  );
}

async function seenOf(ctx: Context, { booking_id, stay_id }: Write): Promise<LinkedStay> {
  return (await seenStays(ctx, booking_id)).find((seen) => seen.stay_id === stay_id) as LinkedStay;
}

/** What a write needs to be sent, once it is known that it can be. */
interface Call {
  send: () => Promise<HandCause | void>;
  roomId?: string;
  methodId?: string;
}

async function paymentCall({ pms }: Link, number: string, write: Write, theirs: PmsStay): Promise<Call | HandCause> {
  const { amount, method, happened_at: at } = write;
  if (theirs.due === null) return 'unread';
  if (amount > theirs.due) return 'not_due';
  const methodId = write.method_id ?? (method && (await pms.paymentMethod(number, theirs, method)));
  if (!method || !methodId) return 'method';
  return {
    methodId,
    send: () => pms.pay(number, theirs, { at, methodId, amount, comment: `Foyer: ${METHOD_NAMES[method].ru}` }),
  };
}

async function callFor(
  ctx: Context,
  link: Link,
  number: string,
  write: Write,
  theirs: PmsStay,
): Promise<Call | HandCause> {
  const { pms } = link;
  if (write.kind === 'payment') return paymentCall(link, number, write, theirs);
  if (write.kind === 'check_in') return { send: () => pms.checkIn(number, theirs, write.happened_at) };
  if (write.kind === 'check_out') return { send: () => pms.checkOut(number, theirs, write.happened_at) };
  if (write.kind === 'document')
    return { send: async () => ((await sendDocuments(ctx, link, write.stay_id ?? 0, theirs)) ? undefined : 'guest') };
  const roomId = (await readRoomMatches(ctx, link)).roomOf(write.door);
  return roomId === undefined ? 'room' : { roomId, send: () => pms.setRoom(number, theirs, roomId) };
}

/** Records the attempt before it is made, so that after a crash it is known that the write may have gone through. */
async function beginTry(tx: Tx, write: Write, booking: StoredBooking, { methodId }: Call): Promise<true> {
  const { stay_id, their_due } = await seenOf(tx, write);
  const fixed =
    write.tries === 0 && methodId !== undefined
      ? { method_id: methodId, paid_before: priceOfStay(booking, stay_id) - their_due }
      : {};
  await updateWrite(tx, write, { ...fixed, tries: write.tries + 1 });
  return true;
}

async function noteSent(
  tx: Tx,
  write: Write,
  booking: StoredBooking,
  row: LinkedBooking,
  { roomId }: Call,
): Promise<void> {
  const { kind, amount, door } = write;
  const seen = await seenOf(tx, write);
  await closeWrites(tx, [write], 'sent');
  if (kind === 'door' && door === seen.our_door) await updateSeen(tx, seen, { their_room: roomId });
  if (kind === 'check_in') await updateSeen(tx, seen, { their_status: 'checked_in' });
  if (kind === 'check_out') await updateSeen(tx, seen, { their_status: 'checked_out' });
  if (kind === 'payment') {
    await updateSeen(tx, seen, { their_due: Math.max(0, seen.their_due - amount) });
    await settleTheirShare(tx, booking);
  }
  // It also drops any reading that began before the write.
  await readAgain(tx, [row.id]);
}

async function makeCall(ctx: Context, link: Link, row: LinkedBooking, write: Write, theirs: PmsStay): Promise<void> {
  const call = write.tries >= MAX_TRIES ? 'unsure' : await callFor(ctx, link, row.number, write, theirs);
  if (typeof call === 'string') return leaveToStaff(ctx, write, call);
  if (!(await ifWaiting(ctx, write, (tx, current, booking) => beginTry(tx, current, booking, call)))) return;
  const cause = await call.send().catch(async (error: unknown) => {
    if (error instanceof PmsError && error.problem !== 'away')
      await ifWaiting(ctx, write, (tx, { tries }) => updateWrite(tx, write, { tries: tries - 1 }));
    throw error;
  });
  if (cause) await leaveToStaff(ctx, write, cause);
  else await ifWaiting(ctx, write, (tx, current, booking) => noteSent(tx, current, booking, row, call));
}

/** False if it is to be tried again later. */
async function send(ctx: Context, link: Link, { id }: Write, row: LinkedBooking): Promise<boolean> {
  const { theirs, failure } = await readBooking(ctx, link, row.id, 'soon');
  const write = await ctx.db.selectFrom('link_writes').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
  if (write.status !== 'waiting') return true;
  try {
    if (failure) throw new PmsError(failure);
    const { their_id } = await seenOf(ctx, write);
    const stay = liveStays(theirs).find((each) => each.id === their_id);
    if (write.kind === 'payment' && !(await linkedRowOf(ctx, write.booking_id))?.is_current)
      await leaveToStaff(ctx, write, 'unread');
    else if (stay) await makeCall(ctx, link, row, write, stay);
    else await leaveToStaff(ctx, write, 'cancelled');
  } catch (error) {
    if (!(error instanceof PmsError)) throw error;
    if (['away', 'limit', 'keys'].includes(error.problem)) return false;
    if (failure) await leaveToStaff(ctx, write, 'unread');
    else await leaveToStaff(ctx, write, 'refused', error.problem === 'refused' ? error.message : null);
  }
  return true;
}

/** A write that is in doubt goes first: nothing else may move the balance by which it is recognised. */
function nextWrite({ db }: Context, skippedBookings: readonly number[]): Promise<Write | undefined> {
  return db
    .selectFrom('link_writes')
    .selectAll()
    .where('status', '=', 'waiting')
    .where('booking_id', 'not in', orNone(skippedBookings))
    .orderBy('tries', 'desc')
    .orderBy('id')
    .limit(1)
    .executeTakeFirst();
}

/** Sends what waits, for as long as the system takes it. */
export async function sendWaiting(ctx: Context, waits = false): Promise<void> {
  if (!(await nextWrite(ctx, []))) return;
  await withLease(ctx, 'write', waits, async (renew) => {
    const skipped: number[] = [];
    while (await renew()) {
      const write = await nextWrite(ctx, skipped);
      if (!write) return;
      const [link, row, cause] = [
        await readLink(ctx),
        await linkedRowOf(ctx, write.booking_id),
        await whyByHand(ctx, write.booking_id),
      ];
      if (!link || !row || cause) await leaveToStaff(ctx, write, cause ?? 'unlinked');
      else if (isDown(link)) return;
      else if (!(await send(ctx, link, write, row))) {
        const { failures = 0 } = (await linkedRowOf(ctx, write.booking_id)) ?? {};
        const isStuck = failures > 1 && ctx.now() - write.happened_at > ORDER_MATTERS_MS;
        if (!isStuck) return;
        skipped.push(write.booking_id);
      }
    }
  });
}
