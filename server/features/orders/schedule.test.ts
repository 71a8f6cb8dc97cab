import fc from 'fast-check';
import { expect, test } from 'vitest';
import { wallClock, WEEKDAYS } from '@contract/dates';
import { mostAtOnce, startsOnOffer, type Schedule } from './schedule';

const HOURLY: Schedule = { hours: [], stepMinutes: 60, leadMinutes: 0, daysAhead: 0, minutes: 0 };

function timesOf(changes: Partial<Schedule>, now: string, zone = 'Europe/Moscow') {
  return startsOnOffer({ ...HOURLY, ...changes }, Date.parse(now), zone).map((start) => wallClock(start, zone).time);
}

test('hours past midnight belong to the weekday on which they began', () => {
  const hours = [{ from: '22:00', to: '02:00', weekdays: ['fri' as const] }];
  expect(timesOf({ hours }, '2027-06-11T00:00+03:00')).toEqual(['22:00', '23:00']);
  expect(timesOf({ hours }, '2027-06-12T00:00+03:00')).toEqual(['00:00', '01:00']);
});

test('a treatment ends before a break or closing time', () => {
  const weekdays = [...WEEKDAYS];
  const hours = [
    { from: '09:00', to: '12:00', weekdays },
    { from: '15:00', to: '16:30', weekdays },
  ];
  expect(timesOf({ hours, minutes: 90 }, '2027-06-10T00:00+03:00')).toEqual(['09:00', '10:00', '15:00']);
});

test('the hour that summer time skips is not offered', () => {
  const hours = [{ from: '00:00', to: '05:00', weekdays: [...WEEKDAYS] }];
  expect(timesOf({ hours }, '2027-03-28T00:00+01:00', 'Europe/Berlin')).toEqual(['00:00', '01:00', '03:00', '04:00']);
});

test('the load on therapists equals a count minute by minute', () => {
  const span = fc
    .tuple(fc.nat(40), fc.integer({ min: 1, max: 15 }))
    .map(([start, length]) => ({ starts_at: start, ends_at: start + length }));
  const agrees = fc.property(fc.array(span), span, (taken, wanted) => {
    const minutes = Array.from({ length: wanted.ends_at - wanted.starts_at }, (_, index) => wanted.starts_at + index);
    const loads = minutes.map((at) => taken.filter((each) => each.starts_at <= at && at < each.ends_at).length);
    expect(mostAtOnce(taken, wanted)).toBe(Math.max(...loads));
  });
  fc.assert(agrees, { seed: 17 });
});
