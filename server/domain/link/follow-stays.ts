import { nightsOf, wallClock } from '@contract/dates';
import { firstNightOnSale } from '../../hotel/lookup';
import type { Tx } from '../../platform/core/transaction';
import type { PmsStay } from '../../providers/pms/provider';
import { recordAction } from '../../services/audit/record';
import { attachToKnownGuest } from '../bookings/attach';
import {
  behind,
  doorOf,
  type Lodging,
  lodgingAt,
  lodgingsOf,
  nightsAhead,
  replacing,
  withoutDoor,
} from '../bookings/lodging';
import { loadBooking, type RoomStay, stayWithId, type StoredBooking } from '../bookings/stored';
import { takeTransition, updateBooking, updateStay } from '../bookings/write';
import { lockDoors } from '../rooms/door-nights';
import type { Door } from '../rooms/doors';
import { setRoomState } from '../rooms/rooms';
import { living, undoCheckIn } from '../stays/check-in';
import { checkOut, undoCheckOut } from '../stays/check-out';
import { forgetSteps } from '../stays/undos';
import { forceLodgings, tryLodgings } from './lodge';
import { type Pair, updateSeen } from './pairs';
import type { RoomMatches } from './rooms';
import type { BookingProblem, LinkedStay, Write } from './tables';
import { closeWrites, DOOR_KINDS, openWrites, STATUS_KINDS } from './writes';

// Doors, check-ins and check-outs. Either side may change them, and what has changed there since the last reading follows here.

const isDoorOnItsWay = (open: readonly Write[]): boolean =>
  open.some(({ kind, status }) => kind === 'door' && status === 'waiting');

async function stayNow(tx: Tx, seen: LinkedStay): Promise<{ booking: StoredBooking; stay: RoomStay | undefined }> {
  const booking = await loadBooking(tx, seen.booking_id);
  return { booking, stay: stayWithId(booking, seen.stay_id) };
}

async function isLivedIn(tx: Tx, { door }: Door, stayId: number): Promise<boolean> {
  await lockDoors(tx);
  const other = await tx.db
    .selectFrom('room_stays')
    .select('id')
    .where('status', '=', 'checked_in')
    .where('door', '=', door)
    .where('id', '!=', stayId)
    .executeTakeFirst();
  return other !== undefined;
}

/** Guests who came some days ago are taken to have slept behind this door, unless another is known. */
function livingSinceArrival(tx: Tx, lodging: Lodging, door: Door): Lodging {
  const slept = nightsOf(lodging.start, firstNightOnSale(tx)).map((night) => [night, door] as const);
  return living(tx, { ...lodging, status: 'checked_in', plan: new Map([...slept, ...lodging.plan]) }, door);
}

/**
 * Puts a stay behind a door, or behind none. If that door is taken, the stay still gives up its old one: two bookings
 * that have swapped rooms would otherwise wait for each other for good.
 */
async function place(tx: Tx, booking: StoredBooking, stay: RoomStay, door: Door | null): Promise<boolean> {
  const lodgings = await lodgingsOf(tx, booking);
  const lodging = lodgingAt(lodgings, stay.position);
  const isIn = stay.status === 'checked_in';
  const isSame = stay.door === (door?.door ?? null);
  const ahead = nightsAhead(tx, lodging);
  if (isSame ? !door || ahead.every((night) => lodging.plan.has(night)) : !isIn && ahead.length === 0) return true;

  const isPlaced =
    door !== null &&
    !(isIn && (await isLivedIn(tx, door, stay.id))) &&
    (await tryLodgings(
      tx,
      booking,
      replacing(lodgings, [isIn ? livingSinceArrival(tx, lodging, door) : behind(tx, lodging, door)]),
    ));
  if (!isPlaced && (isSame || stay.door === null)) return false;
  if (!isPlaced) {
    const slept = new Map([...lodging.plan].filter(([night]) => !ahead.includes(night)));
    await forceLodgings(
      tx,
      booking,
      replacing(lodgings, [{ ...withoutDoor(lodging), door: null, ...(isIn && { plan: slept }) }]),
    );
  }
  if (isIn && lodging.door && !isSame) await setRoomState(tx, lodging.door, 'dirty');
  await forgetSteps(tx, booking.id, [stay.id]);
  await updateBooking(tx, booking.id);
  const about = { bookingId: booking.id };
  if (isPlaced) await recordAction(tx, 'stay.assigned', { doors: [door.door] }, about);
  else await recordAction(tx, 'stay.unassigned', { doors: [stay.door ?? ''] }, about);
  return isPlaced || door === null;
}

