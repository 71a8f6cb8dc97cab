// What reception may try in a day, for the property test of doors.
import fc from 'fast-check';
import type { DeskBooking } from '@contract/api/desk-booking';
import { addDays } from '@contract/dates';
import { DOUBLE } from './bookings';
import { bookingPage, saleRequest, tirelessStaff } from './desk';
import type { OpenHotel } from './api';

export const DOORS = { double: ['101', '102', '103', '104'], studio: ['301', '302'] };
const ALL_DOORS = Object.values(DOORS).flat();
const categoryOf = (door: string) => (DOORS.double.includes(door) ? 'double' : 'studio');

const WEIGHTS = {
  sale: 5,
  assign: 2,
  'assign-arrivals': 1,
  'check-in': 4,
  move: 3,
  'check-out': 2,
  'no-show': 2,
  extend: 3,
  drag: 2,
  late: 1,
  early: 1,
  repair: 1,
  'end repair': 1,
  wait: 3,
};
const UNDOABLE = ['check-in', 'move', 'check-out', 'no-show'];
export const MOVE_NAMES = [...Object.keys(WEIGHTS), ...UNDOABLE.map((name) => `undo-${name}`)];

const anyMove = fc.record({
  do: fc.constantFrom(...Object.entries(WEIGHTS).flatMap(([name, length]) => Array.from({ length }, () => name))),
  pick: fc.nat(99),
  door: fc.constantFrom(...ALL_DOORS),
  after: fc.constantFrom(0, 0, 0, 1, 2),
  nights: fc.integer({ min: 1, max: 3 }),
  flag: fc.boolean(),
});
export type Move = typeof anyMove extends fc.Arbitrary<infer Value> ? Value : never;

/** A slip is often undone after the next move, which may have taken what it needs. */
export const anyMoves = (length: number) =>
  fc.array(anyMove, { minLength: length, maxLength: length }).map((moves) =>
    moves.flatMap((move, index) => {
      const last = moves[index - 1];
      return last && UNDOABLE.includes(last.do) && last.pick % 2 ? [move, { ...last, do: `undo-${last.do}` }] : [move];
    }),
  );

export async function openDesk(open: OpenHotel) {
  const categories = Object.entries(DOORS).map(([id, rooms], index) => ({
    id,
    rooms,
    adults: 2,
    price: 10000 + 5000 * index,
  }));
  const hotel = await open({ settings: { categories } });
  const { staff, at } = await tirelessStaff(hotel);
  const pages: ReturnType<typeof bookingPage>[] = [];
  const repairs: number[] = [];
  let hours = 15;
  const today = () => addDays('2027-06-10', Math.floor(hours / 24));
  const setClock = () => at(`${today().slice(8)} ${String(hours % 24).padStart(2, '0')}:00`);
  await setClock();

  let bookings: DeskBooking[] = [];
  /** Reads every booking's page. The next move goes by what they show. */
  const look = async () => (bookings = await Promise.all(pages.map((page) => page.read())));

  /** A room on whose page the action is offered. */
  function roomFor(action: string, pick: number) {
    const rooms = bookings.flatMap(({ booking, stays, can_undo_no_show }) =>
      stays
        .filter(({ actions }) => (action === 'undo_no_show' ? can_undo_no_show : actions.includes(action as 'move')))
        .map((stay) => ({ stay, seen: { number_booking: booking.number_booking, version: booking.version } })),
    );
    return rooms[pick % rooms.length];
  }

  async function onRoom({ do: name, pick, door, after, nights, flag }: Move) {
    const offeredAs = { drag: 'assign', early: 'assign', late: 'extend' }[name] ?? name.replaceAll('-', '_');
    const room = roomFor(offeredAs, pick);
    if (!room) return null;
    const { position, finish, door: promised } = room.stay;
    const start = addDays(today(), after);
    const revision = {
      extend: { finish: addDays(finish, flag ? nights : -1) },
      drag: { start, finish: addDays(start, nights), door },
      late: { late: { time: flag ? '13:00' : '18:00' } },
      early: { early: { time: flag ? '13:00' : '08:00' } },
    }[name];
    if (revision) return staff.send('POST /desk/booking/revise', { ...room.seen, rooms: [{ position, ...revision }] });
    return staff.send(`POST /desk/booking/${name}`, {
      ...room.seen,
      position,
      positions: [position],
      door,
      doors: [promised ?? door],
      allow_unpaid: true,
      ...(name === 'assign' && flag && { from: start }),
    });
  }

  /** Gives the reply, or null if there was nothing to do it to. */
  async function play(move: Move) {
    const { door, after, nights, flag, pick } = move;
    const [start, category] = [addDays(today(), after), categoryOf(door)];
    switch (move.do) {
      case 'wait':
        hours += 7 * nights;
        await setClock();
        return { status: 200 };
      case 'sale': {
        const room = { ...DOUBLE, category };
        const rooms = flag ? [{ ...room, door }] : pick % 2 ? [room] : [room, DOUBLE];
        const request = saleRequest({ start, finish: addDays(start, nights), rooms });
        const quote = await staff.send('POST /desk/sale/quote', request);
        if (quote.error) return quote;
        const { total } = quote.data as { total: number };
        pages.push(bookingPage(staff, (await staff.call('POST /desk/sale', { ...request, total })).number_booking));
        return quote;
      }
      case 'assign-arrivals':
        return staff.send('POST /desk/rooms/assign-arrivals', { day: start });
      case 'repair': {
        const outage = { category, door, from: start, to: addDays(start, nights - 1), reason: 'Paint', overbook: flag };
        const reply = await staff.send('POST /desk/rooms/outage', outage);
        if (reply.data) repairs.push((reply.data as { id: number }).id);
        return reply;
      }
      case 'end repair':
        return repairs.length > 0 ? staff.send('POST /desk/rooms/outage/end', { id: repairs.shift() }) : null;
      default:
        return onRoom(move);
    }
  }

  return { hotel, staff, look, today, play };
}
