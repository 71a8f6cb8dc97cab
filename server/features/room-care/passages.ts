import type { Passage } from '@contract/api/housekeeping';
import { addDays, type Day } from '@contract/dates';
import { firstNightOnSale } from '../../hotel/lookup';
import type { Context } from '../../platform/core/context';
import { fromJson } from '../../platform/db/tables';

/** What one room stay means for the rooms today. */
export interface StayToday {
  /** The category sold. */
  category: string;
  livesIn: string | null;
  /** The door that it is to come to. Null if it has not been given one, or is staying where it is. */
  comesTo: string | null;
  arrival: Passage | null;
  departure: Passage | null;
}

/** The stays that are in the house or due, and those whose early check-in tomorrow needs the room made up today. */
export async function staysToday(ctx: Context, today: Day): Promise<StayToday[]> {
  const stays = await ctx.db
    .selectFrom('room_stays as stay')
    .innerJoin('bookings', 'bookings.id', 'stay.booking_id')
    .leftJoin('door_nights as tonight', (join) => join.onRef('stay_id', '=', 'stay.id').on('night', '=', today))
    .select(['stay.status', 'stay.category', 'stay.start', 'stay.finish', 'stay.door', 'tonight.door as tonight'])
    .select(['sold_as', 'check_in', 'check_out', 'arrival_time'])
    .where('stay.status', 'in', ['confirmed', 'checked_in'])
    .where('stay.start', '<=', addDays(today, 1))
    .where((row) => row('stay.status', '=', 'checked_in').or('stay.finish', '>', firstNightOnSale(ctx)))
    .execute();
  const untimed: Passage = { day: today, time: null, is_agreed: false };

  return stays.flatMap(({ category, start, finish, door, tonight, ...stay }): StayToday[] => {
    const { early, late } = fromJson(stay.sold_as);
    if (stay.status === 'checked_in') {
      const isMoving = tonight !== null && door !== null && tonight !== door;
      const move = isMoving ? untimed : null;
      const leaving = finish === today ? { day: today, time: stay.check_out, is_agreed: Boolean(late) } : untimed;
      const departure = finish <= today ? leaving : move;
      return [{ category, livesIn: door, comesTo: isMoving ? tonight : null, arrival: move, departure }];
    }
    if (start > today && !early?.takesNight) return [];
    // Guests may name any hour, but only an agreed one comes before the usual check-in.
    const time = !early && stay.arrival_time && stay.arrival_time > stay.check_in ? stay.arrival_time : stay.check_in;
    const arrival = start < today ? untimed : { day: start, time, is_agreed: Boolean(early) };
    return [{ category, livesIn: null, comesTo: tonight ?? door, arrival, departure: null }];
  });
}

/** The soonest first. Whoever has no time may come at any moment. */
export function comparePassages(a: Passage | null, b: Passage | null): number {
  if (!a || !b) return Number(!a) - Number(!b);
  return a.day.localeCompare(b.day) || (a.time ?? '').localeCompare(b.time ?? '');
}
