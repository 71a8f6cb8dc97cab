import type { Updateable } from 'kysely';
import { hashOf } from '../../platform/base/secrets';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import type { PmsBooking, PmsStay } from '../../providers/pms/provider';
import { hasArrived } from '../bookings/status';
import { type RoomStay, stayWithId, type StoredBooking } from '../bookings/stored';
import { categoryOfRoomType } from './room-types';
import type { LinkedStay, LinkStayTable } from './tables';

/** One of Foyer's room stays, with the system's. That is null once it is cancelled or gone there. */
export interface Pair {
  seen: LinkedStay;
  theirs: PmsStay | null;
}

export interface Paired {
  pairs: Pair[];
  /** The system's stays that Foyer does not have. */
  added: PmsStay[];
}

export function liveStays({ isCancelled, stays }: PmsBooking): PmsStay[] {
  const unique = [...new Map(stays.map((stay) => [stay.id, stay])).values()];
  return isCancelled ? [] : unique.filter(({ status }) => status !== 'cancelled');
}

export const guestsHash = ({ guests }: PmsStay): string => hashOf(JSON.stringify(guests.map(({ id }) => id)));

export function seenStays({ db }: Context, bookingId: number): Promise<LinkedStay[]> {
  return db.selectFrom('link_stays').selectAll().where('booking_id', '=', bookingId).orderBy('stay_id').execute();
}

/** Changes `seen` too, since the steps of one reading pass it on. */
export async function updateSeen({ db }: Tx, seen: LinkedStay, columns: Updateable<LinkStayTable>): Promise<void> {
  const names = Object.keys(columns) as (keyof LinkedStay)[];
  if (names.every((name) => columns[name] === seen[name])) return;
  await db.updateTable('link_stays').set(columns).where('stay_id', '=', seen.stay_id).execute();
  Object.assign(seen, columns);
}

function firstSeen({ id, booking_id }: RoomStay): LinkedStay {
  return {
    stay_id: id,
    booking_id,
    their_id: '',
    their_status: 'confirmed',
    their_room: null,
    their_due: 0,
    surcharge: 0,
    guests_hash: null,
    our_status: 'confirmed',
    our_door: null,
  };
}

const isOfCategory = (ctx: Context, stay: RoomStay, other: PmsStay): boolean =>
  categoryOfRoomType(ctx, other.roomTypeId)?.id === stay.category;

const isAsSold = (ctx: Context, stay: RoomStay, other: PmsStay): boolean =>
  isOfCategory(ctx, stay, other) && stay.start === other.start && stay.finish === other.finish;

/**
 * Some replies number a booking's rooms by position, so removing one renumbers the rest. This matches each known stay
 * again: by its guests, then by category and dates, then preferring one that has arrived, and only last by the old id.
 */
async function followRenumbering(
  tx: Tx,
  { stays }: StoredBooking,
  known: readonly LinkedStay[],
  live: readonly PmsStay[],
): Promise<void> {
  const matches = known.flatMap((seen) =>
    live.map((other) => {
      const stay = stays.find(({ id }) => id === seen.stay_id);
      const likeness = stay
        ? [seen.guests_hash === guestsHash(other), isAsSold(tx, stay, other), hasArrived(stay)]
        : [];
      const signs = [...likeness, seen.their_id === other.id];
      // Each sign outweighs all that follow it.
      return { seen, id: other.id, weight: signs.reduce((total, sign) => total * 2 + (sign ? 1 : 0), 0) };
    }),
  );
  const owners = new Map<string, LinkedStay>();
  for (const { seen, id, weight } of matches.toSorted((a, b) => b.weight - a.weight)) {
    if (weight === 0 || owners.has(id) || [...owners.values()].includes(seen)) continue;
    owners.set(id, seen);
    await updateSeen(tx, seen, { their_id: id });
  }
  for (const seen of known)
    if ((owners.get(seen.their_id) ?? seen) !== seen) await updateSeen(tx, seen, { their_id: '' });
}

/** Stays are paired by the system's ids. Those of a new booking or a copy have none yet, and go by their likeness. */
export async function pairUp(tx: Tx, booking: StoredBooking, theirs: PmsBooking): Promise<Paired> {
  const known = await seenStays(tx, booking.id);
  const fresh = booking.stays.filter(({ id }) => !known.some(({ stay_id }) => stay_id === id)).map(firstSeen);
  if (fresh.length > 0) await tx.db.insertInto('link_stays').values(fresh).execute();
  const [all, live] = [[...known, ...fresh], liveStays(theirs)];
  const unpaired = (): PmsStay[] => live.filter(({ id }) => !all.some(({ their_id }) => their_id === id));

  if (theirs.hasPlacesForIds) await followRenumbering(tx, booking, known, live);
  for (const isAlike of [isAsSold, isOfCategory, () => true]) {
    for (const seen of all.filter(({ their_id }) => !theirs.stays.some(({ id }) => id === their_id))) {
      const stay = stayWithId(booking, seen.stay_id);
      const other = stay && unpaired().find((each) => isAlike(tx, stay, each));
      if (!other) continue;
      // For guests who have yet to arrive, the linked system's door replaces the one on Foyer's earlier copy.
      const yields = seen.their_id === '' && stay.status === 'confirmed' && other.roomId !== null;
      await updateSeen(tx, seen, { their_id: other.id, ...(yields && { our_door: stay.door }) });
    }
  }
  return {
    pairs: all.map((seen) => ({ seen, theirs: live.find(({ id }) => id === seen.their_id) ?? null })),
    added: unpaired(),
  };
}
