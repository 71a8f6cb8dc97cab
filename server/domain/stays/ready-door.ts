import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import { type Lodging, lodgingAt, lodgingsOf, nightsAhead, withoutDoor } from '../bookings/lodging';
import type { StoredBooking } from '../bookings/stored';
import { lockDoors, runsOf } from '../rooms/door-nights';
import type { Door } from '../rooms/doors';
import { dirtyRooms } from '../rooms/rooms';
import { saveAssigned } from './assign';
import { bookAround, fitDoors } from './fitting';
import { obstaclesNow } from './going-in';
import { occupiedDoors } from './in-house';

/** A door that guests could go into now: their assigned one if it is clean and empty, or else the best one that is. */
export async function readyLodging(ctx: Context, booking: StoredBooking, position: number): Promise<Lodging | null> {
  const lodgings = await lodgingsOf(ctx, booking);
  const lodging = lodgingAt(lodgings, position);
  const unready = new Set([...(await dirtyRooms(ctx)), ...(await occupiedDoors(ctx))].map(({ door }) => door));
  const obstacleAt = obstaclesNow(ctx, await bookAround(ctx, [lodging]), lodging);
  const isReady = (planned: Lodging): boolean => {
    const door = doorTonight(ctx, planned)?.door;
    return door !== undefined && !unready.has(door) && !obstacleAt(door);
  };
  if (isReady(lodging)) return lodging;
  // Another room of the category that was sold would take an upgrade away.
  if ((doorTonight(ctx, lodging)?.category ?? lodging.category) !== lodging.category) return null;
  const party = { booking, lodgings, wanted: [withoutDoor(lodging)] };
  const [fitted] = await fitDoors(ctx, [party], { areHere: true, avoiding: unready });
  const splitsWhole = fitted && lodging.plan.size > 0 && runsOf(fitted.plan).length > runsOf(lodging.plan).length;
  return fitted && !splitsWhole && isReady(fitted) ? fitted : null;
}

export const doorTonight = (ctx: Context, lodging: Lodging): Door | undefined =>
  lodging.plan.get(nightsAhead(ctx, lodging)[0] ?? '');

/** Assigns a door that is clean and empty now. Null if there is none. */
export async function giveReadyDoor(tx: Tx, booking: StoredBooking, position: number): Promise<Door | null> {
  await lockDoors(tx);
  const ready = await readyLodging(tx, booking, position);
  if (ready?.isChanged) await saveAssigned(tx, booking, await lodgingsOf(tx, booking), [ready]);
  return (ready && doorTonight(tx, ready)) ?? null;
}
