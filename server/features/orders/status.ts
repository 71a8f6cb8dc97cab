import type { Text } from '@contract/language';
import { formatMoney, type Kopecks } from '@contract/money';
import { OPEN_STATUSES, type OrderStatus, type Settlement } from '@contract/orders';
import { lockBooking } from '../../domain/bookings/stored';
import { sendClosingReceipts } from '../../domain/payments/closing-receipts';
import { recordDeskPayment } from '../../domain/payments/desk-money';
import { currentStays } from '../../domain/stays/current';
import { Refusal } from '../../platform/base/refusal';
import type { Tx } from '../../platform/core/transaction';
import { recordStaffAction } from '../../services/audit/audit';
import { cancelTerms, owedOn, paidFor, postRoomCharge, refundBeyondOwed, spendPoints } from './money';
import { timeHasCome } from './place';
import { assertStatus, lockOrder, type StoredOrder, titleOf, updateOrder } from './stored';

/** Who acts, and on which version of which order. */
export interface StaffStep {
  staffId: number;
  id: number;
  version: number;
}

async function callOff(tx: Tx, order: StoredOrder, keptPoints: number, staffId: number | null): Promise<void> {
  await postRoomCharge(tx, order, staffId);
  await spendPoints(tx, order, keptPoints);
  await refundBeyondOwed(tx, order);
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
  await callOff(tx, await updateOrder(tx, order, { status: 'cancelled', kept: terms.kept }), terms.kept_points, null);
  if (terms.kept > 0) await sendClosingReceipts(tx, { orderId });
}

async function lockAsSeen(tx: Tx, { id, version }: StaffStep, allowed: readonly OrderStatus[]): Promise<StoredOrder> {
  const order = await lockOrder(tx, id);
  assertStatus(order, allowed);
  if (order.version === version) return order;
  throw new Refusal(409, 'order_changed', {
    ru: 'Заказ только что изменился. Проверьте его и повторите',
    en: 'The order has just changed. Check it and try again',
  });
}

function record(tx: Tx, order: StoredOrder, staffId: number, deed: Text, reason?: string): Promise<void> {
  const title = titleOf(order);
  const text = { ru: `${title.ru}: ${deed.ru}`, en: `${title.en}: ${deed.en}` };
  return recordStaffAction(tx, {
    staffId,
    bookingId: order.booking_id ?? undefined,
    userId: order.user_id,
    text,
    reason,
  });
}

export async function confirmOrder(tx: Tx, step: StaffStep): Promise<void> {
  const order = await updateOrder(tx, await lockAsSeen(tx, step, ['new']), { status: 'confirmed' });
  await record(tx, order, step.staffId, { ru: 'подтверждён', en: 'confirmed' });
}

/** The hotel's own refusal returns everything, however late it comes. */
export async function declineOrder(tx: Tx, step: StaffStep, reason: string): Promise<void> {
  const before = await lockAsSeen(tx, step, OPEN_STATUSES);
  const order = await updateOrder(tx, before, { status: 'declined', decline_reason: reason.trim() });
  await callOff(tx, order, 0, step.staffId);
  await record(tx, order, step.staffId, { ru: 'отклонён', en: 'declined' }, order.decline_reason);
}

async function chargeToRoom(tx: Tx, order: StoredOrder, staffId: number): Promise<void> {
  const stays = await currentStays(tx, order.user_id);
  const stay = stays.find(({ booking }) => booking.id === order.booking_id) ?? stays[0];
  const isInHouse = stay && (await lockBooking(tx, stay.booking.id)).status === 'checked_in';
  if (!isInHouse || (await paidFor(tx, order)) > 0) {
    const text = {
      ru: 'На счёт номера можно записать только заказ без предоплаты, пока гость живёт в отеле',
      en: 'Only an order with no prepayment can be charged to a room, and only while the guest is in the house',
    };
    throw new Refusal(409, 'payment_not_allowed', text, 'settlement');
  }
  await postRoomCharge(tx, await updateOrder(tx, order, { payment: 'room', booking_id: stay.booking.id }), staffId);
}

const SETTLED: Record<Settlement, Text> = {
  cash: { ru: 'наличными', en: 'in cash' },
  terminal: { ru: 'картой', en: 'by card' },
  room: { ru: 'на счёт номера', en: 'to the room' },
};

async function settle(tx: Tx, order: StoredOrder, due: Kopecks, staffId: number, how?: Settlement): Promise<Text> {
  const [ru, en] = [formatMoney(due, 'ru'), formatMoney(due, 'en')];
  if (!how) {
    const text = {
      ru: `Заказ не оплачен: укажите, как получены ${ru}`,
      en: `The order is unpaid: say how ${en} was paid`,
    };
    throw new Refusal(409, 'unpaid_order', text, 'settlement', { due });
  }
  if (how === 'room') await chargeToRoom(tx, order, staffId);
  else await recordDeskPayment(tx, { kind: 'order', id: order.id }, { amount: due, method: how, staffId });
  return { ru: `выполнен, ${ru} ${SETTLED[how].ru}`, en: `done, ${en} ${SETTLED[how].en}` };
}

/** No order is done with its money unaccounted for. */
export async function finishOrder(tx: Tx, step: StaffStep, settlement?: Settlement): Promise<void> {
  const before = await lockAsSeen(tx, step, OPEN_STATUSES);
  const due = owedOn(before) - (await paidFor(tx, before));
  const deed = due > 0 ? await settle(tx, before, due, step.staffId, settlement) : { ru: 'выполнен', en: 'done' };
  const order = await updateOrder(tx, await lockOrder(tx, step.id), { status: 'done' });
  await sendClosingReceipts(tx, { orderId: order.id });
  await record(tx, order, step.staffId, deed);
}
