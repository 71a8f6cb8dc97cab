import type { MyStay } from '@contract/api/orders';
import { addDays, instantAt } from '@contract/dates';
import type { Language } from '@contract/language';
import { billOf } from '../../domain/folios/bill';
import { currentStays, placementsOf } from '../../domain/stays/current';
import { mediaPath, nameOf, today } from '../../hotel/lookup';
import type { Context } from '../../platform/core/context';
import { fromJson } from '../../platform/db/tables';
import { presentOrder } from './present';
import { loadOrders } from './stored';

/** A charge and its void cancel out, so the guest sees neither. */
async function standingCharges(
  ctx: Context,
  bookingId: number,
  language: Language,
): Promise<MyStay['bill']['charges']> {
  const rows = await ctx.db
    .selectFrom('charges')
    .selectAll()
    .where('booking_id', '=', bookingId)
    .orderBy('id')
    .execute();
  const voided = new Set(rows.map((row) => row.voids_id));
  return rows
    .filter((row) => row.voids_id === null && !voided.has(row.id))
    .map(({ id, title, amount, created_at }) => ({ id, title: fromJson(title)[language], amount, created_at }));
}

export async function presentMyStays(ctx: Context, userId: number, language: Language): Promise<MyStay[]> {
  const stays = await currentStays(ctx, userId);
  if (stays.length === 0) return [];
  const midnight = (days: number): number => instantAt(addDays(today(ctx), days), '00:00', ctx.hotel.timezone);
  const todays = await loadOrders(ctx, (query) =>
    query
      .where('user_id', '=', userId)
      .where('starts_at', '>=', midnight(0))
      .where('starts_at', '<', midnight(1))
      .where('status', '!=', 'cancelled')
      .orderBy('starts_at'),
  );
  // An order made before check-in belongs to no stay, and is shown with the first.
  const stayIndexOf = (bookingId: number | null): number =>
    Math.max(
      0,
      stays.findIndex(({ booking }) => booking.id === bookingId),
    );

  return Promise.all(
    stays.map(async ({ booking }, index): Promise<MyStay> => {
      const placements = await placementsOf(ctx, booking.id);
      const { owed, paid, balance } = await billOf(ctx, booking);
      const orders = todays.filter((order) => stayIndexOf(order.booking_id) === index);
      return {
        number_booking: booking.number,
        rooms: booking.stay.rooms.map((room) => {
          const placement = placements.find(({ position }) => position === room.position);
          const id = placement?.category ?? room.category;
          const category = ctx.hotel.categories.find((each) => each.id === id);
          const name = nameOf(category ?? { id })[language];
          return { door: placement?.door ?? null, name, photo: mediaPath(category?.photos[0]) };
        }),
        start: booking.start,
        finish: booking.finish,
        check_out: booking.check_out,
        orders: await Promise.all(orders.map((order) => presentOrder(ctx, order, language))),
        bill: {
          stay: booking.stay.total,
          penalty: booking.penalty,
          charges: await standingCharges(ctx, booking.id, language),
          owed,
          paid,
          due: Math.max(0, balance),
        },
        can_pay: balance > 0 && Boolean(ctx.providers.payments),
      };
    }),
  );
}
