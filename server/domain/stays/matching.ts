import { sum } from '@contract/money';
import { groupBy } from '../../platform/db/batches';

/** A stay that needs a door for all of its nights. */
export interface Want {
  /** Stays of one group are kept near each other. */
  group: number;
  /** The doors that are free throughout, the best first. */
  doors: readonly string[];
}

/** Where a door is, so that a difference is a distance. */
export type PlaceOf = (door: string) => number;

class Matching {
  readonly doorOf = new Map<Want, string>();
  readonly pinned = new Set<string>();
  private readonly wantOf = new Map<string, Want>();

  private give(want: Want, door: string): void {
    this.doorOf.set(want, door);
    this.wantOf.set(door, want);
  }

  /** Finds a door, moving others to other doors of theirs if it must. */
  seat(want: Want, tried = new Set(this.pinned)): boolean {
    const movesAside = (door: string): boolean =>
      !tried.has(door) && tried.add(door).size > 0 && this.seat(this.wantOf.get(door) as Want, tried);
    const door = want.doors.find((each) => !this.wantOf.has(each)) ?? want.doors.find(movesAside);
    if (door !== undefined) this.give(want, door);
    return door !== undefined;
  }

  /** Settles a seated stay on this very door, unless someone would then have none. */
  pin(want: Want, door: string): boolean {
    if (this.pinned.has(door)) return false;
    const [own, other] = [this.doorOf.get(want) as string, this.wantOf.get(door)];
    this.wantOf.delete(own);
    this.give(want, door);
    this.pinned.add(door);
    if (!other || other === want || this.seat(other)) return true;
    this.pinned.delete(door);
    this.give(other, door);
    this.give(want, own);
    return false;
  }
}

/** The place around which a group would be closest together. */
function centreFor(wants: readonly Want[], taken: ReadonlySet<string>, placeOf: PlaceOf): number {
  const choices = wants.map(({ doors }) =>
    doors.filter((door) => !taken.has(door)).map((door) => ({ door, place: placeOf(door) })),
  );
  const spreadAround = (centre: number): number => {
    const used = new Set<string>();
    return sum(
      choices.map((doors) => {
        const nearest = minBy(doors, ({ door, place }) => (used.has(door) ? Infinity : Math.abs(place - centre)));
        if (nearest) used.add(nearest.door);
        return Math.abs((nearest?.place ?? centre) - centre);
      }),
    );
  };
  return minBy(minBy(choices, ({ length }) => length) ?? [], ({ place }) => spreadAround(place))?.place ?? 0;
}

/** The item with the lowest cost. The first wins a tie. */
export function minBy<Item>(items: readonly Item[], costOf: (item: Item) => number): Item | undefined {
  const costs = items.map(costOf);
  return items[costs.indexOf(Math.min(...costs))];
}

/**
 * Gives a door to as many stays as can have one, earlier ones before later. Within that, groups are kept together, around
 * the doors that they have already (`centres`), and the rest get their best door.
 */
export function matchDoors(
  wants: readonly Want[],
  placeOf: PlaceOf,
  centres: ReadonlyMap<number, number> = new Map(),
): Map<Want, string> {
  const matching = new Matching();
  const seated = wants.filter((want) => matching.seat(want));
  for (const [group, own] of [...groupBy(seated, (want) => want.group)].sort(([, a], [, b]) => b.length - a.length)) {
    const centre = centres.get(group) ?? (own.length > 1 ? centreFor(own, matching.pinned, placeOf) : undefined);
    const distance = (door: string): number => (centre === undefined ? 0 : Math.abs(placeOf(door) - centre));
    for (const want of own)
      want.doors.toSorted((a, b) => distance(a) - distance(b)).some((door) => matching.pin(want, door));
  }
  // A group's rooms that could swap doors get them in rising order, as on a rooming list.
  for (const alike of groupBy(seated, ({ group, doors }) => `${group} ${doors.join()}`).values()) {
    const doors = alike.map((want) => matching.doorOf.get(want) as string).sort((a, b) => placeOf(a) - placeOf(b));
    alike.forEach((want, index) => matching.doorOf.set(want, doors[index] as string));
  }
  return matching.doorOf;
}
