import { type DeskBooking, type DoorOption, STAY_ACTIONS, type StayAction } from '@contract/api/desk-booking';
import type { Day } from '@contract/dates';
import type { Language } from '@contract/language';
import { cancellationPenalty } from '../../domain/bookings/cancel';
import { presentBooking } from '../../domain/bookings/present';
import { canTake } from '../../domain/bookings/status';
import { importedNumbers, type StoredBooking } from '../../domain/bookings/stored';
import { listedDoors } from '../../domain/rooms/doors';
import { dirtyRooms } from '../../domain/rooms/rooms';
import { nightsAhead } from '../../domain/stays/claims';
import { occupiedDoors } from '../../domain/stays/in-house';
import { peopleIn } from '../../domain/stays/people';
import { today } from '../../hotel/lookup';
import type { Context } from '../../platform/core/context';
import { readHistory } from '../../services/audit/history';
import { staffNames } from '../../services/identity/staff-names';
import { readBill } from './bill';

function actionsFor({ stays }: StoredBooking, day: Day): StayAction[] {
  const awaited = stays.filter((stay) => canTake(stay, 'check_in'));
  const isInHouse = stays.some((stay) => canTake(stay, 'check_out'));
  const allowed: Record<StayAction, boolean> = {
    check_in: awaited.some(({ start, finish }) => start <= day && day <= finish),
    move: isInHouse,
    extend: isInHouse || awaited.some(({ finish }) => day <= finish),
    no_show: awaited.some(({ start }) => start <= day),
    check_out: isInHouse,
    undo_check_out: stays.some((stay) => canTake(stay, 'undo_check_out')),
  };
  return STAY_ACTIONS.filter((action) => allowed[action]);
}

export async function presentDeskBooking(
  ctx: Context,
  booking: StoredBooking,
  language: Language,
): Promise<DeskBooking> {
  const bookingId = booking.id;
  const { stays } = booking;
  const people = await peopleIn(ctx, [bookingId]);
  const notes = await ctx.db
    .selectFrom('booking_notes')
    .selectAll()
    .where('booking_id', '=', bookingId)
    .orderBy('id')
    .execute();
  const nameOf = await staffNames(
    ctx,
    notes.map((note) => note.staff_id),
  );
  return {
    booking: await presentBooking(ctx, booking, language),
    source: booking.source,
    external_number: (await importedNumbers(ctx, [bookingId])).get(bookingId) ?? null,
    user_id: booking.user_id,
    doors: stays.flatMap(({ position, door }) => (door === null ? [] : [{ position, door }])),
    stays: stays.map((stay) => ({ ...stay, people: people.filter(({ stay_id }) => stay_id === stay.id) })),
    left_on:
      booking.status === 'checked_out'
        ? (stays
            .flatMap(({ left_on }) => left_on ?? [])
            .sort()
            .at(-1) ?? null)
        : null,
    actions: actionsFor(booking, today(ctx)),
    no_show_penalty: cancellationPenalty(booking, ctx.now()),
    bill: await readBill(ctx, booking, language),
    notes: notes.map(({ id, created_at, staff_id, text }) => ({ id, at: created_at, staff: nameOf(staff_id), text })),
    history: await readHistory(ctx, { bookingId }, language),
  };
}

/** The hotel file's doors. A category that has only a count has none to offer. */
export async function doorOptions(ctx: Context, booking: StoredBooking): Promise<DoorOption[]> {
  const { start, finish } = nightsAhead(ctx, booking);
  const occupied = await occupiedDoors(ctx);
  const dirty = await dirtyRooms(ctx);
  const taken = await ctx.db
    .selectFrom('door_nights')
    .select(['door', 'outage_id'])
    .distinct()
    .where('night', '>=', start)
    .where('night', '<', finish)
    .execute();
  const stateOf = (door: string): DoorOption['state'] => {
    if (occupied.some((row) => row.door === door)) return 'occupied';
    const holder = taken.find((row) => row.door === door);
    if (holder) return holder.outage_id === null ? 'occupied' : 'out_of_service';
    return dirty.some((row) => row.door === door) ? 'dirty' : 'clean';
  };
  return ctx.hotel.categories.flatMap((category) =>
    listedDoors(category).map((door) => ({ door, category: category.id, state: stateOf(door) })),
  );
}
