import { isDeepStrictEqual } from 'node:util';
import type { Tx } from '../../platform/core/transaction';
import { behind, lodgingsOf, replacing, withoutDoor, withPlan } from '../bookings/lodging';
import { settlePoints } from '../bookings/points';
import { postSale } from '../bookings/sale-entries';
import { recordOutcome } from '../bookings/settle';
import { hasArrived } from '../bookings/status';
import { holderOf, loadBooking, stayWithId, type StoredBooking } from '../bookings/stored';
import { dropDoors, replaceSale, takeTransition, updateStay } from '../bookings/write';
import { releaseRooms } from '../inventory/claims';
import type { Sale } from '../pricing/sale';
import { runsOf } from '../rooms/door-nights';
import { undoCheckIn } from '../stays/check-in';
import { forceLodgings, tryLodgings } from './lodge';
import { type Pair, type Paired, updateSeen } from './pairs';
import { essenceOf, isSellable, newRoom, type PricedRoom, priceOf, priceOfStay, saleOf, soldRoom } from './sale';
import { addWrite } from './writes';

// The rooms, dates and price of a linked booking. No money goes back by itself: the penalty is the system's to say.

type Occasion = 'booking.changed' | 'booking.cancelled';

/** A position that no stay of the booking has ever had. */
const freePosition = ({ stays }: StoredBooking, pairs: readonly Pair[]): number =>
  Math.max(pairs.length, ...stays.map(({ position }) => position + 1));

/** Brings back what the system has sold again after cancelling it. */
async function reinstate(tx: Tx, before: StoredBooking, pairs: readonly Pair[]): Promise<StoredBooking> {
  const back = pairs.filter(({ seen, theirs }) => theirs && !before.stays.some(({ id }) => id === seen.stay_id));
  if (back.length === 0 && before.status !== 'cancelled') return before;
  for (const [index, { seen }] of back.entries())
    await updateStay(tx, seen.stay_id, { position: freePosition(before, pairs) + index });
  const booking = await loadBooking(tx, before.id);
  return takeTransition(
    tx,
    booking,
    booking.stays.filter(({ status }) => status === 'cancelled'),
    'undo_cancel',
  );
}

/**
 * Applies cancellations to checked-in stays. A check-in that the linked system knew of is undone. Otherwise the guests
 * stay, and staff are told.
 */
async function meetCancellations(tx: Tx, before: StoredBooking, pairs: readonly Pair[]): Promise<StoredBooking> {
  let booking = before;
  for (const { seen, theirs } of pairs) {
    const stay = stayWithId(booking, seen.stay_id);
    if (theirs || !stay || !hasArrived(stay) || seen.their_status === 'cancelled') continue;
    if (stay.status === 'checked_in' && seen.their_status === 'checked_in') {
      await undoCheckIn(tx, booking, [stay.position]);
      booking = await loadBooking(tx, booking.id);
    } else await addWrite(tx, { booking_id: booking.id, stay_id: stay.id, kind: 'cancelled_in_house' });
  }
  return booking;
}

function wantedSale(tx: Tx, booking: StoredBooking, { pairs, added }: Paired): Sale {
  const kept = booking.stays.flatMap((stay, index): PricedRoom[] => {
    const [was, price] = [booking.sale.rooms[index], priceOfStay(booking, stay.id)];
    const pair = pairs.find(({ seen }) => seen.stay_id === stay.id);
    if (!pair?.theirs) return was && hasArrived(stay) ? [{ room: was, price }] : [];
    return [
      { room: soldRoom(tx, stay.position, pair.theirs, was), price: priceOf(pair.theirs, pair.seen.surcharge, price) },
    ];
  });
  const first = freePosition(booking, pairs);
  return saleOf([
    ...kept,
    ...added.filter((stay) => isSellable(tx, stay)).map((stay, index) => newRoom(tx, first + index, stay)),
  ]);
}

/** A stay keeps its door for its new dates if that is free. If not, the next reading takes the system's door. */
async function carryDoors(
  tx: Tx,
  before: StoredBooking,
  booking: StoredBooking,
  pairs: readonly Pair[],
): Promise<void> {
  const earlier = await lodgingsOf(tx, booking);
  await forceLodgings(
    tx,
    booking,
    earlier.map((lodging) => withPlan(tx, lodging, lodging.plan)),
  );
  for (const { stayId, position, start, finish, category, status, door: lived, plan } of earlier) {
    const was = stayWithId(before, stayId);
    const door = (lived && runsOf(plan).at(-1)) ?? lived ?? runsOf(plan)[0];
    const isSame = was?.start === start && was.finish === finish && was.category === category;
    const seen = pairs.find((pair) => pair.seen.stay_id === stayId)?.seen;
    if (!door || !seen || isSame || status === 'checked_out') continue;
    const lodgings = await lodgingsOf(tx, booking);
    const own = lodgings.filter((lodging) => lodging.position === position);
    const fits = status === 'checked_in' || was?.category === category || door.category === category;
    const carried = own.map((lodging) => behind(tx, lodging, { door: door.door, category: door.category }));
    if (fits && (await tryLodgings(tx, booking, replacing(lodgings, carried)))) continue;
    if (status === 'confirmed') await forceLodgings(tx, booking, replacing(lodgings, own.map(withoutDoor)));
    await updateSeen(tx, seen, { their_room: null });
  }
}

async function bill(tx: Tx, bookingId: number, action: Occasion): Promise<void> {
  const booking = await loadBooking(tx, bookingId);
  await postSale(tx, booking);
  await settlePoints(tx, booking);
  await recordOutcome(tx, booking, action);
  await tx.emit('booking.billed', { bookingId });
}

/** Returns the event to raise once the rest of the booking has followed. */
export async function followSale(tx: Tx, before: StoredBooking, paired: Paired): Promise<Occasion | null> {
  const { pairs, added } = paired;
  const isSold = pairs.some(({ theirs }) => theirs) || added.some((stay) => isSellable(tx, stay));
  if (!isSold && before.status === 'cancelled') return null;
  const revived = isSold ? await reinstate(tx, before, pairs) : before;
  const booking = await meetCancellations(tx, revived, pairs);
  const sale = wantedSale(tx, booking, paired);

  if (sale.rooms.length === 0) {
    await releaseRooms(tx, holderOf(booking.id));
    await dropDoors(tx, booking.stays);
    await takeTransition(tx, booking, booking.stays, 'cancel');
    await bill(tx, booking.id, 'booking.cancelled');
    return 'booking.cancelled';
  }
  if (revived === before && isDeepStrictEqual(essenceOf(sale), essenceOf(booking.sale))) return null;
  await replaceSale(tx, booking, sale, 'cancel');
  await carryDoors(tx, booking, await loadBooking(tx, booking.id), pairs);
  await bill(tx, booking.id, 'booking.changed');
  return 'booking.changed';
}
