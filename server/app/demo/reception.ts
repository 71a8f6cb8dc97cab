import { type Day, type Instant, instantAt } from '@contract/dates';
import { callOffBooking } from '../../domain/bookings/settle';
import { loadBookings, lockBooking, type RoomStay, stayAt, type StoredBooking } from '../../domain/bookings/stored';
import { billOf } from '../../domain/folios/bill';
import { ofBooking } from '../../domain/folios/folios';
import { recordDeskRefund } from '../../domain/payments/desk-money';
import { isDemoArrival } from '../../domain/register/demo-guest';
import { readPlans } from '../../domain/rooms/door-nights';
import { setRoomState } from '../../domain/rooms/rooms';
import { checkIn } from '../../domain/stays/check-in';
import { checkOut } from '../../domain/stays/check-out';
import { occupiedDoors } from '../../domain/stays/in-house';
import { today } from '../../hotel/lookup';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import { chargeMinibar, payWhatIsDue } from './bills';
import { isHistory } from './book';
import { backdated, madeUpIds } from './made-up';
import { orderSomething, serveOrders } from './orders';
import { departureOf } from './plan';
import { registerGuests } from './register';

// What the staff would have done for the made-up guests, each thing at its own time.

const ROOMS_LEFT_TO_CLEAN = 3;

/** A room's arrival or departure. */
export interface Passage {
  kind: 'arrival' | 'departure';
  bookingId: number;
  position: number;
  day: Day;
  at: Instant;
}

function passagesOf({ hotel }: Context, booking: StoredBooking, stay: RoomStay): Passage[] {
  const { position, start, finish, status } = stay;
  const room = { bookingId: booking.id, position };
  const arrives = instantAt(start, booking.arrival_time ?? stay.check_in, hotel.timezone);
  const arrival: Passage = { ...room, kind: 'arrival', day: start, at: arrives };
  const leaves = departureOf({ ...hotel, checkOut: stay.check_out }, booking.number, finish);
  const departure: Passage = { ...room, kind: 'departure', day: finish, at: leaves };
  return status === 'confirmed' ? [arrival, departure] : status === 'checked_in' ? [departure] : [];
}

/** Earliest first. If one of today's was due before `since` and is still open, staff have undone it, so it is left alone. */
export async function duePassages(ctx: Context, since: Instant): Promise<Passage[]> {
  const day = today(ctx);
  const bookings = await loadBookings(ctx, (query) =>
    query
      .where('status', 'in', ['confirmed', 'checked_in'])
      .where('start', '<=', day)
      .where('id', 'in', madeUpIds(ctx)),
  );
  return bookings
    .flatMap((booking) =>
      booking.stays
        .flatMap((stay) => passagesOf(ctx, booking, stay))
        // The demo arrival that the kiosk offers is left for the user to check in and out.
        .filter((passage) => passage.day < day || (passage.at > since && !isDemoArrival(ctx, booking))),
    )
    .filter(({ at }) => at <= ctx.now())
    .sort((a, b) => a.at - b.at);
}

async function cancelWithRefund(tx: Tx, booking: StoredBooking): Promise<void> {
  await callOffBooking(tx, booking, 'cancel');
  const { excess: amount } = await billOf(tx, ofBooking(booking.id));
  const method = booking.via === 'site' ? 'site' : 'transfer';
  if (amount > 0) await recordDeskRefund(tx, ofBooking(booking.id), { amount, method });
}

async function arrive(tx: Tx, booking: StoredBooking, stay: RoomStay, { at, day }: Passage): Promise<void> {
  const arriving = backdated(tx, at);
  const door = (await readPlans(tx, [stay.id]))(stay.id).get(stay.start);
  const isTaken = (await occupiedDoors(tx)).some((each) => each.door === door?.door);
  if (!door || isTaken) {
    // Reception has the rest of the day to find them another room.
    if (day < today(tx) && booking.status === 'confirmed') await cancelWithRefund(arriving, booking);
    return;
  }
  await setRoomState(arriving, door, 'clean');
  await payWhatIsDue(arriving, booking);
  // A door code asked for at a past time would be overdue at once. The keys' own job gives it within minutes.
  await checkIn(arriving.under({ hotel: { ...tx.hotel, locks: undefined } }), booking.id, [door.door], [stay.position]);
  if (isHistory(tx, stay)) return;
  await registerGuests(arriving, booking, stay);
  await orderSomething(arriving, booking, stay);
}

async function leave(tx: Tx, booking: StoredBooking, { position }: RoomStay): Promise<void> {
  await serveOrders(tx, booking.id);
  await chargeMinibar(tx, booking);
  await payWhatIsDue(tx, booking);
  await checkOut(tx, booking.id, { positions: [position] });
}

export async function takePassage(tx: Tx, passage: Passage): Promise<void> {
  const booking = await lockBooking(tx, passage.bookingId);
  const stay = stayAt(booking, passage.position);
  if (stay?.status === 'confirmed' && passage.kind === 'arrival') await arrive(tx, booking, stay, passage);
  if (stay?.status === 'checked_in' && passage.kind === 'departure')
    await leave(backdated(tx, passage.at), booking, stay);
}

/** Cleans the rooms that made-up guests have left, all but the last few. */
export async function cleanRooms(tx: Tx): Promise<void> {
  const dirty = await tx.db
    .selectFrom('rooms')
    .innerJoin('room_stays as stay', (join) =>
      join.onRef('stay.door', '=', 'rooms.door').onRef('stay.checked_out_at', '=', 'rooms.changed_at'),
    )
    .select(['rooms.door', 'rooms.category'])
    .where('state', '=', 'dirty')
    .where('booking_id', 'in', madeUpIds(tx))
    .orderBy('changed_at', 'desc')
    .execute();
  for (const door of dirty.slice(ROOMS_LEFT_TO_CLEAN)) await setRoomState(tx, door, 'clean');
}