/** The guests are in, whether or not Foyer can give them their door. */
async function letIn(
  tx: Tx,
  before: StoredBooking,
  stay: RoomStay,
  theirs: PmsStay,
  door: Door | undefined,
): Promise<void> {
  const lodgings = await lodgingsOf(tx, before);
  const lodging = lodgingAt(lodgings, stay.position);
  const booking = await takeTransition(tx, before, [stay], 'check_in', {
    checked_in_at: theirs.checkedInAt ?? tx.now(),
  });
  const isPlaced =
    door !== undefined &&
    !(await isLivedIn(tx, door, stay.id)) &&
    (await tryLodgings(tx, booking, replacing(lodgings, [livingSinceArrival(tx, lodging, door)])));
  if (!isPlaced)
    await forceLodgings(tx, booking, replacing(lodgings, [{ ...withoutDoor(lodging), status: 'checked_in' }]));
  await attachToKnownGuest(tx, booking.id);
  await recordAction(tx, 'stay.checked_in', { doors: isPlaced ? [door.door] : ['—'] }, { bookingId: booking.id });
  await tx.emit('stays.checked_in', { bookingId: booking.id, stayIds: [stay.id] });
}

async function letOut(tx: Tx, stay: RoomStay, { checkedOutAt }: PmsStay): Promise<void> {
  await checkOut(tx, stay.booking_id, { positions: [stay.position], allowUnpaid: true });
  if (checkedOutAt !== null && checkedOutAt < tx.now())
    await updateStay(tx, stay.id, {
      checked_out_at: checkedOutAt,
      left_on: wallClock(checkedOutAt, tx.hotel.timezone).day,
    });
}

async function followStatus(tx: Tx, seen: LinkedStay, theirs: PmsStay, theirDoor: Door | undefined): Promise<void> {
  const { booking, stay } = await stayNow(tx, seen);
  if (!stay || stay.status === theirs.status) return;
  if (stay.status === 'confirmed') {
    await letIn(tx, booking, stay, theirs, theirDoor ?? doorOf(stay) ?? undefined);
  } else if (stay.status === 'checked_out') await undoCheckOut(tx, booking.id, [stay.position]);
  else if (theirs.status === 'confirmed') await undoCheckIn(tx, booking, [stay.position]);
  else await letOut(tx, stay, theirs);
  await followStatus(tx, seen, theirs, theirDoor);
}

/** Follows a check-in or check-out made there. It waits while one of ours is unsent, since ours may still be undone. */
async function followSteps(
  tx: Tx,
  seen: LinkedStay,
  theirs: PmsStay,
  rooms: RoomMatches,
  open: readonly Write[],
): Promise<BookingProblem | null> {
  if (open.some(({ kind }) => STATUS_KINDS.includes(kind))) return null;
  // The status has not changed there. If it differs from ours, staff have ticked off a step that they did not enter.
  if (theirs.status === seen.their_status) return theirs.status === seen.our_status ? null : 'status';
  await followStatus(tx, seen, theirs, isDoorOnItsWay(open) ? undefined : rooms.doorOf(theirs.roomId));
  // The step may have cost the stay its door, so forget the room last seen there, and the next reading applies it
  // again.
  await updateSeen(tx, seen, { their_status: theirs.status, ...(theirs.roomId !== null && { their_room: null }) });
  return null;
}

/** Takes the linked system's door, unless a door chosen here is still waiting to be sent there. */
async function followDoor(
  tx: Tx,
  seen: LinkedStay,
  theirs: PmsStay,
  rooms: RoomMatches,
  open: readonly Write[],
): Promise<BookingProblem | null> {
  if (theirs.roomId === seen.their_room) return null;
  const door = rooms.doorOf(theirs.roomId);

  const { booking, stay } = await stayNow(tx, seen);
  const matters = stay?.status === 'confirmed' || (stay?.status === 'checked_in' && theirs.roomId !== null);
  if (stay && matters && !isDoorOnItsWay(open)) {
    await closeWrites(
      tx,
      open.filter(({ kind }) => DOOR_KINDS.includes(kind)),
      'dropped',
    );
    if (theirs.roomId !== null && !door) return 'room';
    if (!(await place(tx, booking, stay, door ?? null))) {
      await updateSeen(tx, seen, { their_room: null });
      return 'door_taken';
    }
  }
  await updateSeen(tx, seen, { their_room: theirs.roomId });
  return null;
}

/** `rooms` is null where the system tells of neither doors nor check-ins. */
export async function followStays(
  tx: Tx,
  bookingId: number,
  pairs: readonly Pair[],
  rooms: RoomMatches | null,
): Promise<BookingProblem | null> {
  let problem: BookingProblem | null = null;
  for (const { seen, theirs } of pairs) {
    if (!theirs) await updateSeen(tx, seen, { their_status: 'cancelled', their_room: null });
    else if (seen.their_status === 'cancelled') {
      await updateSeen(tx, seen, {
        their_status: 'confirmed',
        our_status: (await stayNow(tx, seen)).stay?.status ?? 'cancelled',
      });
    }
    if (!theirs || !rooms) continue;
    const open = await openWrites(tx, bookingId, seen.stay_id);
    const ofSteps = await followSteps(tx, seen, theirs, rooms, open);
    problem = (await followDoor(tx, seen, theirs, rooms, open)) ?? ofSteps ?? problem;
  }
  const { stays } = await loadBooking(tx, bookingId);
  for (const { seen } of pairs) {
    const stay = stays.find(({ id }) => id === seen.stay_id);
    await updateSeen(tx, seen, { our_status: stay?.status ?? 'cancelled', our_door: stay?.door ?? null });
  }
  return problem;
}
