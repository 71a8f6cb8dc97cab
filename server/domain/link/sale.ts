import { addDays } from '@contract/dates';
import type { Text } from '@contract/language';
import { UNKNOWN_AGE } from '@contract/limits';
import { type Kopecks } from '@contract/money';
import type { Context } from '../../platform/core/context';
import type { PmsStay } from '../../providers/pms/provider';
import type { StoredBooking } from '../bookings/stored';
import { isLive } from '../bookings/status';
import { spanOf } from '../inventory/claims';
import { evenNightLines, linesOf, totalOf } from '../pricing/lines';
import { plainestOf } from '../pricing/prepayment';
import { soldCategory } from '../pricing/price-sale';
import type { Sale, SoldRoom } from '../pricing/sale';
import { categoryOfRoomType } from './room-types';

// What the system has sold, in the shape in which Foyer keeps a sale.

export interface PricedRoom {
  room: SoldRoom;
  price: Kopecks;
}

/** The system names neither the tariff nor its terms. */
const AS_BOOKED: Text = { ru: 'По условиям брони', en: 'As booked' };

export const isSellable = (ctx: Context, { roomTypeId, start, finish }: PmsStay): boolean =>
  start < finish && categoryOfRoomType(ctx, roomTypeId) !== undefined;

/** The price of one room stay. It is zero once the booking is cancelled. */
export function priceOfStay({ status, stays, sale }: StoredBooking, stayId: number): Kopecks {
  const stay = stays.find(({ id }) => id === stayId);
  return stay && isLive(status) ? totalOf(linesOf(sale, stay.position)) : 0;
}

/** See `surcharge` in `link_stays`. */
export const surchargeOf = ({ total, due }: PmsStay, earlier: Kopecks): Kopecks =>
  total === null ? earlier : Math.max(earlier, (due ?? 0) - total);

/** A price that the system has left out stays as it `was`. */
export function priceOf(theirs: PmsStay, surcharge = 0, was: Kopecks = 0): Kopecks {
  const { total, due } = theirs;
  return Math.max(0, total === null ? Math.max(was, due ?? 0) : total + surchargeOf(theirs, surcharge));
}

/** If the room type is not matched, the room keeps its earlier category. A stay with no nights is given one. */
export function soldRoom(ctx: Context, position: number, theirs: PmsStay, was?: SoldRoom): SoldRoom {
  const { hotel } = ctx;
  const { start, finish, checkIn, checkOut } = theirs;
  const category = categoryOfRoomType(ctx, theirs.roomTypeId);
  return {
    category: '',
    categoryName: AS_BOOKED,
    photo: null,
    area: null,
    tariff: plainestOf(hotel.tariffs)?.id ?? '',
    tariffName: AS_BOOKED,
    bed: null,
    meal: null,
    extraBeds: 0,
    cots: 0,
    cancellation: { freeUntil: null, penaltyPercent: null, oneNightAtMost: false, prepaid: false },
    ...was,
    ...(category && soldCategory(category)),
    position,
    start,
    finish: finish > start ? finish : addDays(start, 1),
    adults: Math.max(1, theirs.adults),
    children: theirs.children.map((age) => age ?? UNKNOWN_AGE),
    ...(checkIn !== null && checkIn < hotel.checkIn && { early: { time: checkIn, takesNight: false } }),
    ...(checkOut !== null && checkOut > hotel.checkOut && { late: { time: checkOut, takesNight: false } }),
  };
}

export function saleOf(priced: readonly PricedRoom[]): Sale {
  const rooms = priced.map(({ room }) => room).sort((a, b) => a.position - b.position);
  const lines = priced.flatMap(({ room, price }) => evenNightLines(room, price));
  return { ...spanOf(rooms), rooms, extras: [], lines, discounts: [], total: totalOf(lines) };
}

export function newRoom(ctx: Context, position: number, theirs: PmsStay): PricedRoom {
  return { room: soldRoom(ctx, position, theirs), price: priceOf(theirs) };
}

export function firstSale(ctx: Context, stays: readonly PmsStay[]): Sale {
  return saleOf(stays.filter((stay) => isSellable(ctx, stay)).map((stay, index) => newRoom(ctx, index, stay)));
}

/** The parts of a sale that the linked system decides, for comparing two sales. */
export function essenceOf(sale: Sale): unknown {
  const rooms = sale.rooms.map(({ position, category, start, finish, adults, children, early, late }) => [
    [position, category, start, finish, adults, children],
    [early?.time, late?.time, totalOf(linesOf(sale, position))],
  ]);
  return [sale.total, rooms];
}
