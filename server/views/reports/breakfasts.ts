import type { Breakfasts } from '@contract/api/desk-reports';
import { addDays, type Day } from '@contract/dates';
import type { Language } from '@contract/language';
import { sum } from '@contract/money';
import { fullName } from '@contract/names';
import { hasArrived } from '../../domain/bookings/status';
import { readEntries, standing } from '../../domain/folios/entries';
import { firstNightOnSale } from '../../hotel/lookup';
import type { Context } from '../../platform/core/context';
import { groupBy, orNone } from '../../platform/db/batches';
import { fromJson } from '../../platform/db/tables';

type Room = Breakfasts['rooms'][number];

function eatersIn(rooms: readonly Room[]): Pick<Room, 'portions' | 'small_children'> {
  return {
    portions: sum(rooms.map(({ portions }) => portions)),
    small_children: sum(rooms.map(({ small_children }) => small_children)),
  };
}

function byDoor(a: Room, b: Room): number {
  if (a.door === null || b.door === null)
    return Number(a.door === null) - Number(b.door === null) || a.guest.localeCompare(b.guest);
  return a.door.localeCompare(b.door, undefined, { numeric: true });
}

/** A meal is sold with a night and eaten on the morning after. In the small hours, the next morning is today's. */
export async function readBreakfasts(
  ctx: Context,
  language: Language,
  day: Day = addDays(firstNightOnSale(ctx), 1),
): Promise<Breakfasts> {
  const entries = await readEntries(ctx, (row) => row('night', '=', addDays(day, -1)).and('kind', '=', 'extra'));
  const meals = standing(entries).filter(({ item }) => item?.startsWith('meal:'));
  const stayIds = orNone(meals.flatMap(({ stay_id }) => stay_id ?? []));
  const stays = await ctx.db
    .selectFrom('room_stays as stay')
    .innerJoin('bookings', 'bookings.id', 'stay.booking_id')
    .select(['stay.id', 'stay.status', 'door', 'sold_as', 'left_on', 'number', 'name', 'surname'])
    .where('stay.id', 'in', stayIds)
    .execute();
  const people = await ctx.db
    .selectFrom('people')
    .select(['stay_id', 'name', 'surname'])
    .where('stay_id', 'in', stayIds)
    .orderBy('id')
    .execute();
  const [mealsOf, peopleOf] = [groupBy(meals, ({ stay_id }) => stay_id), groupBy(people, ({ stay_id }) => stay_id)];

  const rooms = stays
    .filter(({ status, left_on }) => (status === 'confirmed' || hasArrived({ status })) && (left_on ?? day) >= day)
    .flatMap((stay) => {
      const { adults, children } = fromJson(stay.sold_as);
      // Children whose meals have a price of their own are a row of their own.
      const own = mealsOf.get(stay.id) ?? [];
      const eatFree = Math.max(0, adults + children.length - sum(own.map(({ quantity }) => quantity)));
      return own.map(({ title, quantity }, index) => ({
        number_booking: stay.number,
        door: stay.door,
        guest: fullName(peopleOf.get(stay.id)?.[0] ?? stay),
        meal: title?.[language] ?? '',
        has_arrived: hasArrived(stay),
        portions: quantity,
        small_children: index === 0 ? eatFree : 0,
      }));
    })
    .sort(byDoor);
  const by_meal = [...groupBy(rooms, ({ meal }) => meal)].map(([meal, own]) => ({ meal, ...eatersIn(own) }));
  return { day, ...eatersIn(rooms), by_meal, rooms };
}
