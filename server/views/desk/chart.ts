import type { Input } from '@contract/api';
import type { Bar, ChartCategory } from '@contract/api/desk-chart';
import { type Day, nightsOf } from '@contract/dates';
import type { Language } from '@contract/language';
import { readStock } from '../../domain/inventory/stock';
import { rulesOn } from '../../domain/pricing/calendar';
import { basePrice } from '../../domain/pricing/rates';
import { compareDoors, listedDoors } from '../../domain/rooms/doors';
import { dirtyRooms } from '../../domain/rooms/rooms';
import { occupiedDoors } from '../../domain/stays/in-house';
import { feedRuns } from '../../features/channels/present-stays';
import { nameOf, roomCount } from '../../hotel/lookup';
import type { Context } from '../../platform/core/context';
import { groupBy } from '../../platform/db/batches';
import { type PlacedBar, readBars } from './chart-bars';
import { labelsOf } from './doors';

/** The bars of one stay, such as the night of its early check-in, keep to one lane. */
function packIntoLanes(bars: readonly Bar[]): Bar[][] {
  const lanes: Bar[][] = [];
  const holders = groupBy(
    bars.toSorted((a, b) => a.start.localeCompare(b.start)),
    (bar) => bar.outage_id ?? `${bar.number_booking}/${bar.stay?.position ?? bar.feed_stay_id}`,
  );
  for (const own of holders.values()) {
    const lane = lanes.find((each) => own.every(({ start }) => (each.at(-1)?.finish ?? '') <= start));
    if (lane) lane.push(...own);
    else lanes.push(own);
  }
  return lanes;
}

async function feedBars(ctx: Context, span: { start: Day; finish: Day }, language: Language): Promise<PlacedBar[]> {
  return (await feedRuns(ctx, span, language)).map(({ stayId, ...run }) => ({
    ...run,
    kind: 'feed',
    door: null,
    number_booking: null,
    outage_id: null,
    feed_stay_id: stayId,
  }));
}

export async function readChart(
  ctx: Context,
  { start, finish, feeds }: Input<'GET /desk/chart'>,
  language: Language,
): Promise<ChartCategory[]> {
  const stock = await readStock(ctx, start, finish);
  const dirty = await dirtyRooms(ctx);
  const occupied = await occupiedDoors(ctx);
  const soldElsewhere = feeds ? await feedBars(ctx, { start, finish }, language) : [];
  const bars = groupBy([...(await readBars(ctx, { start, finish })), ...soldElsewhere], ({ category }) => category);
  const [dirtyDoors, livedInDoors] = [labelsOf(dirty), labelsOf(occupied)];
  const marked = groupBy([...dirty, ...occupied], ({ category }) => category);
  return ctx.hotel.categories.map((category) => {
    const own = bars.get(category.id) ?? [];
    const byDoor = groupBy(own, ({ door }) => door);
    const inUse = new Set([...own, ...(marked.get(category.id) ?? [])].flatMap(({ door }) => door ?? []));
    return {
      id: category.id,
      name: nameOf(category)[language],
      rooms: roomCount(category),
      has_doors: Array.isArray(category.rooms),
      ...(stock.linked.has(category.id) && { linked: true as const }),
      nights: nightsOf(start, finish).map((night) => ({
        night,
        free: stock.unclaimed(category, night),
        price: basePrice(ctx.hotel, stock, category, night),
        price_set: stock.deskPrice(category, night) !== null,
        closed: stock.isClosed(category, night),
        ...rulesOn(ctx.hotel, [category.id], night),
      })),
      doors: [...new Set([...listedDoors(category), ...[...inUse].sort(compareDoors)])].map((door) => ({
        door,
        dirty: dirtyDoors.has(door),
        occupied: livedInDoors.has(door),
        bars: byDoor.get(door) ?? [],
      })),
      lanes: packIntoLanes(byDoor.get(null) ?? []),
    };
  });
}
