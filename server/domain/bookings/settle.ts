import type { Kopecks } from '@contract/money';
import type { Tx } from '../../platform/core/transaction';
import { recordAction } from '../../services/audit/record';
import { billOf } from '../folios/bill';
import { postEntries } from '../folios/entries';
import { ofBooking } from '../folios/folios';
import { releaseRooms } from '../inventory/claims';
import { refundExcess } from '../payments/refunds';
import { type Penalty, penaltyEntries } from './penalties';
import { settlePoints } from './points';
import { postSale } from './sale-entries';
import { isLive, TRANSITIONS } from './status';
import { holderOf, type StoredBooking } from './stored';
import { type BookingEvent, dropDoors, takeTransition } from './write';

declare module '../../platform/core/transaction' {
  interface Events {
    /** The folios have been brought in line with the booking. It is raised before the event that says what changed. */
    'booking.billed': BookingEvent;
  }
}

type BookingAction =
  | 'booking.created'
  | 'booking.changed'
  | 'booking.cancelled'
  | 'booking.expired'
  | 'booking.no_show'
  | 'booking.no_show_undone';

/** Audits what the booking has become, so that the trail shows each step. */
export async function recordOutcome(tx: Tx, { id, status, sale }: StoredBooking, action: BookingAction): Promise<void> {
  const { start, finish, total } = sale;
  const sold = isLive(status) ? { start, finish, total, rooms: sale.rooms.map((room) => room.categoryName) } : null;
  const penalty = action === 'booking.created' ? 0 : (await billOf(tx, ofBooking(id))).penalty;
  await recordAction(tx, action, { sale: sold, penalty }, { bookingId: id });
}

/** After a booking has changed or fallen through: posts that, moves its points, and refunds what is then overpaid. */
export async function settleBooking(
  tx: Tx,
  booking: StoredBooking,
  action: BookingAction,
  penalty: Penalty = { amount: 0 },
): Promise<void> {
  const penalties = await penaltyEntries(tx, booking, isLive(booking.status) ? booking.sale : null, penalty);
  await postSale(tx, booking);
  await postEntries(tx, penalties);
  await settlePoints(tx, booking);
  await refundExcess(tx, ofBooking(booking.id));
  await recordOutcome(tx, booking, action);
  await tx.emit('booking.billed', { bookingId: booking.id });
}

/** Ends all of a booking that nobody has arrived for. */
export async function callOffBooking(
  tx: Tx,
  booking: StoredBooking,
  how: 'cancel' | 'expire' | 'no_show',
  penalty: Kopecks = 0,
): Promise<void> {
  await releaseRooms(tx, holderOf(booking.id));
  await dropDoors(tx, booking.stays);
  const ended = await takeTransition(tx, booking, booking.stays, how);
  if (booking.hold_until !== null)
    await tx.db
      .insertInto('dropped_holds')
      .values({ booking_id: booking.id, dropped_at: tx.now() })
      .onConflict((row) => row.doNothing())
      .execute();
  await settleBooking(tx, ended, `booking.${TRANSITIONS[how].to}`, { amount: penalty, isNoShow: how === 'no_show' });
}

export async function announceConfirmed(tx: Tx, bookingId: number): Promise<void> {
  await recordAction(tx, 'booking.confirmed', {}, { bookingId });
  await tx.emit('booking.billed', { bookingId });
  await tx.emit('booking.confirmed', { bookingId });
}
