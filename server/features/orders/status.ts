import { formatMoney, type Kopecks } from '@contract/money';
import { OPEN_STATUSES, type OrderStatus, type Settlement } from '@contract/orders';
import { lockBooking } from '../../domain/bookings/stored';
import { ofOrder } from '../../domain/folios/folios';
import { sendClosingReceipts } from '../../domain/payments/closing-receipts';
import { recordDeskPayment } from '../../domain/payments/desk-money';
import { bookingsInHouse } from '../../domain/stays/in-house';
import { Refusal } from '../../platform/base/refusal';
import type { Tx } from '../../platform/core/transaction';
import { type About, recordAction } from '../../services/audit/record';
import { timeHasCome } from './change-rules';
import { billOfOrder, cancelTerms, postOrder, spendPoints } from './money';
import { assertStatus, lockOrder, type StoredOrder, titleOf, updateOrder } from './stored';

/** An order, as staff saw it. */
export interface SeenOrder {
  id: number;
  version: number;
}

/** Cancelling again changes nothing. A prepayment is kept only from a guest who has been told so. */
export async function cancelOrder(tx: Tx, userId: number, orderId: number, acceptsLoss: boolean): Promise<void> {
  const order = await lockOrder(tx, orderId, userId);
  if (order.status === 'cancelled') return;
  assertStatus(order, OPEN_STATUSES);
  if (order.status === 'confirmed' && tx.now() >= order.starts_at) throw timeHasCome();
  const terms = await cancelTerms(tx, order);
  if (terms.kept + terms.kept_points > 0 && !acceptsLoss) {
    const text = {
      ru: `При отмене менее чем за ${terms.hours} ч до начала предоплата не возвращается. Подтвердите отмену ещё раз`,
      en: `Less than ${terms.hours} hours ahead, the prepayment is not refunded. Confirm the cancellation again`,
    };
    throw new Refusal(409, 'prepayment_kept', text, 'accept_loss', terms);
  }
  await postOrder(tx, await updateOrder(tx, order, { status: 'cancelled' }), terms.kept);
  await spendPoints(tx, order, terms.kept_points);
  if (terms.kept > 0) await sendClosingReceipts(tx, ofOrder(orderId));
}

async function lockAsSeen(tx: Tx, { id, version }: SeenOrder, allowed: readonly OrderStatus[]): Promise<StoredOrder> {
  const order = await lockOrder(tx, id);
  assertStatus(order, allowed);
  if (order.version === version) return order;
  throw new Refusal(409, 'order_changed', {
    ru: 'Заказ только что изменился. Проверьте его и повторите',
    en: 'The order has just changed. Check it and try again',
  });
}

const about = ({ booking_id, user_id }: StoredOrder): About => ({ bookingId: booking_id, userId: user_id });

export async function confirmOrder(tx: Tx, seen: SeenOrder): Promise<void> {
  const order = await updateOrder(tx, await lockAsSeen(tx, seen, ['new']), { status: 'confirmed' });
  await recordAction(tx, 'order.confirmed', { order: titleOf(order) }, about(order));
}

/** The hotel's own refusal returns everything, however late it comes. */
export async function declineOrder(tx: Tx, seen: SeenOrder, reason: string): Promise<void> {
  const before = await lockAsSeen(tx, seen, OPEN_STATUSES);
  const order = await updateOrder(tx, before, { status: 'declined', decline_reason: reason.trim() });
  await postOrder(tx, order);
  await spendPoints(tx, order, 0);
  await recordAction(tx, 'order.declined', { order: titleOf(order) }, { ...about(order), reason });
}

async function chargeToRoom(tx: Tx, order: StoredOrder): Promise<void> {
  const inHouse = await bookingsInHouse(tx, order.user_id);
  const booking = inHouse.find(({ id }) => id === order.booking_id) ?? inHouse[0];
  const isInHouse = booking && (await lockBooking(tx, booking.id)).status === 'checked_in';
  if (!isInHouse || (await billOfOrder(tx, order)).paid > 0) {
    const text = {
      ru: 'На счёт номера можно записать только заказ без предоплаты, пока гость живёт в отеле',
      en: 'Only an order with no prepayment can be charged to a room, and only while the guest is in the house',
    };
    throw new Refusal(409, 'payment_not_allowed', text, 'settlement');
  }
  await postOrder(tx, await updateOrder(tx, order, { payment: 'room', booking_id: booking.id }));
}

function unpaidOrder(due: Kopecks): Refusal {
  const text = {
    ru: `Заказ не оплачен: укажите, как получены ${formatMoney(due, 'ru')}`,
    en: `The order is unpaid: say how ${formatMoney(due, 'en')} was paid`,
  };
  return new Refusal(409, 'unpaid_order', text, 'settlement', { due });
}

/** No order is done with its money unaccounted for. */
export async function finishOrder(tx: Tx, seen: SeenOrder, settlement?: Settlement): Promise<void> {
  const before = await lockAsSeen(tx, seen, OPEN_STATUSES);
  const { due: amount } = await billOfOrder(tx, before);
  const how = amount > 0 ? settlement : undefined;
  if (amount > 0 && !how) throw unpaidOrder(amount);
  if (how === 'room') await chargeToRoom(tx, before);
  else if (how) await recordDeskPayment(tx, ofOrder(seen.id), { amount, method: how });

  const order = await updateOrder(tx, await lockOrder(tx, seen.id), { status: 'done' });
  await sendClosingReceipts(tx, ofOrder(order.id));
  if (how) await recordAction(tx, 'order.settled', { order: titleOf(order), amount, how }, about(order));
  else await recordAction(tx, 'order.done', { order: titleOf(order) }, about(order));
}
