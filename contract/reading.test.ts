import { expect, test } from 'vitest';
import { readPercent } from './read-percent';
import { readTime } from './read-time';

test.for([
  ['9', '09:00'],
  ['930', '09:30'],
  ['9.30', '09:30'],
  [' 21-00 ', '21:00'],
  ['18 ч', '18:00'],
  ['9 PM', '21:00'],
  ['12:15am', '00:15'],
  ['12 p.m.', '12:00'],
])('the time "%s" is %s', ([typed, value]) => {
  expect(readTime(typed)).toEqual({ value });
});

test.for(['24:00', '9:60', '9:5', '13 pm', '0 am', 'noon'])('the time "%s" is refused', (typed) => {
  expect(readTime(typed)).not.toHaveProperty('value');
});

test.for([
  ['10', 10],
  ['7,5', 7.5],
  ['7.25 %', 7.25],
  ['100%', 100],
] as const)('the share "%s" is %d', ([typed, value]) => {
  expect(readPercent(typed)).toEqual({ value });
});

test.for(['101', '-5', '1,000', 'half'])('the share "%s" is refused', (typed) => {
  expect(readPercent(typed)).not.toHaveProperty('value');
});
