import type { MyStay } from '@contract/api/orders';
import { addDays, instantAt } from '@contract/dates';
import type { Language } from '@contract/language';
import { doorOf } from '../../domain/bookings/lodging';
import { isManagedElsewhere } from '../../domain/bookings/master';
import type { StoredBooking } from '../../domain/bookings/stored';
import { billOf } from '../../domain/folios/bill';
import { isCharge, readLedger, standing } from '../../domain/folios/entries';
import { ofBooking } from '../../domain/folios/folios';
import { standingOfBill } from '../../domain/payments/standing';
import { bookingsInHouse } from '../../domain/stays/in-house';
import { mediaPath, nameOf, today } from '../../hotel/lookup';
import type { Context } from '../../platform/core/context';
import { groupBy } from '../../platform/db/batches';
import { presentOrder } from './present';
import { loadOrders, type StoredOrder } from './stored';

async function presentMyStay(
  ctx: Context,
  booking: StoredBooking,
  orders: readonly StoredOrder[],
  language: Language,
): Promise<MyStay> {
  const bill = await billOf(ctx, ofBooking(booking.id));
  // A charge and its void cancel out, so the guest sees neither.
  const charges = standing((await readLedger(ctx, ofBooking(booking.id))).entries)
    .filter(isCharge)
    .map(({ id, title, amount, created_at }) => ({ id, title: title?.[language] ?? '', amount, created_at }));
  return {
    number_booking: booking.number,
    rooms: booking.stays.map((stay) => {
      const door = stay.status === 'checked_in' ? doorOf(stay) : null;
      const id = door?.category ?? stay.category;
      const category = ctx.hotel.categories.find((each) => each.id === id);
      return {
        door: door?.door ?? null,
        name: nameOf(category ?? { id })[language],
        photo: mediaPath(category?.photos[0]),
      };
    }),
    start: booking.start,
    finish: booking.finish,
    check_out: booking.check_out,
    orders: await Promise.all(orders.map((order) => presentOrder(ctx, order, language))),
    bill: { stay: bill.sale, charges, owed: bill.owed, ...(await standingOfBill(ctx, ofBooking(booking.id), bill)) },
    can_pay: bill.due > 0 && Boolean(ctx.providers.payments),
    ...(isManagedElsewhere(booking) && { managed_elsewhere: true }),
  };
}

export async function presentMyStays(ctx: Context, userId: number, language: Language): Promise<MyStay[]> {
  const bookings = await bookingsInHouse(ctx, userId);
  if (bookings.length === 0) return [];
  const midnight = (days: number): number => instantAt(addDays(today(ctx), days), '00:00', ctx.hotel.timezone);
  const todays = await loadOrders(ctx, (query) =>
    query
      .where('user_id', '=', userId)
      .where('starts_at', '>=', midnight(0))
      .where('starts_at', '<', midnight(1))
      .where('status', '!=', 'cancelled')
      .orderBy('starts_at'),
  );
  // An order made before check-in belongs to no booking, and is shown with the first.
  const byBooking = groupBy(todays, (order) => bookings.find(({ id }) => id === order.booking_id) ?? bookings[0]);
  return Promise.all(bookings.map((booking) => presentMyStay(ctx, booking, byBooking.get(booking) ?? [], language)));
}
