import fc from 'fast-check';
import { expect, test } from 'vitest';
import { matchDoors, type Want } from './matching';

const DOORS = ['101', '102', '103', '201', '202'];

/** How many stays can get a door, found by brute force. */
function mostSeated([first, ...rest]: Want[], taken: string[] = []): number {
  if (!first) return 0;
  const free = first.doors.filter((door) => !taken.includes(door));
  return Math.max(mostSeated(rest, taken), ...free.map((door) => 1 + mostSeated(rest, [...taken, door])));
}

test('as many stays as can have a door get one that suits them, and no door is given twice', () => {
  const want = fc.record({ group: fc.integer({ min: 1, max: 3 }), doors: fc.shuffledSubarray(DOORS) });
  fc.assert(
    fc.property(fc.array(want, { maxLength: 6 }), (wants) => {
      const matched = matchDoors(wants, Number);
      expect(matched.size).toBe(mostSeated(wants));
      expect(new Set(matched.values()).size).toBe(matched.size);
      for (const [{ doors }, door] of matched) expect(doors).toContain(door);
    }),
    { seed: 5, numRuns: 500 },
  );
});

test('a group gathers around the door that it already has', () => {
  const wants = [1, 1].map((group) => ({ group, doors: DOORS }));
  expect([...matchDoors(wants, Number, new Map([[1, 203]])).values()]).toEqual(['201', '202']);
});
