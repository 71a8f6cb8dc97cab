import { isDeepStrictEqual } from 'node:util';
import { may } from '@contract/permissions';
import type { Actor } from '../../platform/base/actor';
import { Refusal } from '../../platform/base/refusal';
import type { Sale } from '../pricing/sale';
import type { StoredBooking } from './stored';

// A booking whose rooms, dates and price are decided in a linked system, which cannot be told of a change to them.

export const isManagedElsewhere = ({ master }: { master: string }): boolean => master !== 'foyer';

/** Only its own system changes such a booking. */
export const isLockedFor = (actor: Actor, booking: StoredBooking): boolean =>
  isManagedElsewhere(booking) && actor.kind !== 'channel';

/** A travel site is not told of what is done here, so its guests go to the site. Staff then enter the change here. */
export const isClosedToGuests = (booking: StoredBooking): boolean =>
  isManagedElsewhere(booking) || booking.via === 'site';

/** The travel site that its guest booked on. A booking with none goes by the system's own name, which no guest knows. */
export function travelSiteOf({ master, site_name }: StoredBooking): string | null {
  return site_name?.toLowerCase() === master ? null : site_name;
}

/** Says where it can be done instead. */
export function managedElsewhere(actor: Actor, booking: StoredBooking): Refusal {
  const name = travelSiteOf(booking);
  const site = name ? ` (${name})` : '';
  const text = may(actor, 'bookings')
    ? {
        ru: 'Эту бронь ведёт TravelLine. Даты, гостей, категорию и цену меняйте там, отмену и незаезд оформляйте там же: сюда изменения придут сами',
        en: 'TravelLine manages this booking. Change its dates, guests, category or price there, and cancel it or mark a no-show there: it will be updated here',
      }
    : {
        ru: `Изменить или отменить эту бронь можно там, где вы её оформили${site}, или через администратора`,
        en: `To change or cancel this booking, go to where you made it${site}, or ask reception`,
      };
  return new Refusal(409, 'managed_elsewhere', text);
}

export function assertManagedHere(actor: Actor, booking: StoredBooking): void {
  if (isLockedFor(actor, booking)) throw managedElsewhere(actor, booking);
}

/** Guards cancelling or changing what was sold. A travel site's guest may still add to the stay, which the hotel sells. */
export function assertMayAlter(actor: Actor, booking: StoredBooking): void {
  assertManagedHere(actor, booking);
  if (isClosedToGuests(booking) && !may(actor, 'bookings') && actor.kind !== 'channel')
    throw managedElsewhere(actor, booking);
}

/**
 * Whether the linked system would see no change. An early or late time that is free and takes no night is not a change.
 */
export function isSameToMaster(was: Sale, sale: Sale): boolean {
  const essenceOf = ({ rooms, total }: Sale): unknown => [
    total,
    rooms.map(({ early, late }) => [early?.takesNight ?? false, late?.takesNight ?? false]),
  ];
  return isDeepStrictEqual(essenceOf(was), essenceOf(sale));
}
