import type { Bar, ChartCategory } from '@contract/api/desk-chart';
import { type Day, nightsOf } from '@contract/dates';
import type { Language } from '@contract/language';
import { readStock } from '../../domain/inventory/stock';
import { basePrice } from '../../domain/pricing/rates';
import { compareDoors, listedDoors } from '../../domain/rooms/doors';
import { dirtyRooms } from '../../domain/rooms/rooms';
import { occupiedDoors } from '../../domain/stays/in-house';
import { nameOf, roomCount } from '../../hotel/lookup';
import type { Context } from '../../platform/core/context';
import { groupBy } from '../../platform/db/batches';
import { readBars } from './chart-bars';

/** The bars of one stay, such as the night of its early check-in, keep to one lane. */
function packIntoLanes(bars: readonly Bar[]): Bar[][] {
  const lanes: Bar[][] = [];
  const holders = groupBy(
    bars.toSorted((a, b) => a.start.localeCompare(b.start)),
    (bar) => bar.outage_id ?? `${bar.number_booking}/${bar.stay?.position}`,
  );
  for (const own of holders.values()) {
    const lane = lanes.find((each) => own.every(({ start }) => (each.at(-1)?.finish ?? '') <= start));
    if (lane) lane.push(...own);
    else lanes.push(own);
  }
  return lanes;
}

export async function readChart(ctx: Context, start: Day, finish: Day, language: Language): Promise<ChartCategory[]> {
  const stock = await readStock(ctx, start, finish);
  const dirty = await dirtyRooms(ctx);
  const occupied = await occupiedDoors(ctx);
  const bars = groupBy(await readBars(ctx, { start, finish }), ({ category }) => category);
  const [isDirty, isOccupied] = [dirty, occupied].map((rooms) => new Set(rooms.map(({ door }) => door)));
  return ctx.hotel.categories.map((category) => {
    const own = bars.get(category.id) ?? [];
    const byDoor = groupBy(own, ({ door }) => door);
    const inUse = [...own, ...dirty, ...occupied].flatMap((row) =>
      row.category === category.id ? (row.door ?? []) : [],
    );
    return {
      id: category.id,
      name: nameOf(category)[language],
      rooms: roomCount(category),
      has_doors: Array.isArray(category.rooms),
      nights: nightsOf(start, finish).map((night) => ({
        night,
        free: stock.unclaimed(category, night),
        price: basePrice(ctx.hotel, stock, category, night),
        price_set: stock.deskPrice(category, night) !== null,
        closed: stock.isClosed(category, night),
      })),
      doors: [...new Set([...listedDoors(category), ...inUse.toSorted(compareDoors)])].map((door) => ({
        door,
        dirty: isDirty?.has(door) === true,
        occupied: isOccupied?.has(door) === true,
        bars: byDoor.get(door) ?? [],
      })),
      lanes: packIntoLanes(byDoor.get(null) ?? []),
    };
  });
}
