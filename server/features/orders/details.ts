import { type Day, formatDay } from '@contract/dates';
import type { Kopecks } from '@contract/money';
import { cleanName } from '@contract/names';
import type { Delivery, OrderPayment } from '@contract/orders';
import type { StoredBooking } from '../../domain/bookings/stored';
import { doorsInUse } from '../../domain/stays/in-house';
import { today } from '../../hotel/lookup';
import { invalid, Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import { type PricedBasket, REQUIRED } from './basket';
import type { OrderDetails } from './tables';
import type { OrderWish } from './wish';

/** `paid` rules out the room: moving a prepayment there would be a way round the cancellation rule. */
export function paymentsFor(ctx: Context, inHouse: readonly StoredBooking[], paid: Kopecks): OrderPayment[] {
  const payments: OrderPayment[] = [];
  if (inHouse.length > 0 && paid === 0) payments.push('room');
  if (ctx.providers.payments) payments.push('online');
  if (ctx.hotel.orders.payAtHotel || !ctx.providers.payments) payments.push('hotel');
  return payments;
}

export function deliveriesFor({ hotel }: Context, inHouse: readonly StoredBooking[]): Delivery[] {
  const deliveries: Delivery[] = [];
  if (hotel.restaurant?.roomDelivery && inHouse.some((booking) => doorsInUse(booking).length > 0))
    deliveries.push('room');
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

/** Whether the guests will still be in the house on `date`. */
export function lastsUntil(ctx: Context, { finish }: StoredBooking, date: Day): boolean {
  return date <= finish || date <= today(ctx);
}

/** The booking that an order belongs to. A door can be chosen only from the guest's own. */
export function bookingFor(ctx: Context, inHouse: readonly StoredBooking[], request: OrderWish): StoredBooking | null {
  const { room, payment, delivery, kind, date } = request;
  const field = payment === 'room' ? 'payment' : kind === 'food' && delivery === 'room' ? 'delivery' : null;
  const booking = room === undefined ? inHouse[0] : inHouse.find((each) => doorsInUse(each).includes(room));
  if (!booking && field !== null && inHouse.length === 0) throw notInHouse(field);
  if (!booking && room !== undefined) throw invalid('room', { ru: 'это не ваш номер', en: 'this is not your room' });
  if (!booking) return null;
  const { finish } = booking;
  if (lastsUntil(ctx, booking, date)) return booking;
  if (field === null) return null;
  const text = {
    ru: `Вы выезжаете ${formatDay(finish, 'ru')}: после этого нельзя ни доставить заказ в номер, ни записать его на счёт`,
    en: `You leave on ${formatDay(finish, 'en')}: after that, an order cannot be brought or charged to the room`,
  };
  throw new Refusal(409, 'after_departure', text, field);
}

function personsOf({ persons = 1 }: OrderWish, most: number): number {
  if (persons > most) throw invalid('persons', { ru: `не больше ${most}`, en: `at most ${most}` });
  return persons;
}

function mealDetails(ctx: Context, request: OrderWish, booking: StoredBooking | null): OrderDetails {
  const { delivery, name } = request;
  if (!delivery) throw invalid('delivery', REQUIRED);
  if (!deliveriesFor(ctx, booking ? [booking] : []).includes(delivery)) {
    throw invalid('delivery', { ru: 'так подать заказ нельзя', en: 'food cannot be served this way' });
  }
  if (!name) throw invalid('name', REQUIRED);
  return { delivery, name: cleanName(name), persons: personsOf(request, ctx.hotel.restaurant?.maxPersons ?? 1) };
}

function rideDetails(request: OrderWish, { item, place }: PricedBasket): OrderDetails {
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
  request: OrderWish,
  basket: PricedBasket,
  booking: StoredBooking | null,
): OrderDetails {
  const own = request.kind === 'food' ? mealDetails(ctx, request, booking) : rideDetails(request, basket);
  return { ...own, room: request.room ?? (booking ? doorsInUse(booking)[0] : undefined) };
}
