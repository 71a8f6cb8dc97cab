import type { RoomRevision } from '@contract/api/desk-stays';
import { addDays } from '@contract/dates';
import type { Span } from '@contract/spans';
import { type Clock, freedomOf, type Held, isForeignLabel, type Landing, type StayBar } from './moves';

/** What a drop asks of the server. */
export type Deed =
  | { kind: 'assign'; door: string | null; from?: string; to?: string }
  | { kind: 'move'; door: string }
  | {
      kind: 'revise';
      room: RoomRevision;
      /** The category of the new door, if the stay could be sold as that instead. */
      otherCategory?: string;
    };

/** A drop shows its refusals itself, in one way, whichever call they come from. */
export const QUIETLY = { about: 'entry', failure: null } as const;

export function newBookingPath({ door, ...wish }: Span & { category: string; door?: string }): string {
  return `/desk/book?${new URLSearchParams({ ...wish, ...(door !== undefined && { door }) }).toString()}`;
}

/** Null if the bar is back where it was. */
export function deedOf({ rows, origin }: Held, bar: StayBar, landing: Landing, clock: Clock): Deed | null {
  const { row, dates, hasNewPlace } = landing;
  const hasNewDates = Object.keys(dates).length > 0;
  if (!hasNewPlace && !hasNewDates) return null;
  const door = row.room?.door ?? null;
  const room = { position: bar.stay.position, ...dates };
  if (landing.isMoveNow && door !== null) return { kind: 'move', door };
  if (!freedomOf(bar, clock)?.dates) {
    return hasNewDates
      ? { kind: 'revise', room }
      : { kind: 'assign', door, from: bar.start, to: addDays(bar.finish, -1) };
  }

  // Always send the door. Without it, the server would silently unassign a door that is taken on the new dates.
  const category = row.category.id;
  const isSoldAsIt = category === bar.stay.category;
  if (!isSoldAsIt && (door === null || isForeignLabel(row, bar)))
    return { kind: 'revise', room: { ...room, door, category } };
  if (!isSoldAsIt && category !== rows[origin]?.category.id)
    return { kind: 'revise', room: { ...room, door }, otherCategory: category };
  return hasNewDates ? { kind: 'revise', room: { ...room, door } } : { kind: 'assign', door };
}
