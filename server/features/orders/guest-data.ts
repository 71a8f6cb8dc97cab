import { Refusal } from '../../platform/base/refusal';
import type { GuestData } from '../../platform/core/guest-data';
import { orNone } from '../../platform/db/batches';
import { toJson } from '../../platform/db/tables';
import { presentOrder } from './present';
import { isOpen, loadOrders } from './stored';

export const orderGuestData: GuestData = {
  async download(ctx, { userId, bookingIds }) {
    const orders = await loadOrders(ctx, (query) =>
      query.where((row) => row('user_id', '=', userId).or('booking_id', 'in', orNone(bookingIds))).orderBy('id'),
    );
    return { orders: await Promise.all(orders.map((order) => presentOrder(ctx, order, order.language))) };
  },

  async erase(tx, { orderIds }) {
    for (const order of await loadOrders(tx, (query) => query.where('id', 'in', orNone(orderIds)))) {
      if (isOpen(order)) {
        throw new Refusal(409, 'open_order', {
          ru: `Заказ № ${order.id} ещё открыт. Сначала завершите или отклоните его`,
          en: `Order ${order.id} is still open. Finish or decline it first`,
        });
      }
      const { ride } = order.details;
      const details = toJson({ ...order.details, name: undefined, ride: ride && { ...ride, address: '' } });
      await tx.db
        .updateTable('orders')
        .set({ details, comment: '', decline_reason: '' })
        .where('id', '=', order.id)
        .execute();
    }
  },
};
