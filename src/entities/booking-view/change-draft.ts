import type { Booking, Changed, ChangedRoom } from '@contract/api/bookings';

/** The whole stay as the guest wants it. A room without a position is a new one. */
export type ChangeDraft = Required<Changed>;

export function draftOf({ start, finish, rooms, extras }: Booking): ChangeDraft {
  const choices = rooms.map(
    ({ position, category, tariff, adults, children, bed, meal, extra_beds, cots }): ChangedRoom => ({
      position,
      category,
      tariff,
      adults,
      children,
      bed: bed ?? undefined,
      meal: meal ?? undefined,
      extra_beds,
      cots,
    }),
  );
  return { start, finish, rooms: choices, extras };
}

export function deletedRooms(booking: Booking, draft: ChangeDraft): number[] {
  return booking.rooms
    .map((room) => room.position)
    .filter((position) => !draft.rooms.some((room) => room.position === position));
}

/** Drops the options that belonged to what is being replaced, unless the room is back to how it was booked. */
export function edited(room: ChangedRoom, changes: Partial<ChangedRoom>, booked: ChangedRoom | undefined): ChangedRoom {
  const next = { ...room, ...changes };
  const isAsBooked = (...keys: (keyof ChangedRoom)[]): boolean =>
    keys.every((key) => String(next[key]) === String(booked?.[key]));
  if ('category' in changes) next.bed = isAsBooked('category') ? booked?.bed : undefined;
  if ('tariff' in changes) next.meal = isAsBooked('tariff') ? booked?.meal : undefined;
  if ('adults' in changes) next.cots = isAsBooked('children') ? booked?.cots : 0;
  if ('category' in changes || 'adults' in changes) {
    next.extra_beds = isAsBooked('category', 'adults', 'children') ? booked?.extra_beds : 0;
  }
  return next;
}
