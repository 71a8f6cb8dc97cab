import { fullName } from '@contract/names';
import type { Context } from '../../platform/core/context';
import { billOf } from '../folios/bill';
import { isCharge, readLedger, standing } from '../folios/entries';
import { ofBooking } from '../folios/folios';
import { HOLD_MS } from '../inventory/holds';
import type { Payable, PayableLine, PayableSource } from '../payments/payable';
import { cancellationCost } from '../pricing/cancellation';
import { takesPart } from '../pricing/prepayment';
import type { Sale } from '../pricing/sale';
import { canPayAtHotelInstead } from './holds';
import { mayOpen } from './ownership';
import { restAfterHold } from './payment-choices';
import { penaltiesIn } from './penalties';
import { pendingChange } from './pending-change';
import { documentTitle, folioFinder, taxedLines } from './sale-entries';
import { isLive } from './status';
import { openBooking } from './stay-access';
import { loadBooking, type StoredBooking } from './stored';

async function billLines(ctx: Context, { id, stays }: StoredBooking, sale: Sale): Promise<PayableLine[]> {
  const ledger = await readLedger(ctx, ofBooking(id));
  const { entries } = ledger;
  const folioFor = folioFinder(ledger);
  const sold = taxedLines(ctx.hotel, sale, stays, entries).map(({ line, amount, tax, ...place }) => ({
    title: documentTitle(line.title, place.item, sale.rooms.find(({ position }) => position === line.room) ?? sale),
    amount,
    tax,
    folioId: folioFor(place).id,
  }));
  const later = [...standing(entries).filter(isCharge), ...penaltiesIn(entries)]
    .sort((a, b) => a.id - b.id)
    .flatMap(({ title, amount, tax, folio }) =>
      title && tax ? [{ title, amount, tax, folioId: folio.id, isLater: true }] : [],
    );
  return [...sold, ...later];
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
  const bill = await billOf(ctx, common.subject);
  if (change) {
    const rest = takesPart(change.sale) ? Math.max(0, change.sale.total - bill.paid - change.amount) : 0;
    return {
      ...common,
      state: 'open',
      due: change.amount,
      rest,
      dueSince: change.holdUntil - HOLD_MS,
      holdUntil: change.holdUntil,
      title: { ru: `Доплата по бронированию № ${number}`, en: `Change to booking ${number}` },
    };
  }
  const rest = status === 'held' ? restAfterHold(booking) : 0;
  return {
    ...common,
    state: isLive(status) ? 'open' : status === 'expired' ? 'expired' : 'closed',
    due: Math.max(0, bill.due - rest),
    rest,
    holdUntil: status === 'held' ? booking.hold_until : null,
    title: { ru: `Бронирование № ${number}`, en: `Booking ${number}` },
    isDelivered: status === 'checked_out',
    takesParts: true,
    canPayAtHotel: canPayAtHotelInstead(ctx, booking),
    cancellationCost: cancellationCost(booking.sale, ctx.now()),
  };
}

export const bookingPayables: PayableSource = {
  find: async (ctx, caller, number) => (await openBooking(ctx, caller, number)).booking.id,
  isOwner: async (ctx, caller, id) => mayOpen(ctx, caller, await loadBooking(ctx, id)),
  describe,
};
