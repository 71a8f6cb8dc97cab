import { type RawBuilder, sql } from 'kysely';
import { addDays, type Day, formatDay, nightsOf } from '@contract/dates';
import { firstNightOnSale } from '../../hotel/lookup';
import { Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import { groupBy, orNone } from '../../platform/db/batches';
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

/** `number` is the booking in the way; without one, a repair is. */
export function doorTaken(door: string, night: Day, number: string | null): Refusal {
  const [ru, en] = [formatDay(night, 'ru'), formatDay(night, 'en')];
  const text =
    number === null
      ? { ru: `Номер ${door} на ремонте ${ru}`, en: `Room ${door} is out of service on ${en}` }
      : {
          ru: `Номер ${door} занят ${ru} по брони ${number}`,
          en: `Room ${door} is taken on ${en} by booking ${number}`,
        };
  return new Refusal(409, 'door_taken', text, undefined, { door });
}

/** Gives a door's nights to a stay or to a repair. Lock the doors first. */
export async function takeDoorNights(
  tx: Tx,
  { door, category }: Door,
  { start, finish }: { start: Day; finish: Day },
  holder: DoorHolder,
): Promise<void> {
  if (finish <= start) return;
  const nights = nightsOf(start, finish);
  const clash = await tx.db
    .selectFrom('door_nights')
    .leftJoin('room_stays', 'room_stays.id', 'door_nights.stay_id')
    .leftJoin('bookings', 'bookings.id', 'room_stays.booking_id')
    .select(['night', 'number'])
    .where('night', 'in', nights)
    .where('door_nights.door', '=', door)
    .orderBy('night')
    .executeTakeFirst();
  if (clash) throw doorTaken(door, clash.night, clash.number);
  await addRooms(tx, [{ door, category }]);
  await tx.db
    .insertInto('door_nights')
    .values(nights.map((night) => ({ night, door, category, ...holder })))
    .execute();
}

export async function freeDoorNights(tx: Tx, holder: DoorHolder, fromNight: Day = ''): Promise<void> {
  await tx.db
    .deleteFrom('door_nights')
    .where((row) => row.and(holder))
    .where('night', '>=', fromNight)
    .execute();
}

/** The door behind which a stay spends each night. It may have several, or none yet. */
export type DoorPlan = ReadonlyMap<Day, Door>;

export type DoorRun = Door & { start: Day; finish: Day };

export function runsOf(plan: DoorPlan): DoorRun[] {
  const runs: DoorRun[] = [];
  for (const [night, { door, category }] of [...plan].sort(([a], [b]) => a.localeCompare(b))) {
    const last = runs.at(-1);
    if (last?.door === door && last.finish === night) last.finish = addDays(night, 1);
    else runs.push({ door, category, start: night, finish: addDays(night, 1) });
  }
  return runs;
}

export function planOf(runs: readonly DoorRun[]): DoorPlan {
  return new Map(
    runs.flatMap(({ start, finish, ...door }) => nightsOf(start, finish).map((night) => [night, door] as const)),
  );
}

/** Gives a function that finds the plan of any of these stays. */
export async function readPlans(ctx: Context, stayIds: readonly number[]): Promise<(stayId: number) => DoorPlan> {
  const rows = await ctx.db.selectFrom('door_nights').selectAll().where('stay_id', 'in', orNone(stayIds)).execute();
  const byStay = groupBy(rows, ({ stay_id }) => stay_id);
  return (stayId) => new Map(byStay.get(stayId)?.map(({ night, door, category }) => [night, { door, category }]));
}

/** Writes the plan of a stay that has no nights. A night that has passed and is someone else's stays theirs. */
export async function takePlan(tx: Tx, stay_id: number, plan: DoorPlan): Promise<void> {
  const tonight = firstNightOnSale(tx);
  const part = (isPast: boolean): DoorRun[] =>
    runsOf(new Map([...plan].filter(([night]) => night < tonight === isPast)));
  for (const run of part(true)) await recordDoorNights(tx, run, nightsOf(run.start, run.finish), { stay_id });
  for (const run of part(false)) await takeDoorNights(tx, run, run, { stay_id });
}

/** A condition on the stay whose id is in `column`. */
export const hasNoDoorNights = (column: string): RawBuilder<boolean> =>
  sql`not exists (select 1 from door_nights where stay_id = ${sql.ref(column)})`;
