import type { Terms } from '@contract/api/itinerary';
import { type Day, HOUR_MS, type Instant, instantAt, minutesOf } from '@contract/dates';
import type { Text } from '@contract/language';
import { type Kopecks, percentOf, sum } from '@contract/money';
import type { Tariff } from '../../hotel/settings/pricing';
import type { Hotel } from '../../hotel/settings/schema';
import { linesOf, totalOf } from './lines';
import { describePrepayment, prepayRuleOf, roomPrepayment } from './prepayment';
import type { CancellationRule, Line, Sale } from './sale';

/** The tariff's rule, or the Russian one wherever that is kinder to the guest. */
export function cancellationRule(hotel: Hotel, tariff: Tariff, start: Day): CancellationRule {
  const isRussian = hotel.booking.russianCancellationRule;
  const deadlines: Instant[] = [];
  if (!tariff.irrevocable)
    deadlines.push(instantAt(start, hotel.checkIn, hotel.timezone) - tariff.freeCancelHours * HOUR_MS);
  if (isRussian) deadlines.push(instantAt(start, '00:00', hotel.timezone));
  return {
    freeUntil: deadlines.length > 0 ? Math.max(...deadlines) : null,
    penaltyPercent: tariff.irrevocable ? 100 : (tariff.penaltyPercent ?? null),
    oneNightAtMost: isRussian,
    prepaid: tariff.irrevocable,
    prepay: prepayRuleOf(tariff),
  };
}

/** What cancelling costs once it is no longer free. `lines` are one room's. */
export function latePenalty(rule: CancellationRule, lines: readonly Line[]): Kopecks {
  const firstNight = lines.find((line) => line.kind === 'night')?.total ?? 0;
  const share = rule.penaltyPercent === null ? firstNight : percentOf(totalOf(lines), rule.penaltyPercent);
  return Math.max(rule.oneNightAtMost ? Math.min(share, firstNight) : share, rule.atLeast ?? 0);
}

export function termsAt(rule: CancellationRule, lines: readonly Line[], now: Instant): Terms {
  const isStillFree = rule.freeUntil !== null && now < rule.freeUntil;
  const terms = {
    free_until: isStillFree ? rule.freeUntil : null,
    penalty: latePenalty(rule, lines),
    prepaid: rule.prepaid,
  };
  const prepayment = roomPrepayment(rule, lines);
  return prepayment > 0 ? { ...terms, prepayment } : terms;
}

export function penaltyAt(rule: CancellationRule, lines: readonly Line[], now: Instant): Kopecks {
  const terms = termsAt(rule, lines, now);
  return terms.free_until === null ? terms.penalty : 0;
}

export function cancellationCost(sale: Sale, now: Instant): Kopecks {
  return sum(sale.rooms.map((room) => penaltyAt(room.cancellation, linesOf(sale, room.position), now)));
}

function describeDeadline(hotel: Hotel, { irrevocable, freeCancelHours }: Tariff): Text | null {
  const hoursIntoArrivalDay = minutesOf(hotel.checkIn) / 60;
  if (hotel.booking.russianCancellationRule && (irrevocable || freeCancelHours >= hoursIntoArrivalDay))
    return { ru: 'до дня заезда', en: 'before the arrival day' };
  if (irrevocable) return null;
  return { ru: `не позднее чем за ${freeCancelHours} ч до заезда`, en: `until ${freeCancelHours} h before check-in` };
}

function describePenalty(hotel: Hotel, tariff: Tariff): Text {
  const percent = tariff.irrevocable ? 100 : tariff.penaltyPercent;
  const isCapped = hotel.booking.russianCancellationRule;
  if (percent === undefined || (isCapped && percent === 100))
    return { ru: 'стоимость первой ночи', en: 'the price of the first night' };
  return {
    ru: `${percent}% стоимости${isCapped ? ', но не больше цены первой ночи' : ''}`,
    en: `${percent}% of the price${isCapped ? ', but one night at most' : ''}`,
  };
}

/** A tariff's terms in words, for when there are no dates yet. */
export function describeTariffTerms(hotel: Hotel, tariff: Tariff): Text {
  const [deadline, penalty] = [describeDeadline(hotel, tariff), describePenalty(hotel, tariff)];
  const ahead = describePrepayment(tariff);
  const prepaid = ahead ? { ru: `${ahead.ru} `, en: `${ahead.en} ` } : { ru: '', en: '' };
  if (!deadline)
    return {
      ru: `${prepaid.ru}При отмене деньги не возвращаются.`,
      en: `${prepaid.en}This rate is non-refundable.`,
    };
  return {
    ru: `${prepaid.ru}Отмена бесплатна ${deadline.ru}, позже удерживается ${penalty.ru}.`,
    en: `${prepaid.en}Free cancellation ${deadline.en}; after that, the charge is ${penalty.en}.`,
  };
}
