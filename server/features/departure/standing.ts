import type { Departure } from '@contract/api/departure';
import { addDays, daysBetween, instantAt } from '@contract/dates';
import { amountOf, sum } from '@contract/money';
import { OPEN_STATUSES } from '@contract/orders';
import type { OpenedRoom } from '../../domain/bookings/stay-access';
import { billOf, guestDueOf, siteExcessOf } from '../../domain/folios/bill';
import { heldDeposits } from '../../domain/folios/deposits';
import { isOfSale } from '../../domain/folios/entries';
import { guestFolio, ofBooking } from '../../domain/folios/folios';
import { opensByCode } from '../../domain/keys/codes';
import { openerOf } from '../../domain/keys/doors';
import { guestEntries, othersPartOf } from '../../domain/stays/room-debts';
import { today } from '../../hotel/lookup';
import type { Context } from '../../platform/core/context';

// What a room owes, and what else its leaving touches.

type Opened = NonNullable<Departure['opened']>;

const isLastToLeave = ({ booking, stay }: OpenedRoom): boolean =>
  booking.stays.every(({ id, status }) => id === stay.id || (status !== 'checked_in' && status !== 'confirmed'));

/** The guest's own debt. It does not hold a room back while it is all for others that have yet to leave. */
export async function dueToLeave(ctx: Context, room: OpenedRoom): Promise<Pick<Departure, 'due' | 'is_due_shared'>> {
  const { booking, stay } = room;
  const due = guestDueOf(await billOf(ctx, ofBooking(booking.id)));
  const others = await othersPartOf(ctx, booking, stay, due);
  const isLeftToOthers = others === 'all' && !isLastToLeave(room);
  return isLeftToOthers ? { due: 0, is_due_shared: false } : { due, is_due_shared: others !== 'none' };
}

export async function unusedNights(ctx: Context, { booking, stay }: OpenedRoom): Promise<Opened['unused']> {
  const from = stay.left_on ?? today(ctx);
  const lines = (await guestEntries(ctx, booking)).filter(
    (entry) => isOfSale(entry) && entry.stay_id === stay.id && entry.night !== null && entry.night >= from,
  );
  return { nights: Math.max(0, daysBetween(from, stay.finish)), amount: amountOf(lines) };
}

/** A late check-out is used from the hotel's usual time on the day of departure. */
export async function unusedLate(ctx: Context, { booking, stay }: OpenedRoom): Promise<Opened['unused_late']> {
  const usual = instantAt(stay.finish, ctx.hotel.checkOut, ctx.hotel.timezone);
  if (stay.status !== 'checked_in' || ctx.now() > usual) return undefined;
  const amount = amountOf(
    (await guestEntries(ctx, booking)).filter(
      (entry) => isOfSale(entry) && entry.stay_id === stay.id && entry.item === `extra:late:${stay.check_out}`,
    ),
  );
  return amount > 0 ? { time: stay.check_out, amount } : undefined;
}

/** An order that names no room goes with the last one, as it does at the desk. */
async function hasOpenOrders(ctx: Context, room: OpenedRoom): Promise<boolean> {
  const { booking, stay } = room;
  const afterStay = instantAt(addDays(booking.finish, 1), '00:00', ctx.hotel.timezone);
  const order = await ctx.db
    .selectFrom('orders')
    .select('id')
    .where('status', 'in', OPEN_STATUSES)
    .where((row) =>
      isLastToLeave(room)
        ? row('booking_id', '=', booking.id).or(
            row('booking_id', 'is', null)
              .and('user_id', '=', booking.user_id ?? 0)
              .and('starts_at', '<', afterStay),
          )
        : row('stay_id', '=', stay.id),
    )
    .executeTakeFirst();
  return order !== undefined;
}

/** What the check-out itself does not settle. None of it stops a check-out. */
export async function looseEnds(ctx: Context, room: OpenedRoom): Promise<Opened['loose_ends']> {
  const { booking, stay } = room;
  const isLast = isLastToLeave(room);
  const held = heldDeposits(await guestEntries(ctx, booking));
  const deposit = sum(
    held.filter(({ stay_id }) => stay_id === stay.id || (isLast && stay_id === null)).map(({ amount }) => amount),
  );
  const own = guestFolio((await billOf(ctx, ofBooking(booking.id))).folios);
  const refund = isLast ? -own.balance - siteExcessOf([own]) : 0;

  const ends: Opened['loose_ends'] = [];
  if (deposit > 0) ends.push({ kind: 'deposit', amount: deposit });
  if (refund > 0) ends.push({ kind: 'refund', amount: refund });
  if (await hasOpenOrders(ctx, room)) ends.push({ kind: 'orders', amount: null });
  if ((stay.left_on ?? today(ctx)) > stay.finish) ends.push({ kind: 'overstay', amount: null });
  if (stay.door === null || !opensByCode(ctx, stay.door)) ends.push({ kind: 'key', amount: null });
  else if (openerOf(ctx.hotel, stay.door) === 'box') ends.push({ kind: 'key_box', amount: null });
  return ends;
}
