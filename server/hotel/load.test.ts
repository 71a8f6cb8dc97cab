import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import { afterAll, expect, test } from 'vitest';
import { parse } from 'yaml';
import { packagePath } from '../platform/base/package-root';
import { describeHotel } from './describe';
import { editorSchema } from './editor-schema';
import { loadHotel } from './load';

const folder = mkdtempSync(join(tmpdir(), 'foyer-hotel-'));
afterAll(() => rmSync(folder, { recursive: true }));

const SMALLEST = `name: Отель
timezone: Europe/Moscow
categories:
  - id: double
    rooms: 12
    price: 10000
`;
const TEMPLATE = readFileSync(packagePath('resources', 'new-hotel.yaml'), 'utf8');

function load(content: string | Uint8Array, encoding?: string) {
  writeFileSync(join(folder, 'hotel.yaml'), content);
  return loadHotel(join(folder, 'hotel.yaml'), encoding).hotel;
}

test('the smallest file gets every default, with texts in both languages and sums in kopecks', () => {
  expect(load(SMALLEST)).toMatchObject({
    name: { ru: 'Отель', en: 'Отель' },
    categories: [{ id: 'double', rooms: 12, adults: 2, price: 1_000_000 }],
    tariffs: [{ id: 'standard', irrevocable: false }],
    extraBedPrice: 350_000,
    booking: { maxNights: 90, yearsAhead: 3, alternativeDays: 14, payAtHotel: true },
  });
});

test.each([
  [
    SMALLEST.replace('10000', 'дорого'),
    'line 6: categories[0].price: expected a sum in roubles, such as 3500 or 3500.50; found "дорого"',
  ],
  [SMALLEST.replace('10000', '1000.005'), 'line 6: categories[0].price: expected a sum in roubles'],
  [SMALLEST.replace('10000', '10.000'), 'line 6: categories[0].price: 10.000 may be thousands or a fraction'],
  [SMALLEST.replace('    price: 10000\n', ''), 'line 4: categories[0].price: missing; expected a sum in roubles'],
  [SMALLEST.replace('12', '-1'), 'line 5: categories[0].rooms: expected a count of rooms, or a list of door numbers'],
  [SMALLEST.replace('12', '[101, 101]'), 'line 5: categories[0].rooms[1]: expected a new door number'],
  [SMALLEST.replace('Europe/Moscow', 'Moscow'), 'line 2: timezone: expected a time zone, such as Europe/Moscow'],
  [SMALLEST.replace('Отель', '"a\\0b"'), 'line 1: name: expected a text'],
  [`${SMALLEST}    prise: 1`, 'line 7: categories[0].prise: unknown key; expected one of: id, name'],
  [`${SMALLEST}    photos: [../secret.png]`, 'line 7: categories[0].photos[0]: expected the path of an existing'],
  [`${SMALLEST}  - { id: double, rooms: 1, price: 1 }`, 'line 7: categories[1].id: expected a new id'],
  [`${SMALLEST}checkIn: 25:00`, 'line 7: checkIn: expected a time, such as 14:00'],
  [`${SMALLEST}brand:\n  color: #123456`, 'line 8: brand.color: expected a colour in quotes'],
  [`${SMALLEST}tariffs:\n  - id: a\n    meal: lunch`, 'line 9: tariffs[0].meal: expected one of'],
  [
    `${SMALLEST}channels:\n  - name: A\n    listings:\n      - { id: a, category: suite }`,
    'line 10: channels[0].listings[0].category: expected one of: double',
  ],
  [`${SMALLEST}name: Again`, 'line 7: this is not valid YAML'],
  [SMALLEST.replace('    rooms', '\trooms'), 'line 5: this is not valid YAML'],
  ['', 'line 1: expected the keys name, timezone and categories'],
])('a mistake is named by line, key and what was expected: %#', (content, message) => {
  expect(() => load(content)).toThrow(`hotel.yaml, ${message}`);
});

test('every mistake is reported at once', () => {
  expect(() => load(SMALLEST.replace('12', 'many').replace('Europe/', ''))).toThrow(/line 2: timezone.*\n.*line 5: /);
});

test('door numbers keep their leading zeros', () => {
  expect(load(`${SMALLEST.replace('12', '[007, 7, 1.10, 1e1]')}phone: +79001112233`)).toMatchObject({
    categories: [{ rooms: ['007', '7', '1.10', '1e1'] }],
    phone: '+79001112233',
  });
});

test('a file reads the same however an editor saved it', () => {
  const windows1251 = Buffer.from(SMALLEST.replace('Отель', '\xce\xf2\xe5\xeb\xfc'), 'latin1');
  for (const saved of [
    `\uFEFF${SMALLEST}`,
    SMALLEST.replaceAll('\n', '\r\n'),
    Buffer.from(SMALLEST, 'utf16le'),
    Buffer.from(`\uFEFF${SMALLEST}`, 'utf16le').swap16(),
    windows1251,
    Buffer.concat([Buffer.from('# A long preamble\n'.repeat(20_000)), windows1251]),
  ]) {
    expect(load(saved)).toEqual(load(SMALLEST));
  }
});

