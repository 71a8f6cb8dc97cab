import { addDays, type Day } from '@contract/dates';
import { today } from '../../hotel/lookup';
import type { Context } from '../../platform/core/context';
import type { GuestRecords } from '../../platform/core/guest-data';
import type { Tx } from '../../platform/core/transaction';
import { hasArrived } from '../bookings/status';
import type { StoredBooking } from '../bookings/stored';
import { stayIdsOf } from '../stays/people';
import { isOwn, registrationsOf } from './registrations';

/** Time to undo a no-show that was marked by mistake. */
const UNUSED_DAYS = 3;

export async function forgetOldRegistrations(ctx: Context): Promise<void> {
  const day = today(ctx);
  const lately = addDays(day, -UNUSED_DAYS);
  const oldest = addDays(day, -ctx.hotel.selfCheckIn.keepRegisterDays);
  await ctx.db
    .deleteFrom('registrations')
    .where(({ exists, selectFrom }) =>
      exists(
        selectFrom('room_stays')
          .select('room_stays.id')
          .whereRef('room_stays.id', '=', 'registrations.stay_id')
          .where((stay) =>
            stay.or([
              stay('status', 'in', ['cancelled', 'expired']),
              stay('status', '=', 'no_show').and('start', '<', lately),
              stay('status', '=', 'confirmed').and('finish', '<', lately),
              stay('status', '=', 'checked_out').and(stay.fn.coalesce('left_on', 'finish'), '<', oldest),
            ]),
          ),
      ),
    )
    .execute();
}

/** The law asks the hotel to keep only those who stayed. */
export async function eraseUnusedRegistrations(tx: Tx, { bookingIds }: GuestRecords): Promise<void> {
  const unused = stayIdsOf(tx, bookingIds).where('status', 'not in', ['checked_in', 'checked_out']);
  await tx.db.deleteFrom('registrations').where('stay_id', 'in', unused).execute();
}

/** The last day on which the register holds anyone from these bookings, or null if an erasure leaves nobody. */
export async function registerKeptUntil(ctx: Context, bookings: readonly StoredBooking[]): Promise<Day | null> {
  const stays = bookings.flatMap((booking) => booking.stays).filter(hasArrived);
  const kept = (
    await registrationsOf(
      ctx,
      stays.map(({ id }) => id),
    )
  ).filter((each) => isOwn(each) && each.people.length > 0);
  const last = stays
    .filter(({ id }) => kept.some(({ stay_id }) => stay_id === id))
    .map(({ left_on, finish }) => left_on ?? finish)
    .sort()
    .at(-1);
  return last === undefined ? null : addDays(last, ctx.hotel.selfCheckIn.keepRegisterDays);
}
