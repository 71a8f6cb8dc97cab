import type { Tx } from '../../platform/core/transaction';
import type { Lodging } from '../bookings/lodging';
import { doorInTheWay, lockLodgings, saveLodgings, weighLodgings } from '../bookings/relodge';
import type { StoredBooking } from '../bookings/stored';

// What the system has sold is claimed even if no room is left: the desk then sees an overlap. Only a door can refuse.

/** For lodgings that take no door's night which they do not have already. */
export async function forceLodgings(tx: Tx, booking: StoredBooking, lodgings: Lodging[]): Promise<void> {
  await lockLodgings(tx, lodgings);
  await saveLodgings(tx, booking.id, await weighLodgings(tx, booking, lodgings));
}

/** False, with nothing changed, if a door is someone else's. */
export async function tryLodgings(tx: Tx, booking: StoredBooking, lodgings: Lodging[]): Promise<boolean> {
  await lockLodgings(tx, lodgings);
  if (
    await doorInTheWay(
      tx,
      booking.number,
      lodgings.filter(({ isChanged }) => isChanged),
    )
  )
    return false;
  await forceLodgings(tx, booking, lodgings);
  return true;
}
