import { addDays, type Day, instantAt, wallClock } from '@contract/dates';
import type { Language, Text } from '@contract/language';
import { isLoopback } from '@contract/loopback';
import { invalid } from '../platform/base/refusal';
import type { Basics } from '../platform/core/context';
import type { Category } from './settings/pricing';
import type { Hotel } from './settings/schema';

type Calendar = Pick<Basics, 'hotel' | 'now'>;

export function today({ hotel, now }: Calendar): Day {
  return wallClock(now(), hotel.timezone).day;
}

/** The earliest night on sale: yesterday's, while a walk-in can still sleep in it. */
export function firstNightOnSale({ hotel, now }: Calendar): Day {
  const { day, time } = wallClock(now(), hotel.timezone);
  return time < hotel.booking.walkInUntil ? addDays(day, -1) : day;
}

export function lastArrival(ctx: Calendar): Day {
  const day = today(ctx);
  const year = Number(day.slice(0, 4)) + ctx.hotel.booking.yearsAhead;
  return `${year}${day.slice(4).replace('-02-29', '-02-28')}`;
}

/** Something without a name goes by its id. */
export function nameOf({ id, name }: { id: string; name?: Text }): Text {
  return name ?? { ru: id, en: id };
}

/** A category that the hotel no longer has goes by its id. */
export function categoryName({ categories }: Hotel, id: string): Text {
  return nameOf(categories.find((category) => category.id === id) ?? { id });
}

export { mediaPath } from '@contract/pictures';

/** Finds an item of the hotel file that a request names. */
export function requireItem<Item extends { id: string }>(
  items: readonly Item[],
  id: string,
  field: string,
  code = 'invalid',
): Item {
  const item = items.find((candidate) => candidate.id === id);
  if (item) return item;
  const text = {
    ru: `этого варианта в отеле нет (${id}), выберите другой`,
    en: `the hotel has no such option (${id}), so choose another`,
  };
  throw invalid(field, text, code);
}

export function roomCount({ rooms }: Category): number {
  return typeof rooms === 'number' ? rooms : rooms.length;
}

/** Whoever books after this can have the room at once. */
export function hasCheckInCome({ hotel, now }: Calendar, start: Day): boolean {
  return now() >= instantAt(start, hotel.checkIn, hotel.timezone);
}

/** Whether a guest's own phone can open the portal. Always true in a demo, which is tried on one machine. */
export function reachesPhones({ hotel, sandbox }: Basics): boolean {
  return sandbox || (hotel.publicUrl !== undefined && !isLoopback(new URL(hotel.publicUrl).hostname));
}

/** The way to a room. Empty if the hotel describes none. */
export function directionsTo({ selfCheckIn: { directions } }: Hotel, door: string, language: Language): string {
  const way =
    directions.find(({ doors }) => doors.includes(door)) ?? directions.find(({ doors }) => doors.length === 0);
  return way?.text[language] ?? '';
}
