import { minutesOf, type TimeOfDay } from '@contract/dates';
import { type Kopecks, percentOf } from '@contract/money';
import type { Hotel } from '../../hotel/settings/schema';
import { beforePointsOf, withLines } from './discounts';
import { linesOf } from './lines';
import type { Line, Sale, SoldRoom, StayTime } from './sale';

// Early check-in and late check-out.

export const EDGES = ['early', 'late'] as const;
export type Edge = (typeof EDGES)[number];

export interface TimeWish {
  /** The hotel's usual time takes an earlier wish back. */
  time: TimeOfDay;
  /** In place of the hotel's own price. */
  price?: Kopecks;
}

export type TimeWishes = Partial<Record<Edge, TimeWish>>;

const HALF_DAY_HOURS = 12;

/** The hotel's other extras are the booking's, and not one room's. */
export const isTimeLine = ({ kind, room }: Line): boolean => kind === 'extra' && room !== null;

/** Whether a room can be cleaned between one guest's leaving and the next one's coming, on one day. */
export function leavesTimeToClean(hotel: Hotel, leaving: TimeOfDay, coming: TimeOfDay): boolean {
  const isUsual = leaving <= hotel.checkOut && coming >= hotel.checkIn;
  return isUsual || minutesOf(leaving) + hotel.stayTimes.cleaningMinutes <= minutesOf(coming);
}

function hoursBeyond(hotel: Hotel, edge: Edge, time: TimeOfDay): number {
  const [from, to] = edge === 'early' ? [time, hotel.checkIn] : [hotel.checkOut, time];
  return Math.ceil((minutesOf(to) - minutesOf(from)) / 60);
}

/** Russian rules hold an arrival up to 12 hours early to half a day's price. Nothing costs more than the night. */
function priceOf(hotel: Hotel, edge: Edge, hours: number, night: Kopecks): Kopecks {
  const byDay = hours <= HALF_DAY_HOURS ? percentOf(night, 50) : night;
  const { perHour } = hotel.stayTimes[edge];
  return perHour === undefined ? byDay : Math.min(hours * perHour, edge === 'early' ? byDay : night);
}

/** Null for a time within the hotel's usual hours. */
export function sellTime(
  hotel: Hotel,
  sale: Sale,
  { position }: SoldRoom,
  edge: Edge,
  { time, price }: TimeWish,
): { sold: StayTime; line: Line } | null {
  const hours = hoursBeyond(hotel, edge, time);
  if (hours <= 0) return null;
  const nights = linesOf(sale, position).filter(({ kind }) => kind === 'night');
  const total =
    price ?? priceOf(hotel, edge, hours, beforePointsOf(edge === 'early' ? nights.slice(0, 1) : nights.slice(-1)));
  const [leaving, coming] = edge === 'early' ? [hotel.checkOut, time] : [time, hotel.checkIn];
  const title =
    edge === 'early'
      ? { ru: `Ранний заезд с ${time}`, en: `Early check-in from ${time}` }
      : { ru: `Поздний выезд до ${time}`, en: `Late check-out until ${time}` };
  return {
    sold: { time, takesNight: !leavesTimeToClean(hotel, leaving, coming) },
    line: {
      kind: 'extra',
      item: `${edge}:${time}`,
      room: position,
      night: null,
      title,
      quantity: 1,
      beforeDiscount: total,
      total,
    },
  };
}

export function withoutTimes(sale: Sale): Sale {
  return withLines(
    sale,
    sale.lines.filter((line) => !isTimeLine(line)),
  );
}

/** Puts the times into a sale that has none. One that `old` had is kept while its day stays the same. */
export function withTimes(hotel: Hotel, sale: Sale, old: Sale, wishesAt: (position: number) => TimeWishes): Sale {
  const lines: Line[] = [];
  const rooms = sale.rooms.map((room) => {
    const was = old.rooms.find(({ position }) => position === room.position);
    const times: Pick<SoldRoom, Edge> = { early: undefined, late: undefined };
    lines.push(...linesOf(sale, room.position));
    for (const edge of EDGES) {
      const [wish, day] = [wishesAt(room.position)[edge], edge === 'early' ? ('start' as const) : ('finish' as const)];
      const sold = was?.[day] === room[day] ? was[edge] : undefined;
      const line = linesOf(old, room.position).find(({ item }) => item === `${edge}:${sold?.time}`);
      const isKept = !wish || (wish.time === sold?.time && wish.price === undefined);
      const made = isKept ? sold && line && { sold, line } : sellTime(hotel, sale, room, edge, wish);
      if (!made) continue;
      times[edge] = made.sold;
      lines.push(made.line);
    }
    return { ...room, ...times };
  });
  return withLines({ ...sale, rooms }, [...lines, ...linesOf(sale, null)]);
}
