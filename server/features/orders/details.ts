import type { OrderRequest } from '@contract/api/orders';
import { formatDay } from '@contract/dates';
import type { Kopecks } from '@contract/money';
import type { Delivery, OrderPayment } from '@contract/orders';
import type { CurrentStay } from '../../domain/stays/current';
import { today } from '../../hotel/lookup';
import { invalid, Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import { type PricedBasket, REQUIRED } from './basket';
import type { OrderDetails } from './tables';

/** `paid` rules out the room: moving a prepayment there would be a way round the cancellation rule. */
export function paymentsFor(ctx: Context, stays: readonly CurrentStay[], paid: Kopecks): OrderPayment[] {
  const payments: OrderPayment[] = [];
  if (stays.length > 0 && paid === 0) payments.push('room');
  if (ctx.providers.payments) payments.push('online');
  if (ctx.hotel.orders.payAtHotel || !ctx.providers.payments) payments.push('hotel');
  return payments;
}

export function deliveriesFor({ hotel }: Context, stays: readonly CurrentStay[]): Delivery[] {
  const deliveries: Delivery[] = [];
  if (hotel.restaurant?.roomDelivery && stays.some(({ doors }) => doors.length > 0)) deliveries.push('room');
  if (hotel.restaurant?.tables) deliveries.push('table');
  return deliveries;
}

export function notInHouse(field: string): Refusal {
  const text = {
    ru: 'Доставка в номер и запись на счёт номера доступны после заселения',
    en: 'Delivery and charging to a room are available once you have checked in',
  };
  return new Refusal(409, 'not_checked_in', text, field);
}

/** The stay that an order belongs to. A door can be chosen only from the guest's own. */
export function stayFor(ctx: Context, stays: readonly CurrentStay[], request: OrderRequest): CurrentStay | null {
  const { room, payment, delivery, kind, date } = request;
  const field = payment === 'room' ? 'payment' : kind === 'food' && delivery === 'room' ? 'delivery' : null;
  const stay = room === undefined ? stays[0] : stays.find(({ doors }) => doors.includes(room));
  if (!stay && field !== null && stays.length === 0) throw notInHouse(field);
  if (!stay && room !== undefined) throw invalid('room', { ru: 'это не ваш номер', en: 'this is not your room' });
  if (!stay) return null;
  const { finish } = stay.booking;
  if (date <= finish || date <= today(ctx)) return stay;
  if (field === null) return null;
  const text = {
    ru: `Вы выезжаете ${formatDay(finish, 'ru')}: после этого нельзя ни доставить заказ в номер, ни записать его на счёт`,
    en: `You leave on ${formatDay(finish, 'en')}: after that, an order cannot be brought or charged to the room`,
  };
  throw new Refusal(409, 'after_departure', text, field);
}

function personsOf({ persons = 1 }: OrderRequest, most: number): number {
  if (persons > most) throw invalid('persons', { ru: `не больше ${most}`, en: `at most ${most}` });
  return persons;
}

function mealDetails(ctx: Context, request: OrderRequest, stay: CurrentStay | null): OrderDetails {
  const { delivery, name } = request;
  if (!delivery) throw invalid('delivery', REQUIRED);
  if (!deliveriesFor(ctx, stay ? [stay] : []).includes(delivery)) {
    throw invalid('delivery', { ru: 'так подать заказ нельзя', en: 'food cannot be served this way' });
  }
  if (!name) throw invalid('name', REQUIRED);
  return { delivery, name: name.trim(), persons: personsOf(request, ctx.hotel.restaurant?.maxPersons ?? 1) };
}

function rideDetails(request: OrderRequest, { item, place }: PricedBasket): OrderDetails {
  if (!item.ride || !place) return {};
  const { direction } = request;
  const address = place.needsAddress ? (request.address?.trim() ?? '') : '';
  if (!direction) throw invalid('direction', REQUIRED);
  if (place.needsAddress && address === '') throw invalid('address', REQUIRED);
  return {
    persons: personsOf(request, item.ride.seats),
    ride: { direction, place: place.id, placeName: place.name, address },
  };
}

/** What staff need besides the items and the time. Fields that belong to another kind of order are dropped. */
export function detailsOf(
  ctx: Context,
  request: OrderRequest,
  basket: PricedBasket,
  stay: CurrentStay | null,
): OrderDetails {
  const own = request.kind === 'food' ? mealDetails(ctx, request, stay) : rideDetails(request, basket);
  return { ...own, room: request.room ?? stay?.doors[0] };
}
