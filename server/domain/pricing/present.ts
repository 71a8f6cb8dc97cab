import type { Tariff as PublicTariff } from '@contract/api/hotel';
import type { Tariff } from '../../hotel/settings/pricing';
import type { Itinerary, Price, RoomChoice } from '@contract/api/itinerary';
import { daysBetween, type Instant } from '@contract/dates';
import type { Language } from '@contract/language';
import { mediaPath, nameOf } from '../../hotel/lookup';
import { cancellationCost, termsAt } from './cancellation';
import { pointsIn } from './discounts';
import { beforeDiscountOf, linesOf, totalOf } from './lines';
import type { Sale } from './sale';
import type { RoomWish, Wish } from './wish';

export function presentPrice(sale: Sale, language: Language, now: Instant): Price {
  return {
    start: sale.start,
    finish: sale.finish,
    nights: daysBetween(sale.start, sale.finish),
    rooms: sale.rooms.map((room) => {
      const lines = linesOf(sale, room.position);
      return {
        position: room.position,
        category: room.category,
        category_name: room.categoryName[language],
        photo: mediaPath(room.photo),
        area: room.area,
        tariff: room.tariff,
        tariff_name: room.tariffName[language],
        by_code: room.byCode,
        adults: room.adults,
        children: room.children,
        bed: room.bed?.id ?? null,
        bed_name: room.bed?.name[language] ?? null,
        meal: room.meal?.id ?? null,
        meal_name: room.meal?.name[language] ?? null,
        extra_beds: room.extraBeds,
        cots: room.cots,
        includes: room.includes?.map((text) => text[language]) ?? [],
        total: totalOf(lines),
        terms: termsAt(room.cancellation, lines, now),
      };
    }),
    extras: sale.extras,
    lines: sale.lines.map(({ kind, room, night, title, quantity, beforeDiscount, total }) => ({
      kind,
      room,
      night,
      title: title[language],
      quantity,
      before_discount: beforeDiscount,
      total,
    })),
    before_discount: beforeDiscountOf(sale.lines),
    discounts: sale.discounts,
    points: pointsIn(sale.lines),
    total: sale.total,
    cancellation_cost: cancellationCost(sale, now),
  };
}

export function presentTariff(tariff: Tariff, language: Language): PublicTariff {
  return {
    id: tariff.id,
    name: nameOf(tariff)[language],
    description: tariff.description[language],
    irrevocable: tariff.irrevocable,
    meal: tariff.meal ?? null,
    min_nights: tariff.minNights,
  };
}

export function roomWishOf({ category, tariff, adults, children, bed, meal, extra_beds, cots }: RoomChoice): RoomWish {
  return { category, tariff, adults, children, bed, meal, extraBeds: extra_beds, cots };
}

export function wishOf({ start, finish, rooms, extras, promo, points }: Itinerary): Wish {
  return { start, finish, rooms: rooms.map(roomWishOf), extras, promo, points };
}
