import type { Day } from '@contract/dates';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import { recordAction } from '../../services/audit/record';
import { changeBooking, type Seen } from '../bookings/change';
import { type DeskWish, recordDeal } from '../bookings/desk-sale';
import type { Change, ChangedRoom } from '../bookings/plan-change';
import { assertStatus } from '../bookings/status';
import { loadBooking, noSuchRoom, type RoomStay, stayAt, type StoredBooking } from '../bookings/stored';
import { choiceOf } from '../pricing/reprice';
import type { TimeWishes } from '../pricing/stay-times';
import { type Door, resolveDoor } from '../rooms/doors';
import { assignDoor } from './assign';

// What staff change about single rooms: their dates, category, door and times, and the price of it all.

export interface RoomRevision extends TimeWishes {
  position: number;
  start?: Day;
  finish?: Day;
  category?: string;
  /** For a room that is awaited. Null takes its door away. */
  door?: string | null;
}

export interface StayRevision {
  rooms?: RoomRevision[];
  deal?: DeskWish['deal'];
  waivesPenalty?: boolean;
}

export function changeFor(
  ctx: Context,
  booking: StoredBooking,
  { rooms = [], deal, waivesPenalty }: StayRevision,
): Change {
  const doors = new Map<number, Door | null>();
  const changed = rooms.map(({ door, category, ...own }, index): ChangedRoom => {
    const [stay, sold] = [
      stayAt(booking, own.position),
      booking.sale.rooms.find(({ position }) => position === own.position),
    ];
    if (!stay || !sold) throw noSuchRoom(`rooms[${index}].position`);
    assertStatus(stay, own.early || door !== undefined ? ['confirmed'] : ['confirmed', 'checked_in']);
    const choice =
      category === undefined || category === sold.category
        ? choiceOf(sold)
        : { ...choiceOf(sold), category, bed: undefined, extraBeds: 0 };
    if (door !== undefined)
      doors.set(
        own.position,
        door === null ? null : resolveDoor(ctx.hotel, door, choice.category, `rooms[${index}].door`),
      );
    return { ...choice, ...own };
  });
  return { rooms: changed, doors, deal, waivesPenalty };
}

export async function reviseStays(tx: Tx, booking: StoredBooking, revision: StayRevision, seen: Seen): Promise<void> {
  const bookingId = booking.id;
  await changeBooking(tx, bookingId, changeFor(tx, booking, revision), seen);
  const after = await loadBooking(tx, bookingId);
  if (revision.deal) await recordDeal(tx, bookingId, revision.deal, { from: booking.sale.total, to: after.sale.total });
  for (const { position, door } of revision.rooms ?? []) {
    const [was, stay] = [stayAt(booking, position), stayAt(after, position) as RoomStay];
    const { check_in, check_out } = stay;
    if (was?.check_in !== check_in || was.check_out !== check_out)
      await recordAction(tx, 'stay.times_set', { check_in, check_out }, { bookingId });
    // With nothing else to change, the door is all that is asked for.
    if (door !== undefined && after.version === booking.version)
      await assignDoor(tx, await loadBooking(tx, bookingId), position, door);
    else if (stay.door !== was?.door) {
      await recordAction(
        tx,
        stay.door === null ? 'stay.unassigned' : 'stay.assigned',
        { doors: [stay.door ?? was?.door ?? ''] },
        { bookingId },
      );
    }
  }
}
