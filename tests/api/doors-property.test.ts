import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays, nightsOf } from '@contract/dates';
import { onBothDatabases } from '../support/api';
import { anyMoves, DOORS, type Move, MOVE_NAMES, openDesk } from '../support/door-moves';

const RUNS = Number(process.env.DOOR_RUNS ?? 4);
const MOVES = 60;

/** A move needs a vacant door and its undo must come next, which few random games manage. */
const MOVE_AND_BACK: Move[] = ['sale', 'check-in', 'move', 'undo-move'].map((name, index) => ({
  do: name,
  door: index < 2 ? '101' : '102',
  pick: 0,
  after: 0,
  nights: 2,
  flag: true,
}));

type Desk = Awaited<ReturnType<typeof openDesk>>;

const categoryOf = (door: string) => (DOORS.double.includes(door) ? 'double' : 'studio');

/** Counts from the bookings' own pages who needs what. Returns how many rooms each night is short of. */
async function checkHotel({ hotel, staff, look, today }: Desk) {
  const bookings = await look();
  const [beds, living, needed] = [[] as string[], [] as string[], new Map<string, number>()];
  const need = (category: string, night: string) =>
    night >= today() && needed.set(`${category} ${night}`, (needed.get(`${category} ${night}`) ?? 0) + 1);

  for (const { booking, stays } of bookings) {
    for (const [index, { status, start, finish, door, doors }] of stays.entries()) {
      const doorOn = new Map(doors.flatMap((run) => nightsOf(run.start, run.finish).map((night) => [night, run.door])));
      for (const [night, each] of doorOn) beds.push(`${each} ${night}`);
      if (status === 'checked_in') living.push(door!);
      if (status !== 'checked_in' && status !== 'confirmed') continue;
      for (const night of nightsOf(start, finish)) {
        if (status === 'checked_in' && night >= today()) expect(doorOn.get(night)).toBeDefined();
        need(doorOn.has(night) ? categoryOf(doorOn.get(night)!) : booking.rooms[index].category, night);
      }
    }
  }
  for (const { door, category, start, finish } of await hotel.ctx.db.selectFrom('outages').selectAll().execute()) {
    for (const night of nightsOf(start, finish)) {
      beds.push(`${door} ${night}`);
      need(category, night);
    }
  }
  expect(beds).toEqual([...new Set(beds)]);
  expect(living).toEqual([...new Set(living)]);

  const short = new Map<string, number>();
  for (const { id, rooms, nights } of await staff.call('GET /desk/chart', {
    start: today(),
    finish: addDays(today(), 20),
  })) {
    for (const { night, free } of nights) {
      expect(free).toBeLessThanOrEqual(rooms - (needed.get(`${id} ${night}`) ?? 0));
      if (free < 0) short.set(`${id} ${night}`, -free);
    }
  }
  const { count, overstays } = await staff.call('GET /desk/attention');
  if (short.size > 0) expect(count).toBeGreaterThan(overstays.length);
  return { short, hasOverstays: overstays.length > 0 };
}

onBothDatabases('doors', (open, database) => {
  test('however stays are assigned, moved, extended and undone, no door holds two and no night is oversold unannounced', async () => {
    const done = new Set<string>();

    async function playAll(moves: Move[]) {
      const desk = await openDesk(open);
      let before = new Map<string, number>();
      for (const move of moves) {
        const reply = await desk.play(move);
        if (!reply) continue;
        expect(reply.status).toBeLessThan(500);
        if (reply.status === 200) done.add(move.do);

        // Only a repair that staff insist on, or a guest who stays past their time, can leave the hotel short.
        const { short, hasOverstays } = await checkHotel(desk);
        const isExcused =
          (move.do === 'repair' && move.flag) ||
          (hasOverstays && ['wait', 'undo-check-out', 'check-in'].includes(move.do));
        const worse = [...short].filter(([night, rooms]) => rooms > (before.get(night) ?? 0));
        if (!isExcused) expect(worse, `after ${JSON.stringify(move)}`).toEqual([]);
        before = short;
      }
      await desk.hotel.stop();
    }

    await fc.assert(fc.asyncProperty(anyMoves(MOVES), playAll), {
      seed: Number(process.env.DOOR_SEED ?? (database === 'sqlite' ? 3 : 8)),
      numRuns: RUNS + 1,
      examples: [[MOVE_AND_BACK]],
      endOnFailure: true,
    });
    // A run that never managed these would prove little.
    expect([...done].sort()).toEqual(MOVE_NAMES.toSorted());
  }, 600_000);
});
