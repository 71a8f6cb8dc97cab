import { type NotNull, sql } from 'kysely';
import type { Bar } from '@contract/api/desk-chart';
import { addDays, type Day } from '@contract/dates';
import { fullName } from '@contract/names';
import type { Span } from '@contract/spans';
import { isManagedElsewhere } from '../../domain/bookings/master';
import { stillStands } from '../../domain/inventory/holds';
import { findOverstays } from '../../domain/inventory/overstays';
import type { SoldRoom } from '../../domain/pricing/sale';
import { hasNoDoorNights, runsOf } from '../../domain/rooms/door-nights';
import { today } from '../../hotel/lookup';
import { pacer } from '../../platform/base/pace';
import type { Context } from '../../platform/core/context';
import { groupBy, inBatches } from '../../platform/db/batches';
import { fromJson } from '../../platform/db/tables';

export type PlacedBar = Bar & { category: string; door: string | null };

// A large hotel has tens of thousands of bars. Objects are written out here, since spreading took most of their time.

/** What the bars of one stay share. */
type ChartStay = Required<Pick<Bar, 'label' | 'kind' | 'number_booking' | 'stay'>> & Pick<SoldRoom, 'early' | 'late'>;

async function readStays(ctx: Context, ids: readonly number[]): Promise<Map<number, ChartStay>> {
  const stays = new Map<number, ChartStay>();
  const pace = pacer();
  for (const batch of inBatches(ids)) {
    await pace();
    const rows = await ctx.db
      .selectFrom('room_stays as stay')
      .innerJoin('bookings', 'bookings.id', 'stay.booking_id')
      .select(['stay.id', 'position', 'stay.status', 'category', 'stay.start', 'stay.finish', 'sold_as'])
      .select(['number', 'version', 'master', 'name', 'surname'])
      .select(sql<number>`(select count(position) from room_stays where booking_id = bookings.id)`.as('rooms'))
      .where('stay.id', 'in', batch)
      .$narrowType<{ position: NotNull }>()
      .execute();
    const people = groupBy(
      await ctx.db.selectFrom('people').selectAll().where('stay_id', 'in', batch).orderBy('id').execute(),
      ({ stay_id }) => stay_id,
    );
    for (const row of rows) {
      const { id, version, position, category, start, finish, rooms } = row;
      const { early, late } = fromJson(row.sold_as);
      const stay: ChartStay['stay'] = { version, position, category, start, finish, rooms };
      if (isManagedElsewhere(row)) stay.managed_elsewhere = true;
      const label = fullName(people.get(id)?.[0] ?? row);
      stays.set(id, { label, kind: row.status, number_booking: row.number, stay, early, late });
    }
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
async function doorRuns(ctx: Context, span: Span): Promise<Run[]> {
  const inView = ctx.db
    .selectFrom('door_nights')
    .select('stay_id')
    .where('night', '>=', span.start)
    .where('night', '<', span.finish);
  const nights = await ctx.db
    .selectFrom('door_nights')
    .select(['stay_id', 'night', 'door', 'category'])
    .where('stay_id', 'in', inView)
    .$narrowType<{ stay_id: NotNull }>()
    .execute();
  return [...groupBy(nights, ({ stay_id }) => stay_id)].flatMap(([stay_id, own]) =>
    runsOf(new Map(own.map((row) => [row.night, row]))).map(({ door, category, start, finish }, index, runs) => ({
      door,
      category,
      start,
      finish,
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
  return stays.map((stay) => {
    const { early, late } = fromJson(stay.sold_as);
    return {
      stay_id: stay.stay_id,
      category: stay.category,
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

type Marks = Pick<Bar, 'beyond' | 'early' | 'late' | 'from_door' | 'to_door'>;

/** A night that is taken before or after the stay's own is a bar of its own. */
function barsOf(run: Run, { label, kind, number_booking, stay, early, late }: ChartStay): PlacedBar[] {
  const { category, door } = run;
  const bars: PlacedBar[] = [];
  const add = (start: Day, finish: Day, marks: Marks): void => {
    if (start >= finish) return;
    bars.push({
      category,
      door,
      label,
      kind,
      number_booking,
      outage_id: null,
      stay,
      start,
      finish,
      beyond: marks.beyond,
      early: marks.early,
      late: marks.late,
      from_door: marks.from_door,
      to_door: marks.to_door,
    });
  };
  if (run.isOverdue) {
    add(late?.takesNight ? addDays(run.start, 1) : run.start, run.finish, { beyond: 'overdue' });
    return bars;
  }
  const within = (day: Day): Day => (day < run.start ? run.start : day > run.finish ? run.finish : day);
  const [from, to] = [within(stay.start), within(stay.finish)];
  add(run.start, from, { beyond: 'early', early: early?.time });
  add(from, to, {
    from_door: run.from_door,
    to_door: run.to_door,
    early: from === stay.start ? early?.time : undefined,
    late: to === stay.finish ? late?.time : undefined,
  });
  add(to, run.finish, { beyond: 'late', late: late?.time });
  return bars;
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
      .flatMap((run) => barsOf(run, stays.get(run.stay_id) as ChartStay))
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
