import { formatMoney, type Kopecks } from '@contract/money';
import { OPEN_STATUSES, type OrderStatus, type Settlement } from '@contract/orders';
import { ofOrder } from '../../domain/folios/folios';
import { sendClosingReceipts } from '../../domain/payments/closing-receipts';
import { recordDeskPayment } from '../../domain/payments/desk-money';
import { Refusal } from '../../platform/base/refusal';
import type { Tx } from '../../platform/core/transaction';
import { recordAction } from '../../services/audit/record';
import { roomToCharge, staysInHouse } from './buyer';
import { timeHasCome } from './change-rules';
import { billOfOrder, cancelTerms, postOrder, spendPoints } from './money';
import {
  about,
  assertStatus,
  assertVersion,
  isOpen,
  loadOrders,
  lockOrder,
  type StoredOrder,
  titleOf,
  updateOrder,
} from './stored';

/** An order, as staff saw it. */
export interface SeenOrder {
  id: number;
  version: number;
}

/** What a guest has agreed to lose. The sums are those on the screen; a caller that gives none agrees to any. */
interface AcceptedLoss {
  accept_loss?: boolean;
  kept?: Kopecks;
  kept_points?: number;
}

/** Cancelling again changes nothing. A prepayment is kept only from a guest who has been told so. */
export async function cancelOrder(tx: Tx, userId: number, orderId: number, accepted: AcceptedLoss): Promise<void> {
  const order = await lockOrder(tx, orderId, userId);
  if (order.status === 'cancelled') return;
  assertStatus(order, OPEN_STATUSES);
  if (order.status === 'confirmed' && tx.now() >= order.starts_at) throw timeHasCome();
  const terms = await cancelTerms(tx, order);
  const { kept = terms.kept, kept_points = terms.kept_points } = accepted;
  if (kept !== terms.kept || kept_points !== terms.kept_points) {
    const text = {
      ru: 'Условия отмены изменились. Проверьте их и подтвердите ещё раз',
      en: 'The cancellation terms have changed. Check them and confirm again',
    };
    throw new Refusal(409, 'terms_changed', text, undefined, terms);
  }
  if (terms.kept + terms.kept_points > 0 && !accepted.accept_loss) {
    const text = {
      ru: `При отмене менее чем за ${terms.hours} ч до начала предоплата не возвращается. Подтвердите отмену ещё раз`,
      en: `With less than ${terms.hours} hours’ notice, the prepayment is not refunded. Confirm the cancellation again`,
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
  assertVersion(order, version);
  return order;
}

export async function confirmOrder(tx: Tx, seen: SeenOrder): Promise<void> {
  const order = await updateOrder(tx, await lockAsSeen(tx, seen, ['new']), { status: 'confirmed' });
  await recordAction(tx, 'order.confirmed', { order: titleOf(order) }, about(order));
}

async function callOff(
  tx: Tx,
  seen: SeenOrder,
  changes: Partial<Pick<StoredOrder, 'status' | 'decline_reason'>>,
): Promise<StoredOrder> {
  const order = await updateOrder(tx, await lockAsSeen(tx, seen, OPEN_STATUSES), changes);
  await postOrder(tx, order);
  await spendPoints(tx, order, 0);
  return order;
}

/** The hotel's own refusal returns everything, however late it comes. */
export async function declineOrder(tx: Tx, seen: SeenOrder, reason: string): Promise<void> {
  const order = await callOff(tx, seen, { status: 'declined', decline_reason: reason.trim() });
  await recordAction(tx, 'order.declined', { order: titleOf(order) }, { ...about(order), reason });
}

/** Staff drop an order that its guest no longer wants. Like a refusal, that returns everything. */
export async function cancelAtDesk(tx: Tx, seen: SeenOrder): Promise<void> {
  const order = await callOff(tx, seen, { status: 'cancelled' });
  await recordAction(tx, 'order.cancelled', { order: titleOf(order) }, about(order));
}

/** Cancels the open orders of a booking's cancelled rooms. */
export async function cancelOrphans(tx: Tx, { bookingId }: { bookingId: number }): Promise<void> {
  const cancelledStays = tx.db
    .selectFrom('room_stays')
    .select('id')
    .where('booking_id', '=', bookingId)
    .where('status', '=', 'cancelled');
  const orphans = await loadOrders(tx, (query) =>
    query
      .where('booking_id', '=', bookingId)
      .where('stay_id', 'in', cancelledStays)
      .where('status', 'in', OPEN_STATUSES)
      .orderBy('id'),
  );
  for (const { id } of orphans) {
    const order = await lockOrder(tx, id);
    if (isOpen(order)) await cancelAtDesk(tx, order);
  }
}

async function chargeToRoom(tx: Tx, order: StoredOrder): Promise<void> {
  const room = await roomToCharge(tx, order);
  if (!room || !(await staysInHouse(tx, room)) || (await billOfOrder(tx, order)).paid > 0) {
    const text = {
      ru: 'На счёт номера можно записать только заказ без предоплаты, пока гость живёт в отеле',
      en: 'Only an order with no prepayment can be charged to a room, and only while the guest is in house',
    };
    throw new Refusal(409, 'payment_not_allowed', text, 'settlement');
  }
  await postOrder(
    tx,
    await updateOrder(tx, order, { payment: 'room', booking_id: room.booking.id, stay_id: room.stay.id }),
  );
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
