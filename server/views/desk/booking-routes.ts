import type { FastifyRequest } from 'fastify';
import type { DeskBooking } from '@contract/api/desk-booking';
import type { Language } from '@contract/language';
import { addCharge, giveRefund, takePayment, voidCharge, waivePenalty } from '../../domain/bookings/bill-commands';
import { addNote, correctContact } from '../../domain/bookings/corrections';
import { findOwnBooking } from '../../domain/bookings/ownership';
import { presentOutcome } from '../../domain/bookings/present';
import { assertVersion } from '../../domain/bookings/status';
import { loadBooking, lockBooking, type StoredBooking } from '../../domain/bookings/stored';
import { checkIn, moveRoom } from '../../domain/stays/check-in';
import { checkOut, undoCheckOut } from '../../domain/stays/check-out';
import { markNoShow, weighNoShow } from '../../domain/stays/no-show';
import type { Context } from '../../platform/core/context';
import { transactOnce } from '../../platform/core/idempotency';
import type { Tx } from '../../platform/core/transaction';
import type { Api } from '../../platform/http/api';
import type { Caller } from '../../platform/http/caller';
import { doorOptions, presentDeskBooking } from './booking-page';

export function bookingRoutes(api: Api, ctx: Context): void {
  /** Runs a command on the booking as its sender saw it, and answers with the booking as it is now. */
  function onBooking<Sent extends { number_booking: string | number; version?: number }>(
    command: (tx: Tx, booking: StoredBooking, input: Sent) => Promise<void>,
  ): (asked: { input: Sent; caller: Caller; request: FastifyRequest; language: Language }) => Promise<DeskBooking> {
    return async (asked) => {
      const { input, caller, language } = asked;
      const { id } = await findOwnBooking(ctx, caller, input.number_booking);
      await transactOnce(ctx, asked, async (tx) => {
        const booking = await lockBooking(tx, id);
        assertVersion(booking, input.version);
        await command(tx, booking, input);
      });
      return presentDeskBooking(ctx, await loadBooking(ctx, id), language);
    };
  }

  api.serve('GET /desk/booking', 'bookings', async ({ input, caller, language }) =>
    presentDeskBooking(ctx, await findOwnBooking(ctx, caller, input.number_booking), language),
  );
  api.serve('GET /desk/booking/doors', 'bookings', async ({ input, caller }) =>
    doorOptions(ctx, await findOwnBooking(ctx, caller, input.number_booking)),
  );

  api.serve(
    'POST /desk/booking/check-in',
    'bookings',
    onBooking((tx, { id }, { doors, positions }) => checkIn(tx, id, doors, positions)),
  );
  api.serve(
    'POST /desk/booking/move',
    'bookings',
    onBooking((tx, { id }, { position, door }) => moveRoom(tx, id, position, door)),
  );
  api.serve(
    'POST /desk/booking/check-out',
    'bookings',
    onBooking((tx, { id }, { positions, allow_unpaid }) => checkOut(tx, id, { positions, allowUnpaid: allow_unpaid })),
  );
  api.serve(
    'POST /desk/booking/undo-check-out',
    'bookings',
    onBooking((tx, { id }) => undoCheckOut(tx, id)),
  );
  api.serve('GET /desk/booking/no-show', 'bookings', async ({ input, caller, language }) =>
    presentOutcome(
      await weighNoShow(ctx, caller.actor, await findOwnBooking(ctx, caller, input.number_booking)),
      language,
    ),
  );
  api.serve(
    'POST /desk/booking/no-show',
    'bookings',
    onBooking((tx, { id }, { penalty }) => markNoShow(tx, id, penalty)),
  );
  api.serve(
    'POST /desk/booking/contact',
    'bookings',
    onBooking((tx, booking, contact) => correctContact(tx, booking, contact)),
  );
  api.serve(
    'POST /desk/booking/note',
    'bookings',
    onBooking((tx, booking, { text }) => addNote(tx, booking, text)),
  );

  api.serve(
    'POST /desk/bill/payment',
    'money',
    onBooking((tx, booking, { amount, method, payer, note }) =>
      takePayment(tx, booking, { amount, method, payer, note }),
    ),
  );
  api.serve(
    'POST /desk/bill/refund',
    'money',
    onBooking((tx, booking, { amount, method, payer, note }) =>
      giveRefund(tx, booking, { amount, method, payer, note }),
    ),
  );
  api.serve(
    'POST /desk/bill/charge',
    'money',
    onBooking((tx, booking, { title, amount, reason }) => addCharge(tx, booking, title, amount, reason)),
  );
  api.serve(
    'POST /desk/bill/void',
    'money',
    onBooking((tx, booking, { charge_id, reason }) => voidCharge(tx, booking, charge_id, reason)),
  );
  api.serve(
    'POST /desk/bill/waive',
    'money',
    onBooking((tx, booking, { amount, reason }) => waivePenalty(tx, booking, amount, reason)),
  );
}
