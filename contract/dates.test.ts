import { expect, test } from 'vitest';
import { addDays, instantAt, isDay, nightsOf, wallClock } from './dates';

test('only days that exist are days', () => {
  expect(['2028-02-29', '2027-02-29', '2027-13-01', '27-06-10', '2027-06-10T00:00'].map(isDay)).toEqual([
    true,
    false,
    false,
    false,
    false,
  ]);
});

test('the departure day is not a night, across a year and a change of summer time', () => {
  expect(nightsOf('2027-12-31', '2028-01-02')).toEqual(['2027-12-31', '2028-01-01']);
  expect(addDays('2027-03-27', 2)).toBe('2027-03-29');
});

test('a wall clock and its instant agree in any time zone', () => {
  expect(wallClock(Date.parse('2027-06-09T21:30:00Z'), 'Europe/Moscow')).toEqual({ day: '2027-06-10', time: '00:30' });
  expect(wallClock(Date.parse('2027-06-09T21:30:00Z'), 'Europe/Lisbon')).toEqual({ day: '2027-06-09', time: '22:30' });
  expect(wallClock(Date.parse('2027-06-09T21:29:59.999Z'), 'Europe/Moscow').time).toBe('00:29');
  expect(instantAt('2027-03-28', '14:00', 'Europe/Lisbon')).toBe(Date.parse('2027-03-28T13:00:00Z'));
});
