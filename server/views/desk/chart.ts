import type { Bar, ChartCategory } from '@contract/api/desk-chart';
import { addDays, type Day, nightsOf } from '@contract/dates';
import type { Language } from '@contract/language';
import { fullName } from '@contract/names';
import { stillStands } from '../../domain/inventory/holds';
import { readStock } from '../../domain/inventory/stock';
import { basePrice } from '../../domain/pricing/rates';
import { compareDoors, listedDoors } from '../../domain/rooms/doors';
import { dirtyRooms } from '../../domain/rooms/rooms';
import { occupiedDoors } from '../../domain/stays/in-house';
import { nameOf, roomCount } from '../../hotel/lookup';
import type { Context } from '../../platform/core/context';

type PlacedBar = Bar & { category: string; door: string | null };

/** Joins each stay's nights behind one door into runs. */
async function stayBars(ctx: Context, start: Day, finish: Day): Promise<PlacedBar[]> {
  const nights = await ctx.db
    .selectFrom('door_nights')
    .innerJoin('room_stays', 'room_stays.id', 'door_nights.stay_id')
    .innerJoin('bookings', 'bookings.id', 'room_stays.booking_id')
    .select(['night', 'door_nights.door', 'door_nights.category', 'number', 'room_stays.status', 'name', 'surname'])
    // A night more on each side shows whether a stay runs past the edge.
    .where('night', '>=', addDays(start, -1))
    .where('night', '<=', finish)
    .orderBy('door_nights.door')
    .orderBy('night')
    .execute();
  const bars: PlacedBar[] = [];
  for (const row of nights) {
    const last = bars.at(-1);
    const morning = addDays(row.night, 1);
    if (last?.door === row.door && last.number_booking === row.number && last.finish === row.night) {
      last.finish = morning;
    } else {
      const { door, category, night, status, number } = row;
      bars.push({
        door,
        category,
        start: night,
        finish: morning,
        label: fullName(row),
        kind: status,
        number_booking: number,
        outage_id: null,
      });
    }
  }
  return bars.filter((bar) => bar.start < finish && bar.finish > start);
}

async function doorlessBars(ctx: Context, start: Day, finish: Day): Promise<PlacedBar[]> {
  const rooms = await ctx.db
    .selectFrom('room_stays as stay')
    .innerJoin('bookings', 'bookings.id', 'stay.booking_id')
    .select(['stay.category', 'number', 'stay.status', 'name', 'surname', 'stay.start', 'stay.finish'])
    .where('stay.status', 'in', ['held', 'confirmed', 'checked_in'])
    .where('stay.start', '<', finish)
    .where('stay.finish', '>', start)
    .where((row) => row.or([row('stay.door', 'is', null), row('stay.status', '!=', 'checked_in')]))
    .where(stillStands('hold_until', ctx.now()))
    .orderBy('bookings.id')
    .orderBy('stay.position')
    .execute();
  return rooms.map((row) => ({
    ...row,
    door: null,
    label: fullName(row),
    kind: row.status,
    number_booking: row.number,
    outage_id: null,
  }));
}

async function outageBars(ctx: Context, start: Day, finish: Day): Promise<PlacedBar[]> {
  const outages = await ctx.db
    .selectFrom('outages')
    .selectAll()
    .where('finish', '>', start)
    .where('start', '<', finish)
    .execute();
  return outages.map((row) => ({ ...row, label: row.reason, kind: 'outage', number_booking: null, outage_id: row.id }));
}

function packIntoLanes(bars: readonly Bar[]): Bar[][] {
  const lanes: Bar[][] = [];
  for (const bar of bars.toSorted((a, b) => a.start.localeCompare(b.start))) {
    const lane = lanes.find((each) => (each.at(-1)?.finish ?? '') <= bar.start);
    if (lane) lane.push(bar);
    else lanes.push([bar]);
  }
  return lanes;
}

export async function readChart(ctx: Context, start: Day, finish: Day, language: Language): Promise<ChartCategory[]> {
  const stock = await readStock(ctx, start, finish);
  const dirty = await dirtyRooms(ctx);
  const occupied = await occupiedDoors(ctx);
  const bars = [
    ...(await stayBars(ctx, start, finish)),
    ...(await doorlessBars(ctx, start, finish)),
    ...(await outageBars(ctx, start, finish)),
  ];
  return ctx.hotel.categories.map((category) => {
    const own = bars.filter((bar) => bar.category === category.id);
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
        dirty: dirty.some((row) => row.door === door),
        occupied: occupied.some((row) => row.door === door),
        bars: own.filter((bar) => bar.door === door),
      })),
      lanes: packIntoLanes(own.filter((bar) => bar.door === null)),
    };
  });
}
