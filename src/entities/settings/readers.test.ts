import { describe, expect, test } from 'vitest';
import type { FieldKind } from './form';
import { readerOf } from './readers';

const readerFor = (kind: FieldKind, doors: string[] = []) =>
  readerOf(kind, { language: 'ru', today: '2027-06-01', doors })!;

describe('doors', () => {
  test.each([
    ['101-103', ['101', '102', '103']],
    ['101 – 102; 201 202,', ['101', '102', '201', '202']],
    ['007-009', ['007', '008', '009']],
    ['1-3', ['1', '2', '3']],
    ['12а 12б', ['12а', '12б']],
    ['Домик 1, Домик 2', ['Домик 1', 'Домик 2']],
    ['1-1, 1-2', ['1-1', '1-2']],
  ])('%s is read, and reads the same once it is written back', (typed, doors) => {
    const { read, write } = readerFor('doors');
    expect(read(typed).value).toEqual(doors);
    expect(read(write(doors)).value).toEqual(doors);
  });

  test.each(['110-101', '101-10', '101-', '101-9101', ','])('%s is refused', (typed) => {
    expect(readerFor('doors').read(typed).problem).toBeDefined();
  });

  test('a door of the hotel is never taken for a range', () => {
    expect(readerFor('doors', ['1-12']).read('1-12').value).toEqual(['1-12']);
  });

  test('neighbours are written as a range', () => {
    expect(readerFor('doors').write(['101', '102', '103', '201', '202'])).toBe('101-103, 201, 202');
  });
});

test.each([
  ['season', '1.06', '06-01'],
  ['season', '29 февраля', '02-29'],
  ['season', '30.06.27', '2027-06-30'],
  ['season', '31.06', undefined],
  ['money', '3 500,50', 3500.5],
  ['money', '10.500', 10_500],
  ['money', '-5', undefined],
  ['number', '26,5', 26.5],
  ['number', '1 000', 1000],
  ['number', 'два', undefined],
  ['percent', '7,5%', 7.5],
] as const)('a %s typed as %s is %s', (kind, typed, value) => {
  const { read, write } = readerFor(kind);
  expect(read(typed).value).toBe(value);
  if (value !== undefined) expect(read(write(value)).value).toBe(value);
});
