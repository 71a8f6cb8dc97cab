import fc from 'fast-check';
import { expect, test } from 'vitest';
import { columnNamed, columnResembled, orderNamedBy } from './columns';
import { orderCountedBy, orderShownBy, parseDay } from './dates';
import { guard, unguard } from './formulas';
import { parseMoney } from './numbers';

test('a sum reads the same however it is spelled', () => {
  const spellings = [
    '3500.5',
    '3500,50',
    '3 500,50',
    '3\u00a0500,50 ₽',
    '3\u202f500.50',
    '3,500.50',
    '3.500,50',
    "3'500.50",
    '3500, 50',
    '3,500.5000',
    '3.500,500',
    '3500.5000 ₽',
  ];
  for (const sum of [...spellings, '3500,5 руб.', 'RUB 3500.50', '3500.5000', '3500.4999999999995']) {
    expect([sum, parseMoney(sum)]).toEqual([sum, 350_050]);
  }
  for (const sum of ['1,234,000', '1.234.000', '1234 000']) expect([sum, parseMoney(sum)]).toEqual([sum, 123_400_000]);
  for (const sum of ['0', '-', '— руб', '- RUB']) expect([sum, parseMoney(sum)]).toEqual([sum, 0]);
});

test('a sum that could mean two things, or is not roubles, is refused', () => {
  for (const sum of ['3,500', '3.500', '3,500 ₽']) expect(() => parseMoney(sum)).toThrow('thousands or a fraction');
  for (const sum of ['$35', '35 €', 'много', '1e3', '1,2,3', '₽', '1, 500', '1 50'])
    expect(() => parseMoney(sum)).toThrow('enter an amount');
  expect(() => parseMoney('-100')).toThrow('negative');
  expect(() => parseMoney('3500,505')).toThrow('two decimal places');
});

test('a date reads the same however it is spelled', () => {
  const spellings = [
    '10.06.2027',
    '10.6.27',
    '2027-06-10',
    '2027/6/10',
    '20270610',
    '10.06.2027 14:00',
    '10.06.2027 г.',
    '46548',
    '10.июн.2027',
    '10.JUN.27',
    '10JUN2027',
  ];
  for (const date of [
    ...spellings,
    '10 июня 2027',
    '10-Jun-27',
    'June 10, 2027',
    '2027-06-10T00:00:00Z',
    '2027-06-09T21:00:00Z',
  ]) {
    expect([date, parseDay(date, undefined, 'Europe/Moscow')]).toEqual([date, '2027-06-10']);
  }
  for (const date of ['30.02.2027', '10.13.2027'])
    expect(() => parseDay(date, undefined, 'UTC')).toThrow('no such date');
});

test('the order of a date with slashes is never guessed', () => {
  expect(() => parseDay('03/04/2027', undefined, 'UTC')).toThrow('--date-order');
  expect([parseDay('03/04/2027', 'dmy', 'UTC'), parseDay('03/04/2027', 'mdy', 'UTC')]).toEqual([
    '2027-04-03',
    '2027-03-04',
  ]);
  const files = [['03/04/2027', '13/04/2027'], ['4/13/2027'], ['03/04/2027'], ['13/04/2027', '04/13/2027']];
  expect(files.map(orderShownBy)).toEqual(['dmy', 'mdy', undefined, undefined]);
});

test('a count of nights settles the order of dates only if just one order gives it', () => {
  const counted = (start: string, finish: string, nights: string) => orderCountedBy([{ start, finish, nights }]);
  expect([
    counted('6/7/2027', '6/9/2027', '2'),
    counted('7/6/2027', '9/6/2027', '2'),
    counted('6/7/2027', '6/9/2027', ''),
    counted('6/7/2027', '6/9/2027', '5'),
  ]).toEqual(['mdy', 'dmy', undefined, undefined]);
});

test('a heading is known only if every word of it is', () => {
  const known = {
    'Стоимость (за ночь)': 'nightPrice',
    'Стоимость, руб.': 'total',
    'Цена за ночь (₽)': 'nightPrice',
    'Взрослых (чел.)': 'adults',
    'Фолио №': 'number',
    '№ брони': 'number',
    '# of nights': 'nights',
    'Guest name(s)': 'guests',
    'Заезд (дд.мм.гггг)': 'start',
    'Телефон (моб.)': 'mobile',
  };
  expect(Object.keys(known).map(columnNamed)).toEqual(Object.values(known));
  const doubted = ['Сумма (тыс. руб.)', 'Сумма, руб. за гостя', 'Total (USD)', 'Total ($)', 'Total (per person)'];
  expect(doubted.map((heading) => [columnNamed(heading), columnResembled(heading)])).toEqual(
    doubted.map(() => [undefined, 'total']),
  );
  expect(['Оплачено, %', 'Paid €'].map(columnNamed)).toEqual([undefined, undefined]);
  expect(['Arrival (mm/dd/yyyy)', 'Заезд (дд/мм/гг)', 'Заезд'].map(orderNamedBy)).toEqual(['mdy', 'dmy', undefined]);
});

test('guarded text is never a formula, and comes back as it was', () => {
  const texts = fc.string({ unit: fc.constantFrom(...'\'=+-@\t\r\n "a1я'.split('')) });
  fc.assert(
    fc.property(texts, (text) => !/^(\s*[=+\-@]|[\t\r\n])/.test(guard(text)) && unguard(guard(text)) === text),
    { seed: 1, numRuns: 2000 },
  );
});
