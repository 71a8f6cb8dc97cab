import { addDays, type TimeOfDay } from '@contract/dates';
import { OPEN_STATUSES, type OrderKind } from '@contract/orders';
import type { RoomStay, StoredBooking } from '../../domain/bookings/stored';
import { priceBasket } from '../../features/orders/basket';
import { roomBuyer } from '../../features/orders/buyer';
import { itemsOf, stoppedIds } from '../../features/orders/items';
import { placeOrder } from '../../features/orders/place';
import { confirmOrder, finishOrder } from '../../features/orders/status';
import { loadOrder, loadOrders } from '../../features/orders/stored';
import { timesFor } from '../../features/orders/times';
import type { Tx } from '../../platform/core/transaction';
import { diceFor } from './dice';
import { madeUpIds } from './made-up';

const KINDS: OrderKind[] = ['spa', 'spa', 'food', 'food', 'service'];
const EARLIEST: TimeOfDay = '12:00';
const LATEST: TimeOfDay = '20:00';

/** On arriving, some guests order for their last full day, and charge it to the room. */
export async function orderSomething(tx: Tx, { number, name, language }: StoredBooking, stay: RoomStay): Promise<void> {
  const dice = diceFor(`order ${number}`);
  const [kind, date] = [dice.pick(KINDS), addDays(stay.finish, -1)];
  const stopped = await stoppedIds(tx, kind);
  const onSale = itemsOf(tx.hotel, kind).filter(({ id, available, ride }) => available && !ride && !stopped.has(id));
  if (date === stay.start || onSale.length === 0 || !dice.chance(60)) return;
  const { id } = dice.pick(onSale);
  const { times } = await timesFor(tx, { kind, item: id, date });
  const daytime = times.filter((time) => time >= EARLIEST && time <= LATEST);
  if (daytime.length === 0) return;

  const buyer = await roomBuyer(tx, number, stay.position);
  const basket = { kind, items: [{ id, quantity: kind === 'food' ? 2 : 1 }] };
  const { total } = await priceBasket(tx, buyer, basket);
  const delivery = tx.hotel.restaurant?.roomDelivery ? 'room' : 'table';
  const wish = { ...basket, date, time: dice.pick(daytime), total, name };
  const orderId = await placeOrder(tx, buyer, { ...wish, delivery, payment: 'room' }, language);
  if (dice.chance(75)) await confirmOrder(tx, await loadOrder(tx, orderId));
}

/** Marks as done the made-up guests' orders whose time is over, or all the orders of one booking that is leaving. */
export async function serveOrders(tx: Tx, leavingId?: number): Promise<void> {
  const orders = await loadOrders(tx, (query) => {
    const open = query.where('status', 'in', OPEN_STATUSES);
    return leavingId === undefined
      ? open.where('ends_at', '<=', tx.now()).where('booking_id', 'in', madeUpIds(tx))
      : open.where('booking_id', '=', leavingId);
  });
  for (const order of orders) await finishOrder(tx, order, 'terminal');
}
