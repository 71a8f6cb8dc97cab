import type { FastifyRequest } from 'fastify';
import type { DeskBooking } from '@contract/api/desk-booking';
import type { Language } from '@contract/language';
import { findOwnBooking } from '../../domain/bookings/ownership';
import { assertVersion } from '../../domain/bookings/status';
import { loadBooking, lockBooking, type StoredBooking } from '../../domain/bookings/stored';
import { ofBooking } from '../../domain/folios/folios';
import { refreshBill } from '../../domain/payments/kept-elsewhere';
import type { Context } from '../../platform/core/context';
import { transactOnce } from '../../platform/core/idempotency';
import type { Tx } from '../../platform/core/transaction';
import type { Caller } from '../../platform/http/caller';
import { presentDeskBooking } from './booking-page';

type Handler<Sent> = (asked: {
  input: Sent;
  caller: Caller;
  request: FastifyRequest;
  language: Language;
}) => Promise<DeskBooking>;

/** Runs a command on the booking as its sender saw it, and answers with the booking as it is now. */
export function onBooking<Sent extends { number_booking: string | number; version?: number }>(
  ctx: Context,
  command: (tx: Tx, booking: StoredBooking, input: Sent) => Promise<void>,
  { takesMoney = false } = {},
): Handler<Sent> {
  return async (asked) => {
    const { input, caller, language } = asked;
    const { id } = await findOwnBooking(ctx, caller, input.number_booking);
    if (takesMoney) await refreshBill(ctx, caller.actor, ofBooking(id));
    await transactOnce(ctx, asked, async (tx) => {
      const booking = await lockBooking(tx, id);
      assertVersion(booking, input.version);
      await command(tx, booking, input);
    });
    return presentDeskBooking(ctx, await loadBooking(ctx, id), language);
  };
}
