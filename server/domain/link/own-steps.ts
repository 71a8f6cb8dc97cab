import type { BookingStatus } from '@contract/api/bookings';
import type { WriteKind } from '@contract/api/link';
import type { Tx } from '../../platform/core/transaction';
import { hasArrived } from '../bookings/status';
import { loadBooking, type RoomStay, stayWithId } from '../bookings/stored';
import { registrationOf } from '../register/registrations';
import { seenStays, updateSeen } from './pairs';
import { readAgain } from './queue';
import { readRoomMatches } from './rooms';
import { linkedRowOf, linkOf } from './state';
import type { LinkedBooking, LinkedStay } from './tables';
import {
  addWrite,
  closeWrites,
  DOOR_KINDS,
  isOpen,
  isUnsent,
  openWrites,
  SENDABLE,
  whyByHand,
  writesOf,
} from './writes';

// What guests and staff do here to a linked booking's rooms, as writes for the system.

const OPPOSITES: Partial<Record<WriteKind, WriteKind[]>> = {
  check_in: ['undo_check_in'],
  check_out: ['undo_check_out'],
  early_departure: ['undo_check_out'],
  undo_check_in: ['check_in', 'cancelled_in_house'],
  undo_check_out: ['check_out', 'early_departure'],
};

function stepsBetween(
  from: BookingStatus,
  { status, left_on, finish, checked_in_at, checked_out_at }: RoomStay,
): [WriteKind, number | null][] {
  const leaving: [WriteKind, number | null] = [
    left_on !== null && left_on < finish ? 'early_departure' : 'check_out',
    checked_out_at,
  ];
  if (from === status) return [];
  if (from === 'checked_out') return [['undo_check_out', null]];
  if (from === 'checked_in') return [status === 'checked_out' ? leaving : ['undo_check_in', null]];
  if (status === 'checked_out') return [['check_in', checked_in_at], leaving];
  return status === 'checked_in' ? [['check_in', checked_in_at]] : [];
}

const UNDONE_STATUSES: Partial<Record<WriteKind, BookingStatus>> = {
  undo_check_in: 'checked_in',
  undo_check_out: 'checked_out',
};

/** A step and its undoing cancel out, if the system knows of neither. */
async function noteStep(
  tx: Tx,
  { stay_id, booking_id, their_status }: LinkedStay,
  kind: WriteKind,
  at: number | null,
): Promise<void> {
  const undone = (await openWrites(tx, booking_id, stay_id)).filter((write) => OPPOSITES[kind]?.includes(write.kind));
  await closeWrites(tx, undone, 'dropped');
  // Staff may have undone the step there already. Only a call can find that out, so one is made anyway.
  const isCall = SENDABLE.includes(kind) && !(await whyByHand(tx, booking_id));
  const cancelsOut = undone.length > 0 && undone.every(isUnsent) && their_status !== UNDONE_STATUSES[kind];
  if (isCall || !cancelsOut) await addWrite(tx, { booking_id, stay_id, kind, happened_at: at ?? tx.now() });
}

async function noteDoor(
  tx: Tx,
  row: LinkedBooking,
  seen: LinkedStay,
  { id: stay_id, booking_id, door }: RoomStay,
): Promise<void> {
  const writes = (await writesOf(tx, booking_id)).filter(
    (write) => write.stay_id === stay_id && DOOR_KINDS.includes(write.kind),
  );
  const outdated = writes.filter(isOpen);
  await closeWrites(tx, outdated, 'dropped');
  const link = await linkOf(tx, row);
  const theirDoor =
    link?.state.access === 'full'
      ? seen.their_room && ((await readRoomMatches(tx, link)).doorOf(seen.their_room)?.door ?? '')
      : (writes.findLast(({ status }) => status === 'done')?.door ?? null);
  if (door !== theirDoor || !outdated.every(isUnsent))
    await addWrite(tx, { booking_id, stay_id, door, kind: door === null ? 'door_removed' : 'door' });
}

/** Whatever differs from how each stay was last seen has been done here since. */
export async function noteOwnSteps(tx: Tx, bookingId: number): Promise<void> {
  const row = await linkedRowOf(tx, bookingId);
  if (!row) return;
  const { stays } = await loadBooking(tx, bookingId);
  for (const seen of await seenStays(tx, bookingId)) {
    const stay = stays.find(({ id }) => id === seen.stay_id);
    if (!stay || (stay.status === seen.our_status && stay.door === seen.our_door)) continue;
    if (stay.door !== seen.our_door) await noteDoor(tx, row, seen, stay);
    for (const [kind, at] of stepsBetween(seen.our_status, stay)) await noteStep(tx, seen, kind, at);
    await updateSeen(tx, seen, { our_status: stay.status, our_door: stay.door });
    // A step or a cancellation made there may have waited for this one.
    await readAgain(tx, [row.id]);
  }
}

/** A room's documents are sent once its guests are in, and again after a correction. */
export async function noteDocuments(tx: Tx, booking_id: number, stay_id: number): Promise<void> {
  const row = await linkedRowOf(tx, booking_id);
  if (!row || row.is_erased) return;
  const stay = stayWithId(await loadBooking(tx, booking_id), stay_id);
  const registration = await registrationOf(tx, stay_id);
  if (
    !stay ||
    !hasArrived(stay) ||
    !registration?.people.length ||
    !(registration.signed_at ?? registration.confirmed_at)
  )
    return;
  const earlier = (await writesOf(tx, booking_id)).filter(
    (write) => write.stay_id === stay_id && write.kind === 'document',
  );
  if (earlier.at(-1)?.entry_id === registration.revision) return;
  await closeWrites(tx, earlier.filter(isOpen), 'dropped');
  await addWrite(tx, { booking_id, stay_id, kind: 'document', entry_id: registration.revision });
}
