import {
  type DeskBooking,
  type DeskStay,
  ROOM_ACTIONS,
  type RoomAction,
  STAY_ACTIONS,
} from '@contract/api/desk-booking';
import type { Language } from '@contract/language';
import { cancellationPenalty } from '../../domain/bookings/cancel';
import { lodgingAt, lodgingsOf, ownRunsOf } from '../../domain/bookings/lodging';
import { isManagedElsewhere } from '../../domain/bookings/master';
import { presentBooking } from '../../domain/bookings/present';
import { canTake, isLive } from '../../domain/bookings/status';
import { otherNumberOf, type RoomStay, type StoredBooking } from '../../domain/bookings/stored';
import { noShowFrom } from '../../domain/stays/no-show';
import { peopleIn } from '../../domain/stays/people';
import { stepsOf } from '../../domain/stays/undos';
import { firstNightOnSale, today } from '../../hotel/lookup';
import type { Context } from '../../platform/core/context';
import { readHistory } from '../../services/audit/history';
import { staffNames } from '../../services/identity/staff-names';
import { readBill } from './bill';

function actionsFor(ctx: Context, booking: StoredBooking, stay: RoomStay, hasMoved: boolean): RoomAction[] {
  const [day, isAwaited, isInHouse] = [today(ctx), canTake(stay, 'check_in'), canTake(stay, 'check_out')];
  const isOurs = !isManagedElsewhere(booking);
  const allowed: Record<RoomAction, boolean> = {
    check_in: isAwaited && stay.start <= day && day <= stay.finish,
    move: isInHouse,
    extend: isOurs && (isInHouse || (isAwaited && day <= stay.finish)),
    no_show: isOurs && isAwaited && noShowFrom(ctx, booking, stay) <= ctx.now(),
    check_out: isInHouse,
    undo_check_out: canTake(stay, 'undo_check_out'),
    assign: isAwaited && firstNightOnSale(ctx) < stay.finish,
    undo_check_in: isInHouse,
    undo_move: isInHouse && hasMoved,
  };
  return ROOM_ACTIONS.filter((action) => allowed[action]);
}

async function presentStays(ctx: Context, booking: StoredBooking): Promise<DeskStay[]> {
  const [people, lodgings, moves] = [
    await peopleIn(ctx, [booking.id]),
    await lodgingsOf(ctx, booking),
    await stepsOf(ctx, booking.id, 'move'),
  ];
  return booking.stays.map((stay) => {
    const lodging = lodgingAt(lodgings, stay.position);
    return {
      ...stay,
      is_early: lodging.early !== undefined,
      is_late: lodging.late !== undefined,
      doors: ownRunsOf(lodging),
      people: people.filter(({ stay_id }) => stay_id === stay.id),
      actions: actionsFor(ctx, booking, stay, moves.has(stay.id)),
    };
  });
}

export async function presentDeskBooking(
  ctx: Context,
  booking: StoredBooking,
  language: Language,
): Promise<DeskBooking> {
  const bookingId = booking.id;
  const stays = await presentStays(ctx, booking);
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
    booking: await presentBooking(ctx, booking, language, 'staff'),
    source: booking.source,
    via: booking.via,
    site_name: booking.site_name,
    external_number: await otherNumberOf(ctx, bookingId),
    user_id: booking.user_id,
    doors: stays.flatMap(({ position, door }) => (door === null ? [] : [{ position, door }])),
    stays,
    left_on:
      booking.status === 'checked_out'
        ? (stays
            .flatMap(({ left_on }) => left_on ?? [])
            .sort()
            .at(-1) ?? null)
        : null,
    actions: STAY_ACTIONS.filter((action) => stays.some(({ actions }) => actions.includes(action))),
    can_undo_no_show:
      !isManagedElsewhere(booking) &&
      (booking.status === 'no_show' || (isLive(booking.status) && (await stepsOf(ctx, bookingId, 'no_show')).size > 0)),
    no_show_penalty: cancellationPenalty(booking, ctx.now()),
    bill: await readBill(ctx, booking, language),
    notes: notes.map(({ id, created_at, staff_id, text }) => ({ id, at: created_at, staff: nameOf(staff_id), text })),
    history: await readHistory(ctx, { bookingId }, language),
  };
}
