import type { Output } from '@contract/api';
import type { CaredRoom } from '@contract/api/housekeeping';
import { instantAt } from '@contract/dates';
import type { Language } from '@contract/language';
import { compareDoors, listedDoors } from '../../domain/rooms/doors';
import { nameOf, roomCount, today } from '../../hotel/lookup';
import type { Category } from '../../hotel/settings/pricing';
import type { Context } from '../../platform/core/context';
import { comparePassages, staysToday, type StayToday } from './passages';

/**
 * Arrivals that have no door yet take their category's clean rooms. Those that are left over wait for a room to be
 * cleaned, and so are shown on the rooms that can be ready soonest.
 */
function placeDoorless(category: Category, rooms: readonly CaredRoom[], stays: readonly StayToday[]): void {
  const own = rooms.filter((room) => room.category === category.id);
  const notReady = own.filter((room) => room.dirty || room.occupied || room.out_of_service || room.arrival);
  const waiting = stays
    .flatMap((stay) => (stay.category === category.id && stay.comesTo === null && stay.arrival) || [])
    .sort(comparePassages)
    .slice(Math.max(0, roomCount(category) - notReady.length));
  const soonest = notReady
    .filter((room) => !room.arrival && !room.out_of_service && (!room.occupied || room.departure))
    .sort((a, b) => Number(a.occupied) - Number(b.occupied) || comparePassages(a.departure, b.departure));
  for (const [index, room] of soonest.entries()) room.arrival = waiting[index] ?? null;
}

export async function readRound(ctx: Context, language: Language): Promise<Output<'GET /desk/housekeeping'>> {
  const { db, hotel } = ctx;
  const day = today(ctx);
  const midnight = instantAt(day, '00:00', hotel.timezone);
  const rows = await db.selectFrom('rooms').selectAll().execute();
  const repairs = await db
    .selectFrom('outages')
    .select('door')
    .where('start', '<=', day)
    .where('finish', '>', day)
    .execute();
  const stays = await staysToday(ctx, day);
  const livingIn = new Map(stays.map((stay) => [stay.livesIn, stay]));
  const comingTo = new Map(stays.map((stay) => [stay.comesTo, stay]));

  const rooms = rows
    .flatMap(({ door, state, changed_at, ...row }): CaredRoom[] => {
      const category = hotel.categories.find(({ id }) => id === row.category);
      const isListed = category && (!Array.isArray(category.rooms) || listedDoors(category).includes(door));
      const dirty = state === 'dirty';
      if (!category || (!isListed && !dirty && !livingIn.has(door))) return [];
      return [
        {
          door,
          category: category.id,
          category_name: nameOf(category)[language],
          dirty,
          occupied: livingIn.has(door),
          out_of_service: repairs.some((repair) => repair.door === door),
          cleaned_at: !dirty && changed_at !== null && changed_at >= midnight ? changed_at : null,
          arrival: comingTo.get(door)?.arrival ?? null,
          departure: livingIn.get(door)?.departure ?? null,
        },
      ];
    })
    .sort((a, b) => compareDoors(a.door, b.door));
  for (const category of hotel.categories) placeDoorless(category, rooms, stays);
  return { today: day, rooms: rooms.sort((a, b) => comparePassages(a.arrival, b.arrival)) };
}
