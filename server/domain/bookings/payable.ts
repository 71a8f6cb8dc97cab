import { fullName } from '@contract/names';
import type { Context } from '../../platform/core/context';
import { billOf } from '../folios/bill';
import { isOfSale, readLedger, standing } from '../folios/entries';
import { ofBooking } from '../folios/folios';
import { HOLD_MS } from '../inventory/holds';
import type { Payable, PayableLine, PayableSource } from '../payments/payable';
import { cancellationCost } from '../pricing/cancellation';
import type { Sale } from '../pricing/sale';
import { canPayAtHotelInstead } from './holds';
import { findOwnBooking } from './ownership';
import { pendingChange } from './pending-change';
import { documentTitle, taxedLines } from './sale-entries';
import { isLive } from './status';
import { loadBooking, type StoredBooking } from './stored';

async function billLines(ctx: Context, { id, stays }: StoredBooking, sale: Sale): Promise<PayableLine[]> {
  const { entries } = await readLedger(ctx, ofBooking(id));
  const sold = taxedLines(ctx.hotel, sale, stays, entries).map(({ line, item, amount, tax }) => ({
    title: documentTitle(line.title, item, sale.rooms.find(({ position }) => position === line.room) ?? sale),
    amount,
    tax,
  }));
  const others = standing(entries).filter((entry) => !isOfSale(entry));
  return [...sold, ...others.flatMap(({ title, amount, tax }) => (title && tax ? [{ title, amount, tax }] : []))];
}

/** A booking's bill or, while a change waits for money, the difference. */
async function describe(ctx: Context, id: number): Promise<Payable> {
  const booking = await loadBooking(ctx, id);
  const { number, version, status, email, phone, language } = booking;
  const change = await pendingChange(ctx, booking);
  const common = {
    subject: ofBooking(id),
    number,
    version,
    lines: await billLines(ctx, booking, change?.sale ?? booking.sale),
    customer: { name: fullName(booking), email, phone, language },
  };
  if (change) {
    return {
      ...common,
      state: 'open',
      due: change.amount,
      dueSince: change.holdUntil - HOLD_MS,
      holdUntil: change.holdUntil,
      title: { ru: `Доплата по бронированию № ${number}`, en: `Change to booking ${number}` },
    };
  }
  return {
    ...common,
    state: isLive(status) ? 'open' : status === 'expired' ? 'expired' : 'closed',
    due: (await billOf(ctx, common.subject)).due,
    holdUntil: status === 'held' ? booking.hold_until : null,
    title: { ru: `Бронирование № ${number}`, en: `Booking ${number}` },
    isDelivered: status === 'checked_out',
    takesParts: true,
    canPayAtHotel: canPayAtHotelInstead(ctx, booking),
    cancellationCost: cancellationCost(booking.sale, ctx.now()),
  };
}

export const bookingPayables: PayableSource = {
  find: async (ctx, caller, number) => (await findOwnBooking(ctx, caller, number)).id,
  describe,
};
