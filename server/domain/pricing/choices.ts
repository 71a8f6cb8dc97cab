import { type Day, daysBetween } from '@contract/dates';
import { MAX_ROOMS_FOR_STAFF, MAX_ROOMS_PER_BOOKING } from '@contract/limits';
import { may } from '@contract/permissions';
import { hasCheckInCome, requireItem, today } from '../../hotel/lookup';
import { type Category, isEarlyCheckIn, type Tariff } from '../../hotel/settings/pricing';
import type { Hotel } from '../../hotel/settings/schema';
import type { Actor } from '../../platform/base/actor';
import { invalid } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import { extraBedsNeeded, fits } from './occupancy';
import { isOnSale } from './rates';
import type { ExtraWish, RoomWish, Wish } from './wish';

/** A guest's choice of room, checked against the hotel file. */
export interface CheckedRoom {
  category: Category;
  tariff: Tariff;
  adults: number;
  children: number[];
  bed: Category['beds'][number] | null;
  meal: Hotel['meals'][number] | null;
  extraBeds: number;
  cots: number;
}

export interface CheckedExtra {
  extra: Hotel['extras'][number];
  quantity: number;
}

function assertCapacity(hotel: Hotel, category: Category, choice: RoomWish, field: string): void {
  const places = category.adults + category.extraBeds;
  if (choice.adults > places) {
    const text = { ru: `максимальная вместимость номера: ${places}`, en: `the room’s maximum capacity is ${places}` };
    throw invalid(`${field}.adults`, text, 'too_many_guests');
  }
  if (!fits(hotel, category, choice)) {
    const age = hotel.childRules.freeUpToAge;
    const text = {
      ru: `максимальная вместимость с детьми: взрослых ${places}, детей до ${age} лет включительно ${category.children}`,
      en: `the maximum capacity with children is ${places}, plus ${category.children} aged ${age} or under`,
    };
    throw invalid(`${field}.children`, text, 'too_many_guests');
  }
  if ((choice.extraBeds ?? 0) > category.extraBeds) {
    const text = {
      ru: `дополнительных кроватей не больше ${category.extraBeds}`,
      en: `the room takes at most ${category.extraBeds}`,
    };
    throw invalid(`${field}.extra_beds`, text);
  }
  const { cotUpToAge } = hotel.childRules;
  if ((choice.cots ?? 0) > (choice.children ?? []).filter((age) => age <= cotUpToAge).length) {
    const text = {
      ru: `кроватку ставят по одной на ребёнка до ${cotUpToAge} лет включительно`,
      en: `we provide one cot for each child aged ${cotUpToAge} or under`,
    };
    throw invalid(`${field}.cots`, text);
  }
}

export function assertOnSale(ctx: Context, { tariff, category }: CheckedRoom, field: string): void {
  if (isOnSale(tariff, category, today(ctx))) return;
  const text = { ru: 'этот тариф сейчас не продаётся', en: 'this rate is not available at present' };
  throw invalid(`${field}.tariff`, text, 'tariff_not_on_sale');
}

export function assertMinNights({ minNights }: Tariff, nights: number, field: string): void {
  if (nights >= minNights) return;
  const text = {
    ru: `наименьшее число ночей по тарифу: ${minNights}`,
    en: `this rate needs at least ${minNights} nights`,
  };
  throw invalid(`${field}.tariff`, text, 'min_nights');
}

/** The tariff's own meal, unless the guest asks for a fuller one. */
export function mealFor(hotel: Hotel, tariff: Tariff, wanted?: string, field = 'meal'): CheckedRoom['meal'] {
  const included = hotel.meals.find((meal) => meal.id === tariff.meal) ?? null;
  if (wanted === undefined) return included;
  const meal = requireItem(hotel.meals, wanted, field);
  if (included && meal.price < included.price) {
    throw invalid(field, {
      ru: 'в тариф уже входит более полное питание',
      en: 'this rate already includes a fuller meal plan',
    });
  }
  return meal;
}

/** Checks what holds on any dates: the ids, and that the guests fit. */
export function checkRoom(hotel: Hotel, choice: RoomWish, field: string): CheckedRoom {
  const category = requireItem(hotel.categories, choice.category, `${field}.category`, 'unknown_category');
  const tariff = requireItem(hotel.tariffs, choice.tariff, `${field}.tariff`, 'unknown_tariff');
  assertCapacity(hotel, category, choice, field);
  return {
    category,
    tariff,
    adults: choice.adults,
    children: choice.children ?? [],
    bed: choice.bed === undefined ? null : requireItem(category.beds, choice.bed, `${field}.bed`),
    meal: mealFor(hotel, tariff, choice.meal, `${field}.meal`),
    extraBeds: Math.max(choice.extraBeds ?? 0, extraBedsNeeded(hotel, category, choice)),
    cots: choice.cots ?? 0,
  };
}

export function assertRoomCount(actor: Actor, count: number, had = 0): void {
  const most = may(actor, 'bookings') ? MAX_ROOMS_FOR_STAFF : MAX_ROOMS_PER_BOOKING;
  if (count > Math.max(most, had)) throw invalid('rooms', { ru: `не больше ${most}`, en: `at most ${most}` });
}

export function checkRooms(ctx: Context, wish: Wish, heedsMinNights: boolean): CheckedRoom[] {
  return wish.rooms.map((choice, index) => {
    const field = `rooms[${index}]`;
    const room = checkRoom(ctx.hotel, choice, field);
    assertOnSale(ctx, room, field);
    if (heedsMinNights) assertMinNights(room.tariff, daysBetween(wish.start, wish.finish), field);
    return room;
  });
}

export function checkExtras(hotel: Hotel, { extras = [] }: Pick<Wish, 'extras'>): CheckedExtra[] {
  return extras.map(({ id, quantity }, index) => {
    const extra = requireItem(hotel.extras, id, `extras[${index}].id`);
    if (extras.findIndex((other) => other.id === id) < index) {
      throw invalid(`extras[${index}].id`, { ru: 'услуга указана дважды', en: 'this extra is listed twice' });
    }
    if (quantity > extra.max)
      throw invalid(`extras[${index}].quantity`, { ru: `не больше ${extra.max}`, en: `at most ${extra.max}` });
    return { extra, quantity };
  });
}

/** `held` are the extras that the booking has already. */
export function assertNotTooLate(
  ctx: Context,
  start: Day,
  extras: readonly ExtraWish[],
  held: readonly ExtraWish[] = [],
): void {
  const early = ctx.hotel.extras.filter((extra) => isEarlyCheckIn(extra) && !held.some(({ id }) => id === extra.id));
  const index = extras.findIndex((extra) => early.some(({ id }) => id === extra.id));
  if (index < 0 || !hasCheckInCome(ctx, start)) return;
  const text = {
    ru: 'время заезда уже наступило, ранний заезд не нужен',
    en: 'check-in is already open, so an early check-in is not needed',
  };
  throw invalid(`extras[${index}].id`, text, 'check_in_has_come');
}
