import { type Day, formatDay } from '@contract/dates';
import type { Kopecks } from '@contract/money';
import { cleanName } from '@contract/names';
import type { Delivery, OrderPayment } from '@contract/orders';
import { invalid, Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import { type PricedBasket, REQUIRED } from './basket';
import { type Buyer, doorsIn, isInHouse, lastsUntil, type BookedRoom } from './buyer';
import type { OrderDetails } from './tables';
import type { OrderWish } from './wish';

/**
 * An order that is partly `paid` cannot be charged to the room: that would refund a prepayment against the cancellation
 * rule.
 */
export function paymentsFor(ctx: Context, { inHouse, named }: Buyer, paid: Kopecks): OrderPayment[] {
  const payments: OrderPayment[] = [];
  if (inHouse.length > 0 && paid === 0) payments.push('room');
  if (named) return [...payments, 'hotel'];
  if (ctx.providers.payments) payments.push('online');
  if (ctx.hotel.orders.payAtHotel || !ctx.providers.payments) payments.push('hotel');
  return payments;
}

export function deliveriesFor({ hotel }: Context, inHouse: readonly BookedRoom[]): Delivery[] {
  const deliveries: Delivery[] = [];
  if (hotel.restaurant?.roomDelivery && doorsIn(inHouse).length > 0) deliveries.push('room');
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

/** Staff order within a room's stay, since its booking is all that ties the order to its guest. */
export function assertWithinStay(ctx: Context, { named }: Buyer, date: Day): void {
  if (!named || lastsUntil(ctx, named, date)) return;
  const text = {
    ru: `Гость выезжает ${formatDay(named.stay.finish, 'ru')}. Выберите день не позже этого`,
    en: `The guest leaves on ${formatDay(named.stay.finish, 'en')}. Choose a day no later than that`,
  };
  throw new Refusal(409, 'after_departure', text, 'date');
}

/** The room that an order belongs to. A door can be chosen only from the guest's own. */
export function roomFor(ctx: Context, buyer: Buyer, request: OrderWish): BookedRoom | null {
  const [{ inHouse, named }, { room, payment, delivery, kind, date }] = [buyer, request];
  const field = payment === 'room' ? 'payment' : kind === 'food' && delivery === 'room' ? 'delivery' : null;
  if (field !== null && inHouse.length === 0) throw notInHouse(field);
  assertWithinStay(ctx, buyer, date);
  if (named) return named;
  const chosen = inHouse.filter(({ stay }) => room === undefined || stay.door === room);
  const [first] = chosen;
  if (!first && room !== undefined) throw invalid('room', { ru: 'это не ваш номер', en: 'this is not your room' });
  const lasting = chosen.filter((each) => lastsUntil(ctx, each, date));
  const booked = lasting.find(({ stay }) => stay.door !== null) ?? lasting[0];
  if (booked || !first || field === null) return booked ?? null;
  const { finish } = first.stay;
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

function mealDetails(ctx: Context, request: OrderWish, inHouse: readonly BookedRoom[]): OrderDetails {
  const { delivery, name } = request;
  if (!delivery) throw invalid('delivery', REQUIRED);
  if (!deliveriesFor(ctx, inHouse).includes(delivery)) {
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
  booked: BookedRoom | null,
): OrderDetails {
  const inHouse = booked && isInHouse(booked) ? [booked] : [];
  const own = request.kind === 'food' ? mealDetails(ctx, request, inHouse) : rideDetails(request, basket);
  return { ...own, room: booked ? doorsIn(inHouse)[0] : request.room };
}