test('one stray byte does not garble a file, and a named encoding is believed', () => {
  const stray = Buffer.concat([Buffer.from(`${SMALLEST}# `), Buffer.of(0xff)]);
  expect(() => load(stray)).toThrow(/not UTF-8 text.*--encoding/);
  const koi8 = Buffer.from(SMALLEST.replace('Отель', '\xef\xd4\xc5\xcc\xd8'), 'latin1');
  expect(load(koi8, 'koi8-r')).toEqual(load(SMALLEST));
});

test('a missing, huge or exploding file is refused', () => {
  expect(() => loadHotel(join(folder, 'none.yaml'))).toThrow('foyer init');
  expect(() => load(SMALLEST + '#'.repeat(3_000_000))).toThrow('larger than 2 MB');
  const aliases = Array.from(
    { length: 12 },
    (_, level) => `a${level + 1}: &a${level + 1} [${`*a${level},`.repeat(9)}]`,
  );
  expect(() => load(`a0: &a0 x\n${aliases.join('\n')}`)).toThrow('not valid YAML');
});

test('the new hotel file is sound with and without its examples, for Foyer and for an editor', () => {
  const withExamples = TEMPLATE.replace(/^# (?=\w+:|  )/gm, '');
  expect(load(TEMPLATE).booking.russianCancellationRule).toBe(true);
  expect(load(withExamples)).toMatchObject({ tariffs: { length: 2 }, channels: { length: 1 } });
  const editor = new Ajv({ allowUnionTypes: true, strictTypes: false, formats: { date: true, email: true } });
  const isValid = editor.compile(editorSchema());
  expect([TEMPLATE, withExamples, `${TEMPLATE}prise: 1`].map((text) => isValid(parse(text)))).toEqual([
    true,
    true,
    false,
  ]);
});

test('a file nested deeper than the parser can follow is refused by name', () => {
  expect(() => load(`a:\n${'- '.repeat(20_000)}1\nb: 2\n`)).toThrow(/hotel\.yaml.*nested too deeply/);
});

test('a range of doors is every door in it, unless the hotel names doors by building and room', () => {
  const doors = (rooms: string) => load(SMALLEST.replace('12', rooms)).categories[0]?.rooms;
  expect(doors('[201-215]')).toEqual(Array.from({ length: 15 }, (_, index) => String(201 + index)));
  expect(doors('[007, "098–101", 8-10]')).toEqual(['007', '098', '099', '100', '101', '8', '9', '10']);
  for (const names of [['1-1', '1-2'], ['1-12', '1-14'], ['2-101'], ['3-05']])
    expect(doors(`[${names.join(', ')}]`)).toEqual(names);
  expect(() => doors('[201-205, 204-209]')).toThrow(
    'line 5: categories[0].rooms[5]: expected a new door number, but 204',
  );
});

test('dates, sums, times and paths are read as people write them, and seasons are said in words', () => {
  mkdirSync(join(folder, 'photos'), { recursive: true });
  writeFileSync(join(folder, 'photos', 'logo.png'), '');
  const hotel = load(`${SMALLEST.replace('10000', '10 500')}
extraBedPrice: 3 500,50 ₽
checkOut: 9:30
brand:
  logo: photos\\logo.png
promoCodes:
  - { code: A, percent: 7.5%, to: 31.08.2027, maxUses: 1.000 }
  - { code: B, percent: 5, maxUses: 10 000 }
priceRules:
  - { from: 01.06, to: 31.10, percent: 20 }
  - { from: 01-06, to: 08-31, percent: 20 }
`);
  expect(hotel).toMatchObject({
    categories: [{ price: 1_050_000 }],
    extraBedPrice: 350_050,
    checkOut: '09:30',
    brand: { logo: 'photos/logo.png' },
    promoCodes: [{ percent: 7.5, to: '2027-08-31', maxUses: 1000 }, { maxUses: 10_000 }],
  });
  expect(describeHotel(hotel)).toEqual([
    'Rooms of double: 12 with no door numbers',
    'Season priceRules[0]: from 1 June to 31 October',
    'Season priceRules[1]: from 6 January to 31 August',
    'Promo code A is taken: to 31 August 2027',
  ]);
  expect(() => load(SMALLEST.replace('10000', '10,500'))).toThrow('10,500 may be thousands or a fraction');
});

test('a season that names a day past the end of its month is shown by the nights that it covers', () => {
  const hotel = load(`${SMALLEST}priceRules:\n  - { from: 02-31, to: 06-31, percent: 10 }`);
  expect(describeHotel(hotel)).toContain('Season priceRules[0]: from 1 March to 30 June');
});
