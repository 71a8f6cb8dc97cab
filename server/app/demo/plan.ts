import {
  addDays,
  type Day,
  daysBetween,
  type Instant,
  instantAt,
  MINUTE_MS,
  type TimeOfDay,
  weekdayOf,
} from '@contract/dates';
import { listedDoors } from '../../domain/rooms/doors';
import { roomCount } from '../../hotel/lookup';
import type { Category } from '../../hotel/settings/pricing';
import type { Hotel } from '../../hotel/settings/schema';
import { type Buyer, buyerFor } from './cast';
import { diceFor } from './dice';
import { flexibleTariffs, type MadeUpRoom } from './made-up';

// Plans who stays in each room on each date. The plan depends only on the door and the date, so it is the same whenever
// it is worked out.

/** A door's calendar is laid out in blocks, so that a date's stays can be found without all that came before. */
const BLOCK_NIGHTS = 28;
const FIRST_BLOCK: Day = '2000-01-01';

const NIGHTS = [1, 2, 2, 2, 3, 3, 3, 4, 4, 5, 7];
const DAYS_AHEAD = [0, 1, 4, 8, 12, 16, 20, 24, 28, 32, 36, 42, 50, 60];
const ARRIVAL_TIMES: TimeOfDay[] = ['14:00', '14:30', '15:00', '16:00', '17:30', '19:00', '21:00', '22:30', '23:30'];
const EMPTY_NIGHT_PERCENT = { sun: 55, mon: 45, tue: 40, wed: 35, thu: 25, fri: 5, sat: 10 };

export interface PlannedStay extends MadeUpRoom {
  /** The booking's number, by which a stay that has been written is recognised. */
  number: string;
  door: string;
  buyer: Buyer;
  bookedAt: Instant;
  arrivalTime: TimeOfDay;
}

/** How many rooms of a category made-up guests leave on sale on every coming night. */
export const spareRooms = (category: Category): number => Math.ceil(roomCount(category) / 5);

/** The spare rooms are always the same doors, so that a visitor's long stay needs no move. */
export const doorsToFill = (category: Category): string[] => listedDoors(category).slice(0, -spareRooms(category));

/** Some time in the four hours before check-out time. */
export function departureOf({ checkOut, timezone }: Hotel, number: string, finish: Day): Instant {
  return instantAt(finish, checkOut, timezone) - (15 + diceFor(`leaves ${number}`).below(225)) * MINUTE_MS;
}

function planStay(hotel: Hotel, category: Category, door: string, start: Day, finish: Day): PlannedStay {
  const seed = `${door} ${start}`;
  const dice = diceFor(`stay ${seed}`);
  const daysAhead = dice.pick(DAYS_AHEAD);
  const morning = instantAt(addDays(start, -daysAhead), '08:00', hotel.timezone);
  return {
    number: String(10_000_000 + dice.below(90_000_000)),
    category,
    door,
    start,
    finish,
    tariff: dice.pick(flexibleTariffs(hotel)),
    adults: dice.chance(20) ? Math.ceil(category.adults / 2) : category.adults,
    buyer: buyerFor(seed, daysAhead === 0),
    bookedAt: morning + dice.below(daysAhead === 0 ? 5 * 60 : 14 * 60) * MINUTE_MS,
    arrivalTime: dice.pick(ARRIVAL_TIMES),
  };
}

function* runsBehind(door: string, from: Day, to: Day): Generator<[start: Day, finish: Day]> {
  // Each door's blocks begin on a day of their own, or the whole hotel would leave on one morning.
  const first = addDays(FIRST_BLOCK, diceFor(`door ${door}`).below(BLOCK_NIGHTS));
  let block = addDays(from, -(daysBetween(first, from) % BLOCK_NIGHTS));
  for (let night = block; night <= to;) {
    const nextBlock = addDays(block, BLOCK_NIGHTS);
    const dice = diceFor(`night ${door} ${night}`);
    const isEmpty = dice.chance(EMPTY_NIGHT_PERCENT[weekdayOf(night)]);
    const next = addDays(night, isEmpty ? 1 : Math.min(dice.pick(NIGHTS), daysBetween(night, nextBlock)));
    if (!isEmpty && next > from) yield [night, next];
    night = next;
    if (night === nextBlock) block = nextBlock;
  }
}

/** The stays behind one door that have a night on or after `from`, and could have been booked by `day`. */
export function planDoor(hotel: Hotel, category: Category, door: string, from: Day, day: Day): PlannedStay[] {
  if (flexibleTariffs(hotel).length === 0) return [];
  return Array.from(runsBehind(door, from, addDays(day, Math.max(...DAYS_AHEAD))), ([start, finish]) =>
    planStay(hotel, category, door, start, finish),
  );
}
