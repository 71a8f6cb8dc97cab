import { expect, test } from 'vitest';
import { isRestartDue } from './nightly';

const at = (time: string) => Date.parse(`2027-06-${time}+03:00`);

test.each([
  ['04:00', '01T12:00:00', '02T03:59:59', false],
  ['04:00', '01T12:00:00', '02T04:00:05', true],
  ['04:00', '01T12:00:00', '02T05:59:00', true],
  ['04:00', '01T12:00:00', '02T06:00:00', false],
  ['04:00', '02T04:00:08', '02T04:00:50', false],
  ['04:00', '02T04:00:08', '03T04:00:00', true],
  ['23:30', '01T12:00:00', '02T00:15:00', true],
  [null, '01T12:00:00', '02T04:00:05', false],
])('restart at %s, started %s, now %s: %s', (restart_at, started, now, isDue) => {
  expect(isRestartDue({ restart_at, timezone: 'Europe/Moscow' }, at(started), at(now))).toBe(isDue);
});
