import { formatMoney } from '@contract/money';
import { today } from '../../hotel/lookup';
import { Refusal } from '../../platform/base/refusal';
import type { Tx } from '../../platform/core/transaction';
import { recordStaffAction } from '../../services/audit/audit';
import { assertStatus } from '../bookings/status';
import { holderOf, lockBooking } from '../bookings/stored';
import { updateBooking } from '../bookings/write';
import { billOf } from '../folios/bill';
import { releaseRooms } from '../inventory/claims';
import { assertVacant, freeDoorNights, lockDoors, setDirty, takeDoorNights } from '../rooms/doors';
import { claimForDoors } from './claims';
import { placementsOf } from './current';

/** Refuses with `unpaid_bill` unless the bill is settled or `allowUnpaid` is set. */
export async function checkOut(tx: Tx, bookingId: number, staffId: number | null, allowUnpaid: boolean): Promise<void> {
  const booking = await lockBooking(tx, bookingId);
  assertStatus(booking, ['checked_in']);
  const { balance } = await billOf(tx, booking);
  const [ru, en] = [formatMoney(balance, 'ru'), formatMoney(balance, 'en')];
  if (balance > 0 && !allowUnpaid) {
    const text = { ru: `Счёт не оплачен: осталось ${ru}`, en: `The bill is unpaid: ${en} is still due` };
    throw new Refusal(409, 'unpaid_bill', text, undefined, { balance });
  }

  const departure = { checked_out_at: tx.now(), left_on: today(tx) };
  await releaseRooms(tx, holderOf(bookingId), departure.left_on);
  await freeDoorNights(tx, bookingId, departure.left_on);
  for (const placement of await placementsOf(tx, bookingId)) await setDirty(tx, placement, true);
  await tx.db
    .insertInto('stays')
    .values({ booking_id: bookingId, ...departure })
    .onConflict((row) => row.column('booking_id').doUpdateSet(departure))
    .execute();
  await updateBooking(tx, bookingId, { status: 'checked_out' });
  const text =
    balance > 0 ? { ru: `Выезд с долгом ${ru}`, en: `Checked out owing ${en}` } : { ru: 'Выезд', en: 'Checked out' };
  await recordStaffAction(tx, { staffId, bookingId, text });
  await tx.emit('booking.checked_out', { bookingId, staffId });
}

/** Takes back the doors and the freed nights, and is refused if either has gone to someone else. */
export async function undoCheckOut(tx: Tx, bookingId: number, staffId: number | null): Promise<void> {
  const booking = await lockBooking(tx, bookingId);
  assertStatus(booking, ['checked_out']);
  const stay = await tx.db.selectFrom('stays').select('left_on').where('booking_id', '=', bookingId).executeTakeFirst();
  // An imported stay has no day of leaving, and holds no night that is still ahead.
  const leftOn = stay?.left_on ?? (today(tx) < booking.finish ? today(tx) : booking.finish);
  const freed = { start: leftOn, finish: booking.finish };

  await lockDoors(tx);
  for (const placement of await placementsOf(tx, bookingId)) {
    await assertVacant(tx, placement.door);
    await takeDoorNights(tx, placement, freed, { booking_id: bookingId });
    await setDirty(tx, placement, false);
  }
  await claimForDoors(tx, booking, freed.start);
  await tx.db
    .updateTable('stays')
    .set({ checked_out_at: null, left_on: null })
    .where('booking_id', '=', bookingId)
    .execute();
  await updateBooking(tx, bookingId, { status: 'checked_in' });
  await recordStaffAction(tx, { staffId, bookingId, text: { ru: 'Выезд отменён', en: 'Check-out undone' } });
  await tx.emit('booking.checkout_undone', { bookingId, staffId });
}
