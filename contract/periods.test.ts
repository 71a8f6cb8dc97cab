import { expect, test } from 'vitest';
import { calendarPeriod, periodBeside } from './periods';

test('a day lies in its month, quarter and year', () => {
  expect(([1, 3, 12] as const).map((months) => calendarPeriod('2028-02-10', months))).toEqual([
    { from: '2028-02-01', to: '2028-02-29' },
    { from: '2028-01-01', to: '2028-03-31' },
    { from: '2028-01-01', to: '2028-12-31' },
  ]);
});

test.each([
  ['2027-03-01', '2027-03-31', '2027-02-01', '2027-02-28'],
  ['2027-01-01', '2027-03-31', '2026-10-01', '2026-12-31'],
  ['2027-03-01', '2027-03-30', '2027-01-30', '2027-02-28'],
  ['2027-01-01', '2027-01-01', '2026-12-31', '2026-12-31'],
])('before %s – %s comes %s – %s', (from, to, earlierFrom, earlierTo) => {
  const earlier = periodBeside({ from, to }, -1);
  expect(earlier).toEqual({ from: earlierFrom, to: earlierTo });
  expect(periodBeside(earlier, 1)).toEqual({ from, to });
});
