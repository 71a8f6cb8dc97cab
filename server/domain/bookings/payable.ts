import { formatDayRange } from '@contract/dates';
import type { Text } from '@contract/language';
import type { Context } from '../../platform/core/context';
import { fromJson } from '../../platform/db/tables';
import { billOf } from '../folios/bill';
import type { Payable, PayableLine, PayableSource } from '../payments/payable';
import type { Line, PricedStay } from '../pricing/sold';
import { taxClassOf } from '../pricing/taxes';
import { HOLD_MS } from './create';
import { findOwnBooking } from './ownership';
import { pendingChange } from './pending-change';
import { isLive, loadBooking, type StoredBooking } from './stored';

export const PENALTY: Text = { ru: 'Плата за позднюю отмену', en: 'Late cancellation fee' };

export function lineTitle({ kind, title }: Line, { start, finish }: PricedStay): Text {
  if (kind !== 'night') return title;
  return {
    ru: `Проживание: ${title.ru}, ${formatDayRange(start, finish, 'ru', true)}`,
    en: `Accommodation: ${title.en}, ${formatDayRange(start, finish, 'en', true)}`,
  };
}

async function billLines(ctx: Context, booking: StoredBooking, stay: PricedStay): Promise<PayableLine[]> {
  const charges = await ctx.db.selectFrom('charges').selectAll().where('booking_id', '=', booking.id).execute();
  const voided = new Set(charges.map((charge) => charge.voids_id));
  return [
    ...stay.lines.map((line) => ({ title: lineTitle(line, stay), amount: line.total, tax: taxClassOf(line) })),
    { title: PENALTY, amount: booking.penalty, tax: 'lodging' },
    ...charges
      .filter((charge) => charge.amount > 0 && !voided.has(charge.id))
      .map((charge) => ({ title: fromJson(charge.title), amount: charge.amount, tax: 'services' as const })),
  ];
}

/** A booking's bill or, while a change waits for money, the difference. */
async function describeBooking(ctx: Context, id: number): Promise<Payable> {
  const booking = await loadBooking(ctx, id);
  const { number, status, email, phone, language } = booking;
  const change = status === 'confirmed' ? await pendingChange(ctx, id) : null;
  const common = {
    number,
    account: { bookingId: id },
    lines: await billLines(ctx, booking, change?.stay ?? booking.stay),
    payer: { name: `${booking.surname} ${booking.name}`.trim(), email, phone, language },
  };
  if (change) {
    return {
      ...common,
      state: 'open',
      due: change.amount,
      dueSince: change.hold_until - HOLD_MS,
      holdUntil: change.hold_until,
      title: { ru: `Доплата по бронированию № ${number}`, en: `Change to booking ${number}` },
    };
  }
  return {
    ...common,
    state: isLive(status) ? 'open' : status === 'expired' ? 'expired' : 'closed',
    due: Math.max(0, (await billOf(ctx, booking)).balance),
    holdUntil: status === 'held' ? booking.hold_until : null,
    title: { ru: `Бронирование № ${number}`, en: `Booking ${number}` },
    isDelivered: status === 'checked_out',
    takesParts: true,
  };
}

export const bookingPayables: PayableSource = {
  find: async (ctx, caller, number) => (await findOwnBooking(ctx, caller, number)).id,
  describe: describeBooking,
};
