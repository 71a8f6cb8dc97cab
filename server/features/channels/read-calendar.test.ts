import { expect, test } from 'vitest';
import { readCalendar } from './read-calendar';

const calendar = (...events: string[]) =>
  `BEGIN:VCALENDAR\nVERSION:2.0\n${events.map((event) => `BEGIN:VEVENT\n${event}\nEND:VEVENT\n`).join('')}END:VCALENDAR\n`;
const read = (text: string) =>
  readCalendar(Buffer.from(text), 'Europe/Moscow').map(({ start, finish }) => `${start} ${finish}`);
const THREE_NIGHTS = 'DTSTART;VALUE=DATE:20270110\nDTEND;VALUE=DATE:20270113';

test('the end of an event is the departure day, in every form that channels use', () => {
  for (const event of [
    THREE_NIGHTS,
    'DTSTART:20270110\nDTEND:20270113',
    'DTSTART;VALUE=DATE:2027\n 0110\nDTEND;VALUE=DATE:2027\n\t0113',
    'DTSTART;TZID=Europe/Moscow:20270110T140000\nDTEND;TZID=Europe/Moscow:20270113T120000',
    'DTSTART:20270109T210000Z\nDTEND:20270112T210000Z',
    'DTSTART;VALUE=DATE:20270110\nDURATION:P3D',
    `${THREE_NIGHTS}\nBEGIN:VALARM\nTRIGGER:-PT1H\nEND:VALARM`,
  ]) {
    expect([event, ...read(calendar(event))]).toEqual([event, '2027-01-10 2027-01-13']);
  }
  expect(read(`\uFEFF${calendar(THREE_NIGHTS).replaceAll('\n', '\r\n')}`)).toEqual(['2027-01-10 2027-01-13']);
});

test('an event with no end takes one night, and a cancelled one takes none', () => {
  expect(read(calendar('DTSTART;VALUE=DATE:20270110', `${THREE_NIGHTS}\nSTATUS:CANCELLED`))).toEqual([
    '2027-01-10 2027-01-11',
  ]);
  expect(read(calendar())).toEqual([]);
});

test('a calendar is read whole or not at all', () => {
  const whole = calendar(THREE_NIGHTS, THREE_NIGHTS);
  for (const [text, problem] of [
    ['<!doctype html><p>Sign in', 'other than an iCal calendar'],
    ['', 'other than an iCal calendar'],
    [whole.slice(0, -20), 'cut short'],
    [whole.replace('END:VEVENT\n', ''), 'damaged'],
    [whole.replace('END:VEVENT\nBEGIN:VEVENT\n', ''), 'damaged'],
    [calendar(THREE_NIGHTS, 'SUMMARY:Reserved'), 'missing or impossible date'],
    [calendar('DTSTART;VALUE=DATE:20270230'), 'missing or impossible date'],
    [calendar('DTSTART;VALUE=DATE:20270113\nDTEND;VALUE=DATE:20270110'), 'ends before it begins'],
    [calendar(`${THREE_NIGHTS}\nRRULE:FREQ=WEEKLY`), 'repeats'],
  ]) {
    expect(() => read(text!)).toThrow(problem);
  }
});
