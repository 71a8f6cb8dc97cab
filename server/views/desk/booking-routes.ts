import type { Input } from '@contract/api';
import type { DeskBooking } from '@contract/api/desk-booking';
import type { Language } from '@contract/language';
import { correctContact } from '../../domain/bookings/corrections';
import { findOwnBooking } from '../../domain/bookings/ownership';
import { assertVersion } from '../../domain/bookings/status';
import { loadBooking, lockBooking, type StoredBooking } from '../../domain/bookings/stored';
import { checkIn, moveRoom } from '../../domain/stays/check-in';
import { checkOut, undoCheckOut } from '../../domain/stays/check-out';
import { markNoShow } from '../../domain/stays/no-show';
import type { Context } from '../../platform/core/context';
import { transact, type Tx } from '../../platform/core/transaction';
import type { Api } from '../../platform/http/api';
import type { Caller } from '../../platform/http/caller';
import { recordStaffAction } from '../../services/audit/audit';
import type { Account } from '../../services/identity/sessions';
import { addCharge, moveMoney, voidCharge, waivePenalty } from './bill';
import { doorOptions, presentDeskBooking } from './booking-page';

/** Notes only pile up, so they need no version and raise none. */
async function addNote(
  tx: Tx,
  booking: StoredBooking,
  { text }: Input<'POST /desk/booking/note'>,
  staffId: number,
): Promise<void> {
  await tx.db
    .insertInto('booking_notes')
    .values({ booking_id: booking.id, staff_id: staffId, text: text.trim(), created_at: tx.now() })
    .execute();
  await recordStaffAction(tx, { staffId, bookingId: booking.id, text: { ru: 'Добавлена заметка', en: 'Note added' } });
  tx.afterCommit(() => tx.live.announce(['staff'], { topic: 'booking', id: booking.number }));
}

export function bookingRoutes(api: Api, ctx: Context): void {
  /** Runs a command on the booking as its sender saw it, and answers with the booking as it is now. */
  function onBooking<Sent extends { number_booking: string | number; version?: number }>(
    command: (tx: Tx, booking: StoredBooking, input: Sent, staffId: number) => Promise<void>,
  ): (asked: { input: Sent; caller: Caller & { account: Account }; language: Language }) => Promise<DeskBooking> {
    return async ({ input, caller, language }) => {
      const { id } = await findOwnBooking(ctx, caller, input.number_booking);
      await transact(ctx, async (tx) => {
        const booking = await lockBooking(tx, id);
        assertVersion(booking, input.version);
        await command(tx, booking, input, caller.account.userId);
      });
      return presentDeskBooking(ctx, await loadBooking(ctx, id), language);
    };
  }

  api.serve('GET /desk/booking', 'staff', async ({ input, caller, language }) =>
    presentDeskBooking(ctx, await findOwnBooking(ctx, caller, input.number_booking), language),
  );
  api.serve('GET /desk/booking/doors', 'staff', async ({ input, caller }) =>
    doorOptions(ctx, await findOwnBooking(ctx, caller, input.number_booking)),
  );

  api.serve(
    'POST /desk/booking/check-in',
    'staff',
    onBooking((tx, { id }, { doors }, staffId) => checkIn(tx, id, doors, staffId)),
  );
  api.serve(
    'POST /desk/booking/move',
    'staff',
    onBooking((tx, { id }, { position, door }, staffId) => moveRoom(tx, id, position, door, staffId)),
  );
  api.serve(
    'POST /desk/booking/check-out',
    'staff',
    onBooking((tx, { id }, { allow_unpaid = false }, staffId) => checkOut(tx, id, staffId, allow_unpaid)),
  );
  api.serve(
    'POST /desk/booking/undo-check-out',
    'staff',
    onBooking((tx, { id }, _input, staffId) => undoCheckOut(tx, id, staffId)),
  );
  api.serve(
    'POST /desk/booking/no-show',
    'staff',
    onBooking((tx, { id }, _input, staffId) => markNoShow(tx, id, staffId)),
  );
  api.serve('POST /desk/booking/contact', 'staff', onBooking(correctContact));
  api.serve('POST /desk/booking/note', 'staff', onBooking(addNote));

  api.serve(
    'POST /desk/bill/payment',
    'staff',
    onBooking((tx, { id }, input, staffId) => moveMoney(tx, id, 'payment', input, staffId)),
  );
  api.serve(
    'POST /desk/bill/refund',
    'staff',
    onBooking((tx, { id }, input, staffId) => moveMoney(tx, id, 'refund', input, staffId)),
  );
  api.serve('POST /desk/bill/charge', 'staff', onBooking(addCharge));
  api.serve('POST /desk/bill/void', 'staff', onBooking(voidCharge));
  api.serve('POST /desk/bill/waive', 'staff', onBooking(waivePenalty));
}
