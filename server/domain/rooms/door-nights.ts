import { type Day, formatDay, nightsOf } from '@contract/dates';
import { Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import type { Door } from './doors';
import { addRooms } from './rooms';

export type DoorHolder = { stay_id: number } | { outage_id: number };

/** Doors change hands a few times an hour, so one lock serves them all. */
export const lockDoors = (tx: Tx): Promise<void> => tx.lock('doors');

/** Writes down nights that have already been slept. One that is someone else's stays theirs. */
export async function recordDoorNights(tx: Tx, door: Door, nights: readonly Day[], holder: DoorHolder): Promise<void> {
  if (nights.length === 0) return;
  await addRooms(tx, [door]);
  await tx.db
    .insertInto('door_nights')
    .values(nights.map((night) => ({ night, door: door.door, category: door.category, ...holder })))
    .onConflict((row) => row.doNothing())
    .execute();
}

/** Gives a door's nights to a stay or to a repair. Lock the doors first. */
export async function takeDoorNights(
  tx: Tx,
  { door, category }: Door,
  { start, finish }: { start: Day; finish: Day },
  holder: DoorHolder,
): Promise<void> {
  const clash = await tx.db
    .selectFrom('door_nights')
    .leftJoin('room_stays', 'room_stays.id', 'door_nights.stay_id')
    .leftJoin('bookings', 'bookings.id', 'room_stays.booking_id')
    .select(['night', 'number'])
    .where('night', '>=', start)
    .where('night', '<', finish)
    .where('door_nights.door', '=', door)
    .orderBy('night')
    .executeTakeFirst();
  if (clash) {
    const [ru, en] = [formatDay(clash.night, 'ru'), formatDay(clash.night, 'en')];
    const text =
      clash.number === null
        ? { ru: `Номер ${door} на ремонте ${ru}`, en: `Room ${door} is out of service on ${en}` }
        : {
            ru: `Номер ${door} занят ${ru} по брони ${clash.number}`,
            en: `Room ${door} is taken on ${en} by booking ${clash.number}`,
          };
    throw new Refusal(409, 'door_taken', text, undefined, { door });
  }
  if (finish <= start) return;
  await addRooms(tx, [{ door, category }]);
  await tx.db
    .insertInto('door_nights')
    .values(nightsOf(start, finish).map((night) => ({ night, door, category, ...holder })))
    .execute();
}

export async function freeDoorNights(tx: Tx, holder: DoorHolder, fromNight: Day): Promise<void> {
  await tx.db
    .deleteFrom('door_nights')
    .where((row) => row.and(holder))
    .where('night', '>=', fromNight)
    .execute();
}

export async function lastDoorNight(ctx: Context, stayId: number): Promise<Day | null> {
  const { last } = await ctx.db
    .selectFrom('door_nights')
    .select(({ fn }) => fn.max<Day | null>('night').as('last'))
    .where('stay_id', '=', stayId)
    .executeTakeFirstOrThrow();
  return last;
}
