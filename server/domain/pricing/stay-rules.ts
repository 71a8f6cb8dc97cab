import { type Day, daysBetween, formatDay, nightsOf } from '@contract/dates';
import { plural, type Text } from '@contract/language';
import type { Hotel } from '../../hotel/settings/schema';
import { appliesTo } from './rates';
import type { SoldRoom } from './sale';

// Minimum stays, and days with no arrivals.

type RoomDates = Pick<SoldRoom, 'category' | 'start' | 'finish'>;

export type BrokenRule = { rule: 'no_arrival'; day: Day } | { rule: 'min_nights'; nights: number };

export function minNightsOn({ stayRules }: Hotel, category: string, night: Day): number {
  return Math.max(1, ...stayRules.filter((rule) => appliesTo(rule, category, night)).map((rule) => rule.minNights));
}

export function isArrivalClosed({ stayRules }: Hotel, category: string, day: Day): boolean {
  return stayRules.some((rule) => rule.noArrival && appliesTo(rule, category, day));
}

/** The nights that the room had as `was` ask for no more than they did when they were sold. */
export function shortestStay(hotel: Hotel, { category, start, finish }: RoomDates, was?: SoldRoom): number {
  const asked = nightsOf(start, finish).map((night) => {
    const now = minNightsOn(hotel, category, night);
    const isOwn = was && was.start <= night && night < was.finish && now <= minNightsOn(hotel, was.category, night);
    return isOwn ? Math.min(now, was.minNights ?? 1, daysBetween(was.start, was.finish)) : now;
  });
  return Math.max(1, ...asked);
}

/** `was` is the room before a change, which is never refused for what it was already sold with. */
export function brokenRule(hotel: Hotel, room: RoomDates, was?: SoldRoom): BrokenRule | null {
  if (hotel.stayRules.length === 0) return null;
  const { category, start, finish } = room;
  const keepsArrival = was?.start === start && isArrivalClosed(hotel, was.category, start);
  if (isArrivalClosed(hotel, category, start) && !keepsArrival) return { rule: 'no_arrival', day: start };
  const nights = shortestStay(hotel, room, was);
  return daysBetween(start, finish) < nights ? { rule: 'min_nights', nights } : null;
}

export function describeRule(broken: BrokenRule): Text {
  if (broken.rule === 'no_arrival')
    return {
      ru: `${formatDay(broken.day, 'ru')} заезда нет`,
      en: `There are no arrivals on ${formatDay(broken.day, 'en')}`,
    };
  const { nights } = broken;
  return {
    ru: `На эти даты можно забронировать от ${nights} ${plural(nights, 'ru', { one: 'ночи', other: 'ночей' })}`,
    en: `The shortest stay on these dates is ${nights} nights`,
  };
}
