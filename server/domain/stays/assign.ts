import type { Day } from '@contract/dates';
import { firstNightOnSale, today } from '../../hotel/lookup';
import { invalid } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import { orNone } from '../../platform/db/batches';
import { recordAction } from '../../services/audit/record';
import {
  behind,
  type Lodging,
  lodgingAt,
  lodgingsOf,
  nightsAhead,
  readLodgings,
  replacing,
  withoutDoor,
} from '../bookings/lodging';
import { type RelodgingTerms, relodgeOn } from '../bookings/relodge';
import { assertStatus } from '../bookings/status';
import { loadBookings, type StoredBooking } from '../bookings/stored';
import { updateBooking } from '../bookings/write';
import { lockNameOf, ofBooking } from '../folios/folios';
import type { NightRange } from '../inventory/night-range';
import { findOverstays } from '../inventory/overstays';
import { lockDoors, runsOf } from '../rooms/door-nights';
import { resolveDoor } from '../rooms/doors';
import { doorsOfCategory, fitDoors, type Party } from './fitting';
import { forgetSteps } from './undos';

// Doors that are given before the guests need them.

const doorsIn = ({ plan }: Lodging): string[] => runsOf(plan).map(({ door }) => door);

export async function saveAssigned(
  tx: Tx,
  booking: StoredBooking,
  lodgings: readonly Lodging[],
  changed: readonly Lodging[],
  terms: RelodgingTerms = {},
): Promise<void> {
  await relodgeOn(tx, booking, [replacing(lodgings, changed)], terms);
  await forgetSteps(
    tx,
    booking.id,
    changed.map(({ stayId }) => stayId),
  );
  await updateBooking(tx, booking.id);
  const [about, given] = [{ bookingId: booking.id }, changed.filter(({ plan }) => plan.size > 0)];
  if (given.length > 0)
    return recordAction(tx, 'stay.assigned', { doors: given.map((each) => doorsIn(each).join(' → ')) }, about);
  const lost = changed.flatMap(({ position }) => doorsIn(lodgingAt(lodgings, position)));
  await recordAction(tx, 'stay.unassigned', { doors: lost }, about);
}

/**
 * Assigns a door for all of a stay, or plans a move by naming only some of its nights. Null takes the doors away. Guests
 * in the house are not moved by this: only their later nights can go elsewhere.
 */
export async function assignDoor(
  tx: Tx,
  booking: StoredBooking,
  position: number,
  typed: string | null,
  nights: Partial<NightRange> = {},
): Promise<void> {
  const lodgings = await lodgingsOf(tx, booking);
  const lodging = lodgingAt(lodgings, position);
  const door = typed === null ? null : resolveDoor(tx.hotel, typed, lodging.category, 'door');
  const staysPut =
    door && lodging.door && (door.door === lodging.door.door || (nights.from ?? '') > firstNightOnSale(tx));
  assertStatus(lodging, staysPut ? ['confirmed', 'checked_in'] : ['confirmed']);
  if (!door && lodging.plan.size === 0) return;
  if (!door) return saveAssigned(tx, booking, lodgings, [withoutDoor(lodging)]);

  const placed = behind(tx, lodging, door, lodging.plan.size > 0 ? nights : {});
  if (!nightsAhead(tx, placed).some((night) => placed.plan.get(night) === door)) {
    throw invalid('from', {
      ru: 'таких ночей у этого проживания впереди нет',
      en: 'the stay has no such nights ahead',
    });
  }
  await saveAssigned(tx, booking, lodgings, [placed]);
}

export function partyOf(
  ctx: Context,
  booking: StoredBooking,
  lodgings: Lodging[],
  isWanted: (lodging: Lodging) => boolean,
): Party {
  const needsDoor = (lodging: Lodging): boolean =>
    lodging.status === 'confirmed' && nightsAhead(ctx, lodging).some((night) => !lodging.plan.has(night));
  return { booking, lodgings, wanted: lodgings.filter((lodging) => needsDoor(lodging) && isWanted(lodging)) };
}

export interface Assigned {
  assigned: number;
  /** The bookings in which a stay has a move planned, and those in which one has no door. */
  split: string[];
  unplaced: string[];
}

/** Today's arrivals include those who are late. Doors that are assigned already stay. */
export async function assignArrivals(tx: Tx, day: Day): Promise<Assigned> {
  const first = day <= today(tx) ? '' : day;
  const awaited = await tx.db
    .selectFrom('room_stays')
    .select('booking_id')
    .distinct()
    .where('status', '=', 'confirmed')
    .where('start', '>=', first)
    .where('start', '<=', day)
    .where('finish', '>', firstNightOnSale(tx))
    .orderBy('booking_id')
    .execute();
  if (awaited.length > 0) await tx.lock(...awaited.map(({ booking_id }) => lockNameOf(ofBooking(booking_id))));
  await lockDoors(tx);
  const bookings = await loadBookings(tx, (query) =>
    query.where('id', 'in', orNone(awaited.map(({ booking_id }) => booking_id))).orderBy('id'),
  );
  const [lodgingsIn, overstays] = [await readLodgings(tx, bookings), await findOverstays(tx)];
  const arrives = ({ start, category }: Lodging): boolean =>
    first <= start && start <= day && doorsOfCategory(tx, category).length > 0;
  const parties = bookings.map((booking) => partyOf(tx, booking, lodgingsIn(booking), arrives));

  const fitted = new Map((await fitDoors(tx, parties)).map((lodging) => [lodging.stayId, lodging]));
  const result: Assigned = { assigned: fitted.size, split: [], unplaced: [] };
  for (const { booking, lodgings, wanted } of parties) {
    const own = wanted.flatMap(({ stayId }) => fitted.get(stayId) ?? []);
    if (own.length > 0) await saveAssigned(tx, booking, lodgings, own, { overstays });
    if (own.some(({ plan }) => runsOf(plan).length > 1)) result.split.push(booking.number);
    if (own.length < wanted.length) result.unplaced.push(booking.number);
  }
  return result;
}
