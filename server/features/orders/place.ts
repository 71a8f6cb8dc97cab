import { isDeepStrictEqual } from 'node:util';
import type { Insertable } from 'kysely';
import { instantAt } from '@contract/dates';
import { DEFAULT_LIMITS } from '@contract/default-limits';
import type { Language } from '@contract/language';
import { OPEN_STATUSES } from '@contract/orders';
import { priceChanged } from '../../domain/bookings/status';
import { readBills } from '../../domain/folios/bill';
import { ofOrder, openFolios } from '../../domain/folios/folios';
import { invalid, Refusal } from '../../platform/base/refusal';
import type { Tx } from '../../platform/core/transaction';
import { toJson } from '../../platform/db/tables';
import { recordAction } from '../../services/audit/record';
import { limitOf } from '../../services/limits/allowances';
import { isHeldBy, priceBasket } from './basket';
import { type Buyer, guestBuyer, staysInHouse } from './buyer';
import { assertChangeable, carriedDeadline, deadlineFor } from './change-rules';
import { detailsOf, roomFor, notInHouse, paymentsFor } from './details';
import { billOfOrder, postOrder, spendPoints } from './money';
import {
  about,
  announceOrder,
  assertVersion,
  loadOrder,
  loadOrders,
  lockOrder,
  type StoredOrder,
  titleOf,
  updateOrder,
} from './stored';
import type { OrderTable } from './tables';
import { requireTime, SPA_LOCK } from './times';
import type { OrderWish } from './wish';

type Terms = Omit<Insertable<OrderTable>, 'user_id' | 'language' | 'created_at' | 'updated_at'>;

/** A new order and a changed one pass the same checks. */
async function checkRequest(tx: Tx, buyer: Buyer, request: OrderWish, changed?: StoredOrder): Promise<Terms> {
  const { kind, payment, date, time } = request;
  if (kind === 'spa') await tx.lock(SPA_LOCK);
  const basket = await priceBasket(tx, buyer, request, changed);
  const booked = roomFor(tx, buyer, request);
  const details = detailsOf(tx, request, basket, booked);
  if (!paymentsFor(tx, buyer, changed ? (await billOfOrder(tx, changed)).paid : 0).includes(payment)) {
    const text = {
      ru: 'этот способ оплаты здесь недоступен',
      en: 'this payment method is not available for this order',
    };
    throw invalid('payment', text, 'payment_not_allowed');
  }
  if (booked && payment === 'room' && !(await staysInHouse(tx, booked))) throw notInHouse('payment');
  // The notice period is for preparing things, so a change that adds nothing may keep its time, however near.
  const keepsTime =
    changed?.starts_at === instantAt(date, time, tx.hotel.timezone) &&
    request.items.every((wanted) => isHeldBy(changed, wanted)) &&
    (!details.ride ||
      isDeepStrictEqual(
        [details.ride.place, details.ride.direction],
        [changed.details.ride?.place, changed.details.ride?.direction],
      ));
  const span = keepsTime
    ? { starts_at: changed.starts_at, ends_at: changed.ends_at }
    : await requireTime(tx, { kind, item: basket.item, orderId: changed?.id }, date, time);
  if (basket.points !== (request.points ?? 0)) {
    const text = {
      ru: `На этот заказ можно потратить не больше ${basket.maxPoints} GR`,
      en: `At most ${basket.maxPoints} GR can go towards this order`,
    };
    throw new Refusal(409, 'too_many_points', text, 'points', { max_points: basket.maxPoints });
  }
  if (basket.total !== request.total) throw priceChanged(basket.total);
  const freeUntil = (changed && (await carriedDeadline(tx, changed, basket))) ?? deadlineFor(tx, span.starts_at);
  if (request.late === false && tx.now() > freeUntil && (payment === 'online' || basket.points > 0)) {
    throw new Refusal(409, 'terms_changed', {
      ru: 'Условия изменились: срок бесплатной отмены истёк. Проверьте и подтвердите ещё раз',
      en: 'The terms have changed: free cancellation has ended. Check them and confirm again',
    });
  }
  return {
    ...span,
    kind,
    status: 'new',
    booking_id: booked?.booking.id ?? null,
    stay_id: booked?.stay.id ?? null,
    free_until: freeUntil,
    lines: toJson(basket.lines),
    details: toJson(details),
    comment: request.comment?.trim() ?? '',
    payment,
    points: basket.points,
    total: basket.total,
  };
}

/** Unpaid orders cost nothing, so without a cap one guest could take every hour of the spa. */
async function assertFewUnpaid(tx: Tx, userId: number): Promise<void> {
  const limit = limitOf(tx, tx.hotel.orders.maxUnpaid, DEFAULT_LIMITS.unpaidOrders);
  if (limit === Infinity) return;
  await tx.lock(`unpaid-orders:${userId}`);
  const open = await loadOrders(tx, (query) =>
    query.where('user_id', '=', userId).where('status', 'in', OPEN_STATUSES).where('starts_at', '>', tx.now()),
  );
  const billFor = await readBills(
    tx,
    'order',
    open.map(({ id }) => id),
  );
  if (open.filter(({ id }) => billFor(id).due > 0).length <= limit) return;
  throw new Refusal(409, 'too_many_unpaid', {
    ru: `Неоплаченных заказов может быть не больше ${limit}. Оплатите или отмените один из прежних`,
    en: `No more than ${limit} of your orders can be unpaid. Pay for an earlier one, or cancel it`,
  });
}

export async function placeOrder(tx: Tx, buyer: Buyer, request: OrderWish, language: Language): Promise<number> {
  const { userId, named } = buyer;
  const terms = await checkRequest(tx, buyer, request);
  const { id } = await tx.db
    .insertInto('orders')
    .values({ ...terms, user_id: userId, language, created_at: tx.now(), updated_at: tx.now() })
    .returning('id')
    .executeTakeFirstOrThrow();
  const order = await loadOrder(tx, id);
  await openFolios(tx, [{ subject: ofOrder(id), payer: 'guest' }]);
  await postOrder(tx, order);
  if (named) await recordAction(tx, 'order.placed', { order: titleOf(order) }, about(order));
  else if (userId !== null && (await billOfOrder(tx, order)).due > 0) await assertFewUnpaid(tx, userId);
  await spendPoints(tx, order, order.points);
  announceOrder(tx, order);
  return id;
}

/** The changed order goes back to the hotel to be confirmed. */
export async function changeOrder(
  tx: Tx,
  userId: number,
  orderId: number,
  request: OrderWish & { version?: number },
): Promise<number> {
  const before = await lockOrder(tx, orderId, userId);
  assertChangeable(tx, before);
  if (request.version !== undefined) assertVersion(before, request.version);
  const terms = await checkRequest(tx, await guestBuyer(tx, userId), request, before);
  const { due } = await billOfOrder(tx, before);

  const order = await updateOrder(tx, before, terms);

  const billed = ['payment', 'total', 'booking_id', 'stay_id'] as const;
  const isRenamed = order.lines[0]?.id !== before.lines[0]?.id && order.kind !== 'food';
  if (isRenamed || billed.some((key) => order[key] !== before[key])) await postOrder(tx, order);
  if (due === 0 && (await billOfOrder(tx, order)).due > 0) await assertFewUnpaid(tx, userId);
  await spendPoints(tx, order, order.points);

  return orderId;
}
