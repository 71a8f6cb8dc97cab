import type { DeskOrder, Order, OrderQuote } from '@contract/api/orders';
import { type Day, instantAt, MINUTE_MS, type TimeOfDay, wallClock } from '@contract/dates';
import type { Language } from '@contract/language';
import { loadBooking } from '../../domain/bookings/stored';
import { ofOrder } from '../../domain/folios/folios';
import { standingOfBill } from '../../domain/payments/standing';
import { mediaPath } from '../../hotel/lookup';
import type { Context } from '../../platform/core/context';
import { priceBasket, priceOf } from './basket';
import { type Buyer, customerOf, doorsIn, isInHouse, lastsUntil, roomsOf, roomToCharge, stayOf } from './buyer';
import { carriedDeadline, deadlineFor } from './change-rules';
import { assertWithinStay, deliveriesFor, paymentsFor } from './details';
import { billOfOrder, pointsSpentOn } from './money';
import { isOpen, type StoredOrder } from './stored';
import type { OrderLine } from './tables';
import type { Basket } from './wish';

type SharedFields = Omit<Order, 'can_pay' | 'can_change' | 'can_cancel'>;

function presentLines(lines: readonly OrderLine[], language: Language): Pick<Order, 'lines' | 'price'> {
  return {
    lines: lines.map(({ id, name, picture, quantity, price }) => ({
      id,
      name: name[language],
      picture: mediaPath(picture),
      quantity,
      price,
      total: price * quantity,
    })),
    price: priceOf(lines),
  };
}

export async function presentQuote(
  ctx: Context,
  buyer: Buyer,
  basket: Basket & { date?: Day; time?: TimeOfDay },
  language: Language,
  changed?: StoredOrder,
): Promise<OrderQuote> {
  const { date, time } = basket;
  if (date) assertWithinStay(ctx, buyer, date);
  const priced = await priceBasket(ctx, buyer, basket, changed);
  const { lines, points, total, maxPoints } = priced;
  const inHouse = buyer.inHouse.filter((booked) => !date || lastsUntil(ctx, booked, date));
  const ownDeadline = date && time ? deadlineFor(ctx, instantAt(date, time, ctx.hotel.timezone)) : null;
  const freeUntil = (changed && (await carriedDeadline(ctx, changed, priced))) ?? ownDeadline;
  const paid = changed ? (await billOfOrder(ctx, changed)).paid : 0;
  return {
    ...presentLines(lines, language),
    points,
    total,
    max_points: maxPoints,
    paid,
    payments: paymentsFor(ctx, { ...buyer, inHouse }, paid),
    deliveries: basket.kind === 'food' ? deliveriesFor(ctx, inHouse) : [],
    rooms: doorsIn(inHouse),
    free_cancellation_hours: ctx.hotel.orders.freeCancellationHours,
    free_until: freeUntil,
    late: freeUntil !== null && ctx.now() > freeUntil,
  };
}

function presentRide({ hotel }: Context, { details: { ride } }: StoredOrder, language: Language): Order['ride'] {
  if (!ride) return null;
  const { direction, place, address } = ride;
  const [here, there] = [hotel.name[language], address || ride.placeName[language]];
  return {
    direction,
    place,
    address,
    ...(direction === 'to_hotel' ? { from: there, to: here } : { from: here, to: there }),
  };
}

/** An open order follows a guest who has been moved to another room. A door that is only assigned is not told. */
async function roomOf(ctx: Context, order: StoredOrder): Promise<string | null> {
  const { room = null } = order.details;
  if (!isOpen(order) || order.booking_id === null) return room;
  const booking = await loadBooking(ctx, order.booking_id);
  const stay = stayOf(order, booking);
  if (!stay) return doorsIn(roomsOf(booking).filter(isInHouse))[0] ?? room;
  return doorsIn([{ booking, stay }].filter(isInHouse))[0] ?? room;
}

async function presentShared(ctx: Context, order: StoredOrder, language: Language): Promise<SharedFields> {
  const { details } = order;
  const { day, time } = wallClock(order.starts_at, ctx.hotel.timezone);
  const bill = await billOfOrder(ctx, order);
  return {
    id: order.id,
    kind: order.kind,
    status: order.status,
    version: order.version,
    ...presentLines(order.lines, language),
    points: order.points,
    total: order.total,
    date: day,
    time,
    starts_at: order.starts_at,
    minutes: order.kind === 'spa' ? (order.ends_at - order.starts_at) / MINUTE_MS : null,
    delivery: details.delivery ?? null,
    room: await roomOf(ctx, order),
    name: details.name ?? null,
    persons: details.persons ?? null,
    ride: presentRide(ctx, order, language),
    comment: order.comment,
    payment: order.payment,
    ...(await standingOfBill(ctx, ofOrder(order.id), bill)),
    kept: bill.penalty,
    kept_points: order.status === 'cancelled' ? await pointsSpentOn(ctx, order.id) : 0,
    guaranteed: isOpen(order) && bill.due === 0,
    free_until: order.free_until,
    decline_reason: order.decline_reason,
    created_at: order.created_at,
  };
}

export async function presentOrder(ctx: Context, order: StoredOrder, language: Language): Promise<Order> {
  const shared = await presentShared(ctx, order, language);
  const isAhead = isOpen(order) && ctx.now() < order.starts_at;
  return {
    ...shared,
    can_pay: isOpen(order) && shared.due > 0 && Boolean(ctx.providers.payments),
    can_change: isAhead,
    can_cancel: isAhead || order.status === 'new',
  };
}

export async function presentDeskOrder(ctx: Context, order: StoredOrder, language: Language): Promise<DeskOrder> {
  const shared = await presentShared(ctx, order, language);
  const booking = order.booking_id === null ? null : await loadBooking(ctx, order.booking_id);
  const { name, phone } = await customerOf(ctx, order);
  const status = booking && (stayOf(order, booking) ?? booking).status;
  const settlements: DeskOrder['settlements'] = isOpen(order) && shared.due > 0 ? ['cash', 'terminal'] : [];
  if (settlements.length > 0 && shared.paid === 0 && (await roomToCharge(ctx, order))) settlements.push('room');
  return {
    ...shared,
    guest: { id: order.user_id ?? 0, name, phone },
    number_booking: booking?.number ?? null,
    is_changed: order.status === 'new' && order.version > 1,
    guest_left: status !== null && status !== 'checked_in' && status !== 'confirmed',
    settlements,
  };
}
