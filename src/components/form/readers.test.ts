import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { type Language, LANGUAGES } from '@contract/language';
import { days, phones, sums, type Typed } from '../../../tests/support/typing';
import { kindOf } from './input-kinds';
import { dayReader, moneyReader, PHONE_READER, POINTS_READER, type Reader } from './readers';

const TODAY = '2026-12-26';

/** Each key goes through the box's filter, as on a screen. */
function typeInto<Value>(reader: Reader<Value>, text: string) {
  const inBox = Array.from(text).reduce((box, key) => kindOf(reader.kind).parse(box + key), '');
  expect(inBox).toBe(text);
  return reader.read(inBox);
}

function expectUnderstood<Value>(language: Language, reader: Reader<Value>, typings: fc.Arbitrary<Typed<Value>>) {
  fc.assert(
    fc.property(typings, ({ text, meant, isUnclear }) => {
      const { value, problem } = typeInto(reader, text);
      expect([value, problem?.[language]]).toEqual(isUnclear ? [undefined, expect.any(String)] : [meant, undefined]);
      expect(reader.read(reader.write(meant)).value).toBe(meant);
    }),
    { seed: 13, numRuns: 1500 },
  );
}

describe.each(LANGUAGES)('typed key by key (%s), the value is the one meant or is refused', (language) => {
  test('sums', () => expectUnderstood(language, moneyReader(language), sums(language)));
  test('nights ahead', () =>
    expectUnderstood(
      language,
      dayReader({ language, today: TODAY, lies: 'ahead' }),
      days(language, TODAY, '2030-12-31'),
    ));
  test('birthdays', () =>
    expectUnderstood(
      language,
      dayReader({ language, today: TODAY, lies: 'birthday' }),
      days(language, '1927-01-01', TODAY),
    ));
  test('phones', () => expectUnderstood(language, PHONE_READER, phones(language)));
});

test('what could be two sums, or is no sum, is refused with the reason', () => {
  const reasons = ['2500,000', '0,500', '25 00', '1,23,456', '-5', '$20', '10k', '1e3'].map(
    (text) => moneyReader('en').read(text).problem?.en,
  );
  expect(reasons).toEqual([
    ...Array(2).fill('The amount can have at most two decimal places'),
    ...Array(2).fill(expect.stringContaining('Enter an amount')),
    'The amount cannot be negative',
    ...Array(3).fill(expect.stringContaining('Enter an amount')),
  ]);
});

test('points are read like whole roubles, and a minus or a fraction never turns into another number', () => {
  const read = (text: string) => typeInto(POINTS_READER, text).value;
  expect(['1500', '1 500', '1,500', '1500,00', '1 500 GR', '1500 баллов'].map(read)).toEqual(Array(6).fill(1500));
  expect(['-500', '−500', '150.50', '1,5', '2k'].map(read)).toEqual(Array(5).fill(undefined));
});

test('a date with no year is the next such day, or the nearest, but never a birthday', () => {
  const read = (text: string, lies: 'ahead' | 'near' | 'birthday') =>
    dayReader({ language: 'en', today: TODAY, lies }).read(text);
  expect(
    [read('31.12', 'ahead'), read('2 Jan', 'ahead'), read('25.12', 'ahead'), read('25.12', 'near')].map(
      ({ value }) => value,
    ),
  ).toEqual(['2026-12-31', '2027-01-02', '2027-12-25', '2026-12-25']);
  expect(
    [read('5.3', 'birthday'), read('30.02.27', 'ahead'), read('03/04/2027', 'ahead')].map(({ problem }) => problem?.en),
  ).toEqual(['Add the year', 'There is no such date', '3 April or 4 March? Write it as dd.mm.yyyy']);
});
