import { formatMoney } from '@contract/money';
import { today } from '../../hotel/lookup';
import { Refusal } from '../../platform/base/refusal';
import type { Tx } from '../../platform/core/transaction';
import { recordAction } from '../../services/audit/record';
import { attachToKnownGuest } from '../bookings/attach';
import { lockBooking, staysFor } from '../bookings/stored';
import { takeTransition } from '../bookings/write';
import { billOf } from '../folios/bill';
import { ofBooking } from '../folios/folios';
import { sendClosingReceipts } from '../payments/closing-receipts';
import { refundExcess } from '../payments/refunds';
import { freeDoorNights, lockDoors, takeDoorNights } from '../rooms/door-nights';
import { setRoomState } from '../rooms/rooms';
import { awardStay, reverseAward } from './awards';
import { claimForDoors } from './claims';
import { assertVacant, doorOf, doorsOf } from './in-house';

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
    await freeDoorNights(tx, { stay_id: stay.id }, left_on);
    const door = doorOf(stay);
    if (door) await setRoomState(tx, door, 'dirty');
  }
  const left = await takeTransition(tx, booking, stays, 'check_out', { checked_out_at: tx.now(), left_on });
  await claimForDoors(tx, left, left_on);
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

/** Undoes the latest check-out. It takes back the doors and the freed nights, and is refused if either has gone. */
export async function undoCheckOut(tx: Tx, bookingId: number): Promise<void> {
  const booking = await lockBooking(tx, bookingId);
  const gone = staysFor(booking, 'undo_check_out');
  const latest = Math.max(...gone.map(({ checked_out_at }) => checked_out_at ?? 0));
  const stays = gone.filter(({ checked_out_at }) => (checked_out_at ?? 0) === latest);
  // An imported stay has no day of leaving, and holds no night that is still ahead.
  const leftOn = stays[0]?.left_on ?? today(tx);

  await lockDoors(tx);
  for (const stay of stays) {
    const door = doorOf(stay);
    if (!door) continue;
    await assertVacant(tx, door.door);
    await takeDoorNights(tx, door, { start: leftOn, finish: stay.finish }, { stay_id: stay.id });
    await setRoomState(tx, door, 'clean');
  }
  const returned = await takeTransition(tx, booking, stays, 'undo_check_out', { checked_out_at: null, left_on: null });
  await claimForDoors(tx, returned, leftOn, stays);
  await recordAction(tx, 'stay.check_out_undone', {}, { bookingId });
  await reverseAward(tx, bookingId);
}
