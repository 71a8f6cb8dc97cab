import { states } from 'mrz';
import { expect, test } from 'vitest';
import { INTERNAL_PASSPORT, zoneOf } from '../tests/support/passports';
import { COUNTRIES, countriesIn, countryName, countryOfPassport } from './countries';
import { mayHaveCutName, readMrz } from './mrz';

const read = (zone: string) => readMrz(zone, '2027-06-10');
const named = (name: string) => INTERNAL_PASSPORT.replace(/^.*/, `PNRUS${name}`.padEnd(44, '<'));

test('an internal passport gives its Cyrillic names, its series and its department', () => {
  expect(read(INTERNAL_PASSPORT).value).toEqual({
    surname: 'Чайкина',
    name: 'Юлия',
    patronymic: 'Ильинична',
    sex: 'female',
    birthday: '1990-05-17',
    citizenship: 'RU',
    document: 'internal_passport',
    document_number: '4519 123456',
    issued_on: '2019-06-04',
    department: '770-001',
  });
  expect(read(INTERNAL_PASSPORT.replace('\n', ''))).toEqual(read(INTERNAL_PASSPORT));
  expect(read(named('W2KINA<B0RW<<ANNA<MARI8<ALI<KYZY')).value).toMatchObject({
    surname: 'Щёкина-Борщ',
    name: 'Анна-Мария',
    patronymic: 'Али кызы',
  });
  expect(read(named('LI<<6MMA')).value).not.toHaveProperty('patronymic');
});

test.each(['passport', 'card', 'wide card'] as const)('a foreign %s is read', (format) => {
  expect(read(zoneOf({}, format)).value).toEqual({
    surname: 'Mueller',
    name: 'Hans Peter',
    sex: 'male',
    birthday: '1964-08-12',
    citizenship: 'DE',
    document: 'foreign_passport',
    document_number: 'C01X00T47',
    expires_on: '2035-02-28',
  });
  expect(mayHaveCutName(zoneOf({}, format))).toBe(false);
  expect(mayHaveCutName(zoneOf({ name: `LONG<<${'NAME'.repeat(10)}` }, format))).toBe(true);
});

test('centuries, citizens, stateless people and missing parts', () => {
  expect(read(zoneOf({ born: '270610', until: '991231' })).value).toMatchObject({
    birthday: '2027-06-10',
    expires_on: '1999-12-31',
  });
  expect(read(zoneOf({ born: '270611' })).value?.birthday).toBe('1927-06-11');
  expect(read(zoneOf({ born: '64<<<<' })).value).not.toHaveProperty('birthday');
  expect(read(zoneOf({ state: 'XXA' })).value?.citizenship).toBe('XX');
  expect(read(zoneOf({ state: 'RUS', number: '751234567' })).value).toMatchObject({
    document: 'travel_passport',
    document_number: '75 1234567',
  });
  for (const name of ['SUKARTO', 'A'.repeat(39)]) {
    const { value } = read(zoneOf({ name }));
    expect([value?.surname?.toUpperCase(), value?.name]).toEqual([name, undefined]);
  }
});

test('any wrong digit, a lost sign, a visa and plain rubbish are refused', () => {
  for (const zone of [INTERNAL_PASSPORT, zoneOf(), zoneOf({}, 'card')]) {
    const spoiled = [...zone.matchAll(/\d/g)]
      .filter(({ index }) => index > zone.indexOf('\n'))
      .map(({ 0: digit, index }) => zone.slice(0, index) + ((Number(digit) + 1) % 10) + zone.slice(index + 1));
    expect([...spoiled, zone.slice(1), zone.slice(0, 44)].filter((text) => read(text).value)).toEqual([]);
  }
  for (const text of ['', '<'.repeat(88), '1'.repeat(72), 'Я'.repeat(90), `PNRUS${'<'.repeat(85)}`])
    expect(read(text).problem?.en).toContain('could not be read');
  expect(read(zoneOf().replace('P', 'V')).problem?.en).toContain('cannot be used');
});

test('every country is listed once under a name, and every state of a passport leads to one', () => {
  // ISO 3166 has 249; Kosovo and stateless people come on top.
  expect(COUNTRIES).toHaveLength(251);
  expect(COUNTRIES.filter((code) => countryName(code, 'ru') === code)).toEqual([]);
  expect(new Set(COUNTRIES.map((code) => countryName(code, 'en'))).size).toBe(251);
  const unknown = Object.keys(states).filter((code) => !countryOfPassport(code));
  expect(unknown.filter((code) => !/^(X|UN[OAK]|EUE|ANT|NTZ)/.test(code))).toEqual([]);
  expect(['AUT', 'SVN', 'CHN', 'GBN', 'UKR'].map(countryOfPassport)).toEqual(['AT', 'SI', 'CN', 'GB', 'UA']);
  expect(countriesIn('ru').slice(0, 2)).toEqual([
    { code: 'RU', name: 'Россия' },
    { code: 'BY', name: 'Беларусь' },
  ]);
});
