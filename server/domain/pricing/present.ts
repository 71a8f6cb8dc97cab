import type { Price } from '@contract/api/stay';
import { daysBetween, type Instant } from '@contract/dates';
import type { Language } from '@contract/language';
import { mediaPath } from '../../hotel/lookup';
import { termsAt } from './cancellation';
import { pointsIn } from './discounts';
import { beforeDiscountOf, linesOf, totalOf } from './lines';
import type { PricedStay } from './sold';

export function presentPrice(stay: PricedStay, language: Language, now: Instant): Price {
  return {
    start: stay.start,
    finish: stay.finish,
    nights: daysBetween(stay.start, stay.finish),
    rooms: stay.rooms.map((room) => {
      const lines = linesOf(stay, room.position);
      return {
        position: room.position,
        category: room.category,
        category_name: room.categoryName[language],
        photo: mediaPath(room.photo),
        area: room.area,
        tariff: room.tariff,
        tariff_name: room.tariffName[language],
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
    extras: stay.extras,
    lines: stay.lines.map(({ kind, room, night, title, quantity, beforeDiscount, total }) => ({
      kind,
      room,
      night,
      title: title[language],
      quantity,
      before_discount: beforeDiscount,
      total,
    })),
    before_discount: beforeDiscountOf(stay.lines),
    discounts: stay.discounts,
    points: pointsIn(stay.lines),
    total: stay.total,
  };
}
