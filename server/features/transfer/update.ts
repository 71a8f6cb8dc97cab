import { isDeepStrictEqual } from 'node:util';
import type { BookingStatus } from '@contract/api/bookings';
import { correctContact } from '../../domain/bookings/corrections';
import { nightsTaken } from '../../domain/bookings/insert';
import { settleBooking } from '../../domain/bookings/settle';
import { canTake, type Transition } from '../../domain/bookings/status';
import { holderOf, loadBooking, type RoomStay, type StoredBooking } from '../../domain/bookings/stored';
import { dropDoors, replaceSale, takeTransition, updateBooking } from '../../domain/bookings/write';
import { postEntries, readLedger, reversalOf, standing } from '../../domain/folios/entries';
import { ofBooking } from '../../domain/folios/folios';
import { announceMoney } from '../../domain/folios/money';
import type { EntryKind } from '../../domain/folios/tables';
import { claimRooms, releaseRooms } from '../../domain/inventory/claims';
import { today } from '../../hotel/lookup';
import type { Tx } from '../../platform/core/transaction';
import { movesRooms, type Step } from './compare';
import { SUMS } from './facts';
import type { Known } from './known';
import { moneyEntries } from './money';

const REVIVALS: Partial<Record<BookingStatus, Transition>> = {
  cancelled: 'undo_cancel',
  expired: 'confirm',
  no_show: 'undo_no_show',
};

/** The way to each status from `confirmed`. */
const WAYS: Partial<Record<BookingStatus, Transition[]>> = {
  checked_in: ['check_in'],
  checked_out: ['check_in', 'check_out'],
  cancelled: ['cancel'],
  no_show: ['no_show'],
};

const ENTRY_KINDS: Record<(typeof SUMS)[number], EntryKind> = {
  paid: 'payment',
  penalty: 'penalty',
  charges: 'charge',
};

async function takeWhere(
  tx: Tx,
  booking: StoredBooking,
  transition: Transition,
  which: (stay: RoomStay) => boolean,
): Promise<StoredBooking> {
  const stays = booking.stays.filter(which);
  return stays.length > 0 ? takeTransition(tx, booking, stays, transition) : booking;
}

/** Its rooms become the file's. Their doors are given again once the whole file is written. */
async function rewriteRooms(tx: Tx, before: StoredBooking, { sale, after }: Step): Promise<void> {
  const { id } = before;
  await releaseRooms(tx, holderOf(id));
  await dropDoors(tx, before.stays);
  let booking = await loadBooking(tx, id);
  for (const transition of Object.values(REVIVALS))
    booking = await takeWhere(tx, booking, transition, ({ status }) => REVIVALS[status] === transition);
  await replaceSale(tx, booking, sale, 'cancel');
  booking = await loadBooking(tx, id);
  for (const transition of ['check_in', 'check_out', 'cancel', 'no_show'] as const) {
    booking = await takeWhere(tx, booking, transition, (stay) => {
      const way = WAYS[after.rooms[stay.position]?.status ?? 'confirmed'] ?? [];
      return way.includes(transition) && canTake(stay, transition);
    });
  }
  const roomStatuses = booking.stays.map(({ status }) => status);
  await claimRooms(tx, { holder: holderOf(id), counts: nightsTaken({ ...booking, roomStatuses }, today(tx)) });
  await tx.emit('booking.relodged', { bookingId: id });
}

/** Every entry of the booking is an import's own. Those of a sum that differs are reversed, and the new sum is posted. */
async function rewriteSums(tx: Tx, { booking, facts }: Known, { after }: Step): Promise<void> {
  const kinds = SUMS.filter((name) => facts.sums[name] !== after.sums[name]).map((name) => ENTRY_KINDS[name]);
  const { folios, entries } = await readLedger(tx, ofBooking(booking.id));
  const renewed = [...standing(entries).map((entry) => reversalOf(entry)), ...moneyEntries(tx.hotel, after, folios)];
  await postEntries(
    tx,
    renewed.filter(({ kind }) => kinds.includes(kind)),
  );
}

/** Makes a booking what a newer file says. Hold its lock, and check first that it fits. */
export async function updateImported(tx: Tx, known: Known, step: Step): Promise<void> {
  const { booking, facts } = known;
  const [bookingId, { after }] = [booking.id, step];
  await (movesRooms(step) ? rewriteRooms(tx, booking, step) : updateBooking(tx, bookingId));
  if (after.guest.wishes !== facts.guest.wishes) await updateBooking(tx, bookingId, { wishes: after.guest.wishes });
  if (!isDeepStrictEqual({ ...after.guest, wishes: '' }, { ...facts.guest, wishes: '' }))
    await correctContact(tx, await loadBooking(tx, bookingId), after.guest);
  if (!isDeepStrictEqual([facts.rooms, facts.sums], [after.rooms, after.sums])) {
    const event = step.outcome === 'cancel' ? 'booking.cancelled' : 'booking.changed';
    await rewriteSums(tx, known, step);
    await settleBooking(tx, await loadBooking(tx, bookingId), event);
    await announceMoney(tx, ofBooking(bookingId));
    await tx.emit(event, { bookingId });
  }
  await tx.db
    .insertInto('imported_bookings')
    .values({ booking_id: bookingId, ...step.baseline })
    .onConflict((row) => row.column('booking_id').doUpdateSet(step.baseline))
    .execute();
}
