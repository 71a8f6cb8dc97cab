import type { Lock } from '../../providers/locks/provider';
import { foldText } from '@contract/names';
import type { Hotel } from '../../hotel/settings/schema';
import type { Context } from '../../platform/core/context';
import { compareDoors, listedDoors } from '../rooms/doors';

export type Opener = 'lock' | 'box' | 'ordinary';

export function openerOf({ locks }: Hotel, door: string): Opener {
  if (!locks || locks.ordinary.includes(door)) return 'ordinary';
  return locks.provider === 'key-box' || locks.keyBoxes.includes(door) ? 'box' : 'lock';
}

export function lockNameFor({ locks }: Hotel, door: string): string {
  return locks?.doors.find((each) => each.door === door)?.lock ?? door;
}

const plainName = (name: string): string => foldText(name).replace(/^(?:номер|комната|room)?\s*[№#]?\s*/, '');

/** A name that two locks share opens neither: a guest must never get another room's code. */
export function lockOf(hotel: Hotel, door: string, locks: readonly Lock[]): Lock | undefined {
  const wanted = lockNameFor(hotel, door);
  const byId = hotel.locks?.doors.some((each) => each.door === door)
    ? locks.find(({ id }) => id === wanted)
    : undefined;
  const named = locks.filter(({ name }) => plainName(name) === plainName(wanted));
  return byId ?? (named.length === 1 ? named[0] : undefined);
}

/** With the labels that staff have typed for a category that has only a count. */
export async function codedDoors({ db, hotel }: Context): Promise<string[]> {
  if (!hotel.locks) return [];
  const counted = hotel.categories.filter(({ rooms }) => !Array.isArray(rooms)).map(({ id }) => id);
  const typed = await db
    .selectFrom('rooms')
    .select('door')
    .where('category', 'in', ['', ...counted])
    .execute();
  return [
    ...new Set([...hotel.categories.flatMap(listedDoors), ...typed.map(({ door }) => door), ...hotel.locks.keyBoxes]),
  ]
    .filter((door) => openerOf(hotel, door) !== 'ordinary')
    .sort(compareDoors);
}
