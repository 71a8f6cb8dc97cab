import { formatMoney } from '@contract/money';
import { today } from '../../hotel/lookup';
import { Refusal } from '../../platform/base/refusal';
import type { Tx } from '../../platform/core/transaction';
import { recordAction } from '../../services/audit/record';
import { attachToKnownGuest } from '../bookings/attach';
import { doorOf, type Lodging, lodgingAt, lodgingsOf, nightsHeld, replacing, withPlan } from '../bookings/lodging';
import { relodge } from '../bookings/relodge';
import { lockBooking, type RoomStay, staysFor, type StoredBooking } from '../bookings/stored';
import { takeTransition } from '../bookings/write';
import { billOf } from '../folios/bill';
import { ofBooking } from '../folios/folios';
import { sendClosingReceipts } from '../payments/closing-receipts';
import { refundExcess } from '../payments/refunds';
import { lockDoors } from '../rooms/door-nights';
import { setRoomState } from '../rooms/rooms';
import { awardStay, reverseAward } from './awards';
import { withMovesPlanned } from './check-in';
import { assertVacant, doorsOf } from './in-house';

/**
 * Checks out the rooms at `positions`, or all that are in the house. The last to leave is refused with `unpaid_bill`,
 * unless the bill is settled or `allowUnpaid` is set.
 */
export async function checkOut(
  tx: Tx,
  bookingId: number,
  { positions, allowUnpaid = false }: { positions?: readonly number[]; allowUnpaid?: boolean } = {},
): Promise<void> {
  const booking = await lockBooking(tx, bookingId);
  const stays = staysFor(booking, 'check_out', positions);
  const othersRemain = booking.stays.some((stay) => stay.status === 'checked_in' && !stays.includes(stay));
  const debt = othersRemain ? 0 : (await billOf(tx, ofBooking(bookingId))).due;
  if (debt > 0 && !allowUnpaid) {
    const text = {
      ru: `Счёт не оплачен: осталось ${formatMoney(debt, 'ru')}`,
      en: `The bill is unpaid: ${formatMoney(debt, 'en')} is still due`,
    };
    throw new Refusal(409, 'unpaid_bill', text, undefined, { balance: debt });
  }

  const left_on = today(tx);
  for (const stay of stays) {
    const door = doorOf(stay);
    if (door) await setRoomState(tx, door, 'dirty');
  }
  const left = await takeTransition(tx, booking, stays, 'check_out', { checked_out_at: tx.now(), left_on });
  const lodgings = await lodgingsOf(tx, left);
  const gone = stays.map(({ position }) => lodgingAt(lodgings, position));
  await relodge(
    tx,
    left,
    replacing(
      lodgings,
      gone.map((lodging) => withPlan(tx, lodging, lodging.plan)),
    ),
  );
  await recordAction(
    tx,
    'stay.checked_out',
    { debt, doors: stays.length < booking.stays.length ? doorsOf(stays) : [] },
    { bookingId },
  );
  if (left.status === 'checked_out') await tx.emit('booking.checked_out', { bookingId });
}

/** What follows once the last room has left: the points, any refund, and the closing receipts. */
export async function closeBooking(tx: Tx, bookingId: number): Promise<void> {
  await attachToKnownGuest(tx, bookingId);
  await awardStay(tx, bookingId);
  await refundExcess(tx, ofBooking(bookingId));
  await sendClosingReceipts(tx, ofBooking(bookingId));
}

function latestToLeave(booking: StoredBooking): RoomStay[] {
  const gone = staysFor(booking, 'undo_check_out');
  const latest = Math.max(...gone.map(({ checked_out_at }) => checked_out_at ?? 0));
  return gone.filter(({ checked_out_at }) => (checked_out_at ?? 0) === latest);
}

/** Undoes some rooms' check-out, or the latest. It takes back the doors and the freed nights, and is refused if either has gone. */
export async function undoCheckOut(tx: Tx, bookingId: number, positions?: readonly number[]): Promise<void> {
  const booking = await lockBooking(tx, bookingId);
  const stays = positions ? staysFor(booking, 'undo_check_out', positions) : latestToLeave(booking);
  await lockDoors(tx);
  await assertVacant(tx, ...doorsOf(stays));
  const lodgings = await lodgingsOf(tx, booking);
  const returned = stays.map(({ position }) => {
    const lodging: Lodging = { ...lodgingAt(lodgings, position), status: 'checked_in', leftOn: null, isChanged: true };
    const { door, plan } = lodging;
    const freed = nightsHeld(lodging).filter((night) => night >= (lodgingAt(lodgings, position).leftOn ?? ''));
    return door ? withPlan(tx, lodging, new Map([...plan, ...freed.map((night) => [night, door] as const)])) : lodging;
  });
  await takeTransition(tx, booking, stays, 'undo_check_out', { checked_out_at: null, left_on: null });
  await relodge(tx, booking, replacing(lodgings, await withMovesPlanned(tx, booking, returned)));
  for (const { door } of returned) if (door) await setRoomState(tx, door, 'clean');
  await recordAction(tx, 'stay.check_out_undone', {}, { bookingId });
  await reverseAward(tx, bookingId);
  await tx.emit('stays.check_out_undone', { bookingId, stayIds: stays.map(({ id }) => id) });
}
