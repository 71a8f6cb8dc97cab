import type { DeskBooking, DoorOption, StayAction } from '@contract/api/desk-booking';
import type { Day } from '@contract/dates';
import type { Language } from '@contract/language';
import { cancellationPenalty } from '../../domain/bookings/cancel';
import { presentBooking } from '../../domain/bookings/present';
import type { StoredBooking } from '../../domain/bookings/stored';
import { listedDoors, occupiedDoors } from '../../domain/rooms/doors';
import { nightsAhead } from '../../domain/stays/claims';
import { placementsOf } from '../../domain/stays/current';
import { today } from '../../hotel/lookup';
import type { Context } from '../../platform/core/context';
import { readHistory } from '../../services/audit/history';
import { staffNames } from '../../services/identity/staff-names';
import { readBill } from './bill';

function actionsFor({ status, start, finish }: StoredBooking, day: Day): StayAction[] {
  if (status === 'checked_in') return ['move', 'extend', 'check_out'];
  if (status === 'checked_out') return ['undo_check_out'];
  if (status !== 'confirmed') return [];
  if (day < start) return ['extend'];
  return day <= finish ? ['check_in', 'extend', 'no_show'] : ['no_show'];
}

export async function presentDeskBooking(
  ctx: Context,
  booking: StoredBooking,
  language: Language,
): Promise<DeskBooking> {
  const bookingId = booking.id;
  const stay = await ctx.db
    .selectFrom('stays')
    .select('left_on')
    .where('booking_id', '=', bookingId)
    .executeTakeFirst();
  const notes = await ctx.db
    .selectFrom('booking_notes')
    .selectAll()
    .where('booking_id', '=', bookingId)
    .orderBy('id')
    .execute();
  const nameOf = await staffNames(ctx, notes);
  return {
    booking: await presentBooking(ctx, booking, language),
    source: booking.source,
    external_number: booking.external_number,
    user_id: booking.user_id,
    doors: await placementsOf(ctx, bookingId),
    left_on: stay?.left_on ?? null,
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
  const dirty = await ctx.db.selectFrom('dirty_doors').selectAll().execute();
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
