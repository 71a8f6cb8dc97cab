import { type NotNull, sql } from 'kysely';
import type { Bar } from '@contract/api/desk-chart';
import { addDays, type Day } from '@contract/dates';
import { fullName } from '@contract/names';
import type { RoomStay } from '../../domain/bookings/stored';
import type { RoomStayTable } from '../../domain/bookings/tables';
import { stillStands } from '../../domain/inventory/holds';
import { findOverstays } from '../../domain/inventory/overstays';
import { hasNoDoorNights, runsOf } from '../../domain/rooms/door-nights';
import { today } from '../../hotel/lookup';
import type { Context } from '../../platform/core/context';
import { groupBy, inBatches } from '../../platform/db/batches';
import { fromJson } from '../../platform/db/tables';

export type PlacedBar = Bar & { category: string; door: string | null };

type Span = { start: Day; finish: Day };

interface ChartStay extends Span, Pick<RoomStay, 'id' | 'position' | 'status' | 'category'> {
  sold_as: RoomStayTable['sold_as'];
  number: string;
  version: number;
  name: string;
  surname: string;
  rooms: number | null;
}

async function readStays(ctx: Context, ids: readonly number[]): Promise<Map<number, ChartStay & { label: string }>> {
  const stays = new Map<number, ChartStay & { label: string }>();
  for (const batch of inBatches(ids)) {
    const rows = await ctx.db
      .selectFrom('room_stays as stay')
      .innerJoin('bookings', 'bookings.id', 'stay.booking_id')
      .select(['stay.id', 'position', 'stay.status', 'category', 'stay.start', 'stay.finish', 'sold_as'])
      .select(['number', 'version', 'name', 'surname'])
      .select(sql<number>`(select count(position) from room_stays where booking_id = bookings.id)`.as('rooms'))
      .where('stay.id', 'in', batch)
      .$narrowType<{ position: NotNull }>()
      .execute();
    const people = groupBy(
      await ctx.db.selectFrom('people').selectAll().where('stay_id', 'in', batch).orderBy('id').execute(),
      ({ stay_id }) => stay_id,
    );
    for (const row of rows) stays.set(row.id, { ...row, label: fullName(people.get(row.id)?.[0] ?? row) });
  }
  return stays;
}

interface Run extends Span {
  stay_id: number;
  category: string;
  door: string | null;
  from_door?: string;
  to_door?: string;
  isOverdue?: boolean;
}

/** Each stay's nights behind one door, whole, however far they run past the chart. */
async function doorRuns(ctx: Context, { start, finish }: Span): Promise<Run[]> {
  const inView = ctx.db
    .selectFrom('door_nights')
    .select('stay_id')
    .where('night', '>=', start)
    .where('night', '<', finish);
  const nights = await ctx.db
    .selectFrom('door_nights')
    .selectAll()
    .where('stay_id', 'in', inView)
    .$narrowType<{ stay_id: NotNull }>()
    .execute();
  return [...groupBy(nights, ({ stay_id }) => stay_id)].flatMap(([stay_id, own]) =>
    runsOf(new Map(own.map((row) => [row.night, row]))).map((run, index, runs) => ({
      ...run,
      stay_id,
      from_door: runs[index - 1]?.door,
      to_door: runs[index + 1]?.door,
    })),
  );
}

async function doorlessRuns(ctx: Context, { start, finish }: Span): Promise<Run[]> {
  const stays = await ctx.db
    .selectFrom('room_stays as stay')
    .innerJoin('bookings', 'bookings.id', 'stay.booking_id')
    .select(['stay.id as stay_id', 'category', 'stay.start', 'stay.finish', 'sold_as'])
    .where('stay.status', 'in', ['held', 'confirmed', 'checked_in'])
    .where('stay.start', '<=', finish)
    .where('stay.finish', '>=', start)
    .where(hasNoDoorNights('stay.id'))
    .where(stillStands('hold_until', ctx.now()))
    .orderBy('bookings.id')
    .orderBy('stay.position')
    .execute();
  return stays.map(({ sold_as, ...stay }) => {
    const { early, late } = fromJson(sold_as);
    return {
      ...stay,
      door: null,
      start: addDays(stay.start, early?.takesNight ? -1 : 0),
      finish: addDays(stay.finish, late?.takesNight ? 1 : 0),
    };
  });
}

async function overdueRuns(ctx: Context): Promise<Run[]> {
  return (await findOverstays(ctx)).map(({ stay_id, category, door, due_out }) => ({
    stay_id,
    category,
    door,
    start: due_out,
    finish: addDays(today(ctx), 1),
    isOverdue: true,
  }));
}

/** A night that is taken before or after the stay's own is a bar of its own. */
function barsOf(run: Run, own: ChartStay & { label: string }): PlacedBar[] {
  const { version, position, category, start, finish } = own;
  const { early, late } = fromJson(own.sold_as);
  const shared = {
    category: run.category,
    door: run.door,
    label: own.label,
    kind: own.status,
    number_booking: own.number,
    outage_id: null,
    stay: { version, position, category, start, finish, rooms: own.rooms ?? 1 },
  };
  if (run.isOverdue)
    return [
      { ...shared, start: late?.takesNight ? addDays(run.start, 1) : run.start, finish: run.finish, beyond: 'overdue' },
    ];
  const within = (day: Day): Day => (day < run.start ? run.start : day > run.finish ? run.finish : day);
  const [from, to] = [within(start), within(finish)];
  return [
    { ...shared, start: run.start, finish: from, beyond: 'early', early: early?.time },
    {
      ...shared,
      start: from,
      finish: to,
      from_door: run.from_door,
      to_door: run.to_door,
      early: from === start ? early?.time : undefined,
      late: to === finish ? late?.time : undefined,
    },
    { ...shared, start: to, finish: run.finish, beyond: 'late', late: late?.time },
  ];
}

export async function readBars(ctx: Context, span: Span): Promise<PlacedBar[]> {
  const runs = [...(await doorRuns(ctx, span)), ...(await doorlessRuns(ctx, span)), ...(await overdueRuns(ctx))];
  const stays = await readStays(ctx, [...new Set(runs.map(({ stay_id }) => stay_id))]);
  const outages = await ctx.db
    .selectFrom('outages')
    .selectAll()
    .where('finish', '>', span.start)
    .where('start', '<', span.finish)
    .execute();
  return [
    ...runs
      .flatMap((run) => barsOf(run, stays.get(run.stay_id) as ChartStay & { label: string }))
      .sort((a, b) => a.start.localeCompare(b.start)),
    ...outages.map((row): PlacedBar => ({
      ...row,
      label: row.reason,
      kind: 'outage',
      number_booking: null,
      outage_id: row.id,
    })),
  ].filter(({ start, finish }) => start < finish && start < span.finish && finish > span.start);
}
