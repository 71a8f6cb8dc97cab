import { foldText, fullName } from '@contract/names';
import { type Traveller, TRIP_FIELDS } from '@contract/traveller-schema';
import { hasExpired, readTraveller } from '@contract/travellers';
import { hasArrived } from '../../domain/bookings/status';
import type { StoredBooking } from '../../domain/bookings/stored';
import { isBuyersRoom, registeredStaysOf } from '../../domain/register/buyers';
import { today } from '../../hotel/lookup';
import { guestIdOf } from '../../platform/base/actor';
import type { Context } from '../../platform/core/context';
import { groupBy } from '../../platform/db/batches';
import type { Caller } from '../../platform/http/caller';

const MAX_KNOWN = 8;

export interface KnownPerson {
  id: number;
  details: Traveller;
}

/**
 * Those who shared the buyer's room on earlier stays, each with their latest document while it is valid. Only
 * the account itself is offered them: a letter's link may have been forwarded.
 */
export async function knownPeople(ctx: Context, { actor }: Caller, booking: StoredBooking): Promise<KnownPerson[]> {
  if (booking.user_id === null || booking.user_id !== guestIdOf(actor)) return [];
  const people = (await registeredStaysOf(ctx, booking.user_id))
    .filter((past) => past.booking.id !== booking.id && hasArrived(past.stay))
    .filter((past) => isBuyersRoom(past.booking, past.registration))
    .toReversed()
    .flatMap(({ registration }) => registration.people);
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
