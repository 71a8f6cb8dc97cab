import { addDays, instantAt } from '@contract/dates';
import { OPEN_STATUSES } from '@contract/orders';
import type { StoredBooking } from '../../domain/bookings/stored';
import type { Context } from '../../platform/core/context';
import { stayOf } from './buyer';
import { loadOrders, type StoredOrder } from './stored';

/**
 * The open orders that these rooms would leave behind. Those that belong to no room which is still to leave, such as
 * one that the guest placed before arriving, go with the booking's last room.
 */
export async function ordersLeftBy(
  ctx: Context,
  booking: StoredBooking,
  positions: readonly number[],
): Promise<StoredOrder[]> {
  const afterStay = instantAt(addDays(booking.finish, 1), '00:00', ctx.hotel.timezone);
  const open = await loadOrders(ctx, (query) =>
    query
      .where('status', 'in', OPEN_STATUSES)
      .where((row) =>
        row('booking_id', '=', booking.id).or(
          row.and([
            row('booking_id', 'is', null),
            row('user_id', '=', booking.user_id ?? 0),
            row('starts_at', '<', afterStay),
          ]),
        ),
      )
      .orderBy('starts_at')
      .orderBy('id'),
  );
  const isLast = booking.stays.every(
    ({ position, status }) => positions.includes(position) || (status !== 'checked_in' && status !== 'confirmed'),
  );
  return open.filter((order) => isLast || positions.includes(stayOf(order, booking)?.position ?? -1));
}
