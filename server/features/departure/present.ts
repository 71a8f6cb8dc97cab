import type { Departure } from '@contract/api/departure';
import type { Language } from '@contract/language';
import { isManagedElsewhere } from '../../domain/bookings/master';
import type { OpenedRoom } from '../../domain/bookings/stay-access';
import { ofBooking } from '../../domain/folios/folios';
import { describePayable } from '../../domain/payments/payable';
import { methodsFor } from '../../domain/payments/start-payment';
import { heldAward } from '../../domain/stays/awards';
import { isGroupMember, mayLeave } from '../../domain/stays/leaving';
import type { Context } from '../../platform/core/context';
import { billOfStay, presentBill } from './own-bill';
import { dueToLeave, looseEnds, unusedLate, unusedNights } from './standing';

async function presentOpened(ctx: Context, room: OpenedRoom, language: Language): Promise<Departure['opened']> {
  const { booking, stay } = room;
  const rating = await ctx.db.selectFrom('feedback').select('id').where('stay_id', '=', stay.id).executeTakeFirst();
  return {
    door: stay.door,
    bill: await presentBill(ctx, billOfStay(room), language),
    unused: await unusedNights(ctx, room),
    unused_late: await unusedLate(ctx, room),
    loose_ends: await looseEnds(ctx, room),
    points: booking.user_id === null || isGroupMember(room) ? 0 : await heldAward(ctx, booking.user_id, booking.id),
    can_rate: ctx.hotel.feedback.enabled && !rating,
  };
}

export async function presentDeparture(ctx: Context, room: OpenedRoom, language: Language): Promise<Departure> {
  const { status, finish, check_out } = room.stay;
  const owing = await dueToLeave(ctx, room);
  return {
    status,
    finish,
    check_out,
    ...owing,
    can_pay: owing.due > 0 && methodsFor(ctx, await describePayable(ctx, ofBooking(room.booking.id), true)).length > 0,
    ...(isManagedElsewhere(room.booking) && { managed_elsewhere: true }),
    opened: mayLeave(ctx, room) ? await presentOpened(ctx, room, language) : null,
  };
}
