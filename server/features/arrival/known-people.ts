import { type Traveller, TRIP_FIELDS } from '@contract/traveller-schema';
import { foldText, fullName } from '@contract/names';
import { hasExpired, readTraveller } from '@contract/travellers';
import type { StoredBooking } from '../../domain/bookings/stored';
import { today } from '../../hotel/lookup';
import { guestIdOf } from '../../platform/base/actor';
import type { Context } from '../../platform/core/context';
import { groupBy } from '../../platform/db/batches';
import { fromJson } from '../../platform/db/tables';
import type { Caller } from '../../platform/http/caller';

const MAX_KNOWN = 8;

export interface KnownPerson {
  id: number;
  details: Traveller;
}

/**
 * Those who were registered on the account's earlier stays, each with their latest document while it is valid. Only
 * the account itself is offered them: a letter's link may have been forwarded.
 */
export async function knownPeople(ctx: Context, { actor }: Caller, booking: StoredBooking): Promise<KnownPerson[]> {
  if (booking.user_id === null || booking.user_id !== guestIdOf(actor)) return [];
  const rows = await ctx.db
    .selectFrom('registered_people as person')
    .innerJoin('registrations', 'registrations.id', 'registration_id')
    .innerJoin('room_stays', 'room_stays.id', 'stay_id')
    .innerJoin('bookings', 'bookings.id', 'booking_id')
    .select(['person.id', 'details'])
    .where('user_id', '=', booking.user_id)
    .where('booking_id', '!=', booking.id)
    .where('draft_of', 'is', null)
    .where('room_stays.status', 'in', ['checked_in', 'checked_out'])
    .orderBy('registration_id', 'desc')
    .orderBy('place')
    .execute();
  const people = rows.map(({ id, details }) => ({ id, details: fromJson(details) }));
  const isWhole = ({ details }: KnownPerson): boolean =>
    Object.keys(readTraveller(details, today(ctx)).problems).every((field) => TRIP_FIELDS.some((own) => own === field));
  return [...groupBy(people, ({ details }) => foldText(`${fullName(details)} ${details.birthday}`)).values()]
    .flatMap(([latest]) => latest ?? [])
    .filter((person) => isWhole(person) && !hasExpired(withoutTrip(person.details), today(ctx)))
    .slice(0, MAX_KNOWN);
}

/** Last time's visa and migration card say nothing of this trip. */
export function withoutTrip(person: Traveller): Traveller {
  return { ...person, ...Object.fromEntries(TRIP_FIELDS.map((field) => [field, undefined])) };
}
