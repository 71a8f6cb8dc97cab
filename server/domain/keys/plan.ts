import { randomBytes } from 'node:crypto';
import { DAY_MS, HOUR_MS, type Instant, instantAt, MINUTE_MS } from '@contract/dates';
import { CLOCK } from '../../platform/base/actor';
import { clockDoubt } from '../../platform/core/clock-watch';
import type { Context } from '../../platform/core/context';
import { transact, type Tx } from '../../platform/core/transaction';
import { groupBy } from '../../platform/db/batches';
import { lockBooking, type RoomStay, type StoredBooking } from '../bookings/stored';
import { opensByCode } from './codes';
import { openerOf } from './doors';
import { askLocks, makeFailed, makePending, makeReady, retire } from './states';
import { type DoorCode, isCurrent, loadCodes, updateCode } from './stored';

// Compares the codes that a booking's rooms have with those that they should have. It can be run at any time.

/** A lock's own clock may be a little behind. */
const EARLY_MS = 10 * MINUTE_MS;

/** A code that is given after check-out time lasts an hour. */
function dueOf({ hotel }: Context, { finish, check_out }: RoomStay, givenAt: Instant): Instant {
  const checkOut = instantAt(finish, check_out, hotel.timezone);
  return checkOut > givenAt ? checkOut : givenAt + HOUR_MS;
}

function fits(ctx: Context, stay: RoomStay, code: DoorCode): boolean {
  if (stay.status !== 'checked_in' || stay.door !== code.door) return false;
  if (openerOf(ctx.hotel, code.door) !== (code.kind === 'box' ? 'box' : 'lock')) return false;
  return code.kind !== 'offline' || code.ends_at >= dueOf(ctx, stay, code.created_at);
}

async function tend(tx: Tx, booking: StoredBooking, stay: RoomStay, code: DoorCode): Promise<void> {
  const due_at = dueOf(tx, stay, code.created_at);
  if (due_at !== code.due_at) await updateCode(tx, code, { due_at });
  if (code.kind === 'box') {
    if (code.digits === null) await makeFailed(tx, booking, code, 'no_box_code');
    else if (code.status !== 'ready') await makeReady(tx, booking, code, true);
  } else if (code.status === 'ready' && code.digits === null) await makePending(tx, code);
  else if (due_at !== code.due_at && code.kind !== 'offline') await askLocks(tx, stay.id);
}

/** The stay must have no current code. */
export async function beginCode(tx: Tx, booking: StoredBooking, stay: RoomStay, door: string): Promise<void> {
  const due_at = dueOf(tx, stay, tx.now());
  const row = await tx.db
    .insertInto('door_codes')
    .values({
      stay_id: stay.id,
      door,
      name: `Foyer ${booking.number}-${stay.id} ${randomBytes(3).toString('hex')}`,
      status: 'pending',
      kind: openerOf(tx.hotel, door) === 'box' ? 'box' : null,
      due_at,
      starts_at: tx.now() - (tx.now() % MINUTE_MS) - EARLY_MS,
      ends_at: due_at,
      created_at: tx.now(),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  for (const code of await loadCodes(tx, row))
    await (code.kind === 'box' ? tend(tx, booking, stay, code) : makePending(tx, code));
}

async function planStay(tx: Tx, booking: StoredBooking, stay: RoomStay, codes: DoorCode[]): Promise<void> {
  const current = codes.find(isCurrent);
  if (current && fits(tx, stay, current)) return tend(tx, booking, stay, current);
  if (current) await retire(tx, current);

  // Guests who were already checked in when they were imported have their keys, and get no code.
  const isOurs = stay.checked_in_at !== null || codes.length > 0;
  if (stay.status !== 'checked_in' || stay.door === null || !isOurs || !opensByCode(tx, stay.door)) return;
  // After an undo, a code that could not be revoked serves again rather than standing beside a new one.
  const earlier = codes.find(
    (code) =>
      code.status === 'retired' &&
      code.kind !== 'gateway' &&
      !code.is_replaced &&
      !code.is_lost &&
      fits(tx, stay, code),
  );
  if (!earlier) return beginCode(tx, booking, stay, stay.door);
  if (earlier.digits !== null) await makeReady(tx, booking, earlier, true);
  await tend(tx, booking, stay, { ...earlier, status: 'ready' });
}

export async function planKeys(tx: Tx, bookingId: number): Promise<void> {
  const booking = await lockBooking(tx, bookingId);
  const byStay = groupBy(await loadCodes(tx, { bookingId }), ({ stay_id }) => stay_id);
  for (const stay of booking.stays) await planStay(tx, booking, stay, byStay.get(stay.id) ?? []);
}

/** Checks every stay's codes, since a restore or an edit of the hotel file raises no event. */
export async function planAllKeys(ctx: Context): Promise<void> {
  const live = await loadCodes(ctx, { isLive: true });
  const inHouse = ctx.hotel.locks
    ? await ctx.db.selectFrom('bookings').select('id as booking_id').where('status', '=', 'checked_in').execute()
    : [];
  for (const id of new Set([...live.filter(isCurrent), ...inHouse].map(({ booking_id }) => booking_id)))
    await transact(ctx, CLOCK, (tx) => planKeys(tx, id));

  if (await clockDoubt(ctx)) return;
  // A lock that has been away for this long is not asked any more: the code has run out by itself.
  const over = live.filter(
    ({ status, kind, ends_at }) => status === 'retired' && kind !== 'box' && ends_at < ctx.now() - DAY_MS,
  );
  for (const code of over) await transact(ctx, CLOCK, (tx) => updateCode(tx, code, { status: 'ended' }));
}
