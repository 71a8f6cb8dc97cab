import { addDays, type Day, nightsOf, type TimeOfDay } from '@contract/dates';
import type { Hotel } from '../../hotel/settings/schema';
import type { Context } from '../../platform/core/context';
import { findOverstays, type Overstay } from '../inventory/overstays';
import { leavesTimeToClean } from '../pricing/stay-times';
import type { Lodging } from './lodging';
import { bookingNumbers } from './numbers';
import type { RoomStay } from './stored';

/** Whoever has a door for a night. A repair has no stay and no number. */
export interface DoorUser {
  stayId: number | null;
  number: string | null;
  /** The day and the time of coming and of leaving, for as long as they lie ahead. */
  comes?: { day: Day; time: TimeOfDay };
  leaves?: { day: Day; time: TimeOfDay };
}

/** Who has which door on some nights. It is a copy, in which plans can be tried out. */
export class DoorBook {
  private readonly users = new Map<string, DoorUser>();

  constructor(private readonly hotel: Hotel) {}

  userOf(door: string, night: Day): DoorUser | undefined {
    return this.users.get(night + door);
  }

  put(door: string, night: Day, user: DoorUser): void {
    this.users.set(night + door, user);
  }

  release(stayIds: readonly number[]): void {
    for (const [key, { stayId }] of this.users) if (stayId !== null && stayIds.includes(stayId)) this.users.delete(key);
  }

  take(lodging: Lodging, number: string): void {
    const user = this.asUser(lodging, number);
    for (const [night, { door }] of lodging.plan) this.put(door, night, user);
  }

  /** Gives a function that says who is in a stay's way on a night: by having the door, or by leaving or coming too close to it. */
  obstaclesFor(lodging: Lodging): (door: string, night: Day) => DoorUser | undefined {
    const { start, finish, stayId } = lodging;
    const { comes, leaves } = this.asUser(lodging, '');
    const [eve, lastNight] = [addDays(start, -1), addDays(finish, -1)];
    const other = (door: string, night: Day): DoorUser | undefined => {
      const user = this.userOf(door, night);
      return stayId > 0 && user?.stayId === stayId ? undefined : user;
    };
    return (door, night) => {
      const before = night === start ? other(door, eve) : undefined;
      const after = night === lastNight ? other(door, finish) : undefined;
      return (
        other(door, night) ??
        (this.areTooClose(before?.leaves, comes) ? before : this.areTooClose(leaves, after?.comes) ? after : undefined)
      );
    };
  }

  /** Whoever comes to a door too soon after a stay leaves it. */
  tooSoonAfter(lodging: Lodging, door: string): DoorUser | undefined {
    const next = this.userOf(door, lodging.finish);
    return this.areTooClose(this.asUser(lodging, '').leaves, next?.comes) ? next : undefined;
  }

  private areTooClose(leaving: DoorUser['leaves'], coming: DoorUser['comes']): boolean {
    return (
      leaving !== undefined && leaving.day === coming?.day && !leavesTimeToClean(this.hotel, leaving.time, coming.time)
    );
  }

  private asUser({ stayId, status, start, finish, early, late }: Lodging, number: string): DoorUser {
    return userOf({
      stayId,
      number,
      status,
      start,
      finish,
      check_in: early?.time ?? this.hotel.checkIn,
      check_out: late?.time ?? this.hotel.checkOut,
    });
  }
}

type StayRow = Pick<RoomStay, 'status' | 'start' | 'finish' | 'check_in' | 'check_out'> &
  Pick<DoorUser, 'stayId' | 'number'>;

function userOf({ stayId, number, status, start, finish, check_in, check_out }: StayRow): DoorUser {
  return {
    stayId,
    number,
    comes: status === 'confirmed' ? { day: start, time: check_in } : undefined,
    leaves: status === 'checked_out' ? undefined : { day: finish, time: check_out },
  };
}

/** Reads all doors, or only some, with a night to spare on each side. Guests who overstay keep theirs tonight. */
export async function readDoorBook(
  ctx: Context,
  { start, finish }: { start: Day; finish: Day },
  doors?: readonly string[],
  allOverstays?: readonly Overstay[],
): Promise<DoorBook> {
  const book = new DoorBook(ctx.hotel);
  const overstays =
    allOverstays?.filter(({ door }) => doors?.includes(door ?? '') ?? true) ?? (await findOverstays(ctx, doors));
  const numberOf = await bookingNumbers(
    ctx,
    overstays.map(({ booking_id }) => booking_id),
  );
  for (const { door, nights, stay_id, booking_id } of overstays) {
    if (door !== null)
      for (const night of nights) book.put(door, night, { stayId: stay_id, number: numberOf(booking_id) });
  }
  const rows = await ctx.db
    .selectFrom('door_nights')
    .leftJoin('room_stays as stay', 'stay.id', 'door_nights.stay_id')
    .leftJoin('bookings', 'bookings.id', 'stay.booking_id')
    .select(['night', 'door_nights.door', 'stay_id as stayId', 'number'])
    .select(['stay.status', 'stay.start', 'stay.finish', 'check_in', 'check_out'])
    // As a list, so that the index leads straight to the doors on each night.
    .where('night', 'in', nightsOf(addDays(start, -1), addDays(finish, 1)))
    .$if(doors !== undefined, (query) => query.where('door_nights.door', 'in', doors ?? []))
    .execute();
  for (const row of rows)
    book.put(row.door, row.night, row.stayId === null ? { stayId: null, number: null } : userOf(row as StayRow));
  return book;
}
