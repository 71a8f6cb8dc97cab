import { expect, test } from 'vitest';
import { readCalendar } from './read-calendar';

const calendar = (...events: string[]) =>
  `BEGIN:VCALENDAR\nVERSION:2.0\n${events.map((event) => `BEGIN:VEVENT\n${event}\nEND:VEVENT\n`).join('')}END:VCALENDAR\n`;
const blocks = (text: string | Uint8Array) => readCalendar(Buffer.from(text), 'Europe/Moscow', '2027-01-01');
const read = (text: string) => blocks(text).map(({ start, finish }) => `${start} ${finish}`);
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

test('the end of a day ends that night, a check-out hour does not, and every zone is turned into the hotel’s', () => {
  const outlook = `BEGIN:VTIMEZONE\nTZID:Far West Time\nBEGIN:STANDARD\nDTSTART:16010101T000000\nTZOFFSETFROM:-0800\nTZOFFSETTO:-0800\nEND:STANDARD\nEND:VTIMEZONE\n`;
  for (const [start, end] of [
    [':20270620T000000', 'DTEND:20270622T235959'],
    [':20270620T000000', 'DTEND:20270622T235900'],
    [':20270620T000000', 'DTEND:20270622T240000'],
    [':20270620T000000Z', 'DTEND:20270622T235959Z'],
    [':20270619T210000Z', 'DTEND:20270622T205959Z'],
    [':20270620T140000', 'DTEND:20270623T120000'],
    [':20270620T140000', 'DTEND:20270623T180000'],
    [':20270620T140000', 'DURATION:P2DT22H'],
    [':20270620T100000', 'DURATION:P3DT2H'],
    [';TZID=Asia/Vladivostok:20270621T020000', 'DTEND;TZID=Asia/Vladivostok:20270624T010000'],
    [';TZID=Asia/Yekaterinburg:20270620T000000', 'DTEND;TZID=Asia/Yekaterinburg:20270622T235959'],
    [';TZID=America/New_York:20270619T200000', 'DTEND;TZID="America/New_York":20270622T200000'],
    [';TZID=Far West Time:20270619T200000', 'DTEND;TZID=Far West Time:20270622T200000'],
    [';TZID=Nowhere:20270620T140000', 'DTEND;TZID=Nowhere:20270623T120000'],
  ]) {
    const text = calendar(`DTSTART${start}\n${end}`).replace('BEGIN:VEVENT', `${outlook}$&`);
    expect([start, end, ...read(text)]).toEqual([start, end, '2027-06-20 2027-06-23']);
  }
});

test('a line break in a note hides no stay, whatever the next line looks like', () => {
  for (const line of [
    'двое взрослых',
    'late arrival; no lift',
    'Status: cancelled',
    'End: 13 January',
    'Duration: 3 nights',
    'PHONE: 000\nand a dog',
    '\n\nsee "notes',
  ]) {
    for (const name of ['DESCRIPTION', 'SUMMARY', 'LOCATION', 'X-NOTE']) {
      const note = `${name}:first line\n${line}`;
      const text = calendar(`${note}\n${THREE_NIGHTS}`, `DTSTART:20270201\n${note}`);
      expect([note, ...read(text)]).toEqual([note, '2027-01-10 2027-01-13', '2027-02-01 2027-02-02']);
    }
  }
  expect(() => read(calendar('DTSTART:20270110\nSUMMARY:a\nDTEND;VALUE=DATE20270113'))).toThrow('damaged');

  const [before, after] = calendar(`${THREE_NIGHTS}\nSUMMARY:|`).split('|');
  const name = Buffer.from('Примерова');
  const foldedInLetter = [before!, name.subarray(0, 3), '\r\n ', name.subarray(3), after!];
  expect(blocks(Buffer.concat(foldedInLetter.map((part) => Buffer.from(part))))[0]!.note).toBe('Примерова');
});

test('what is over refuses no feed, and a repeat that goes on does', () => {
  const old = 'DTSTART:20190105\nDTEND:20190107\n';
  for (const event of [
    `${old}RRULE:FREQ=WEEKLY;UNTIL=20190601T000000Z`,
    `${old}RRULE:FREQ=WEEKLY;BYDAY=SA;COUNT=10`,
    `${old}RRULE:FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30;COUNT=2`,
    `${old}RDATE;VALUE=DATE:20190301,20190401`,
    'DTSTART:20190107\nDTEND:20190105',
  ]) {
    expect(read(calendar(event, THREE_NIGHTS))).toContain('2027-01-10 2027-01-13');
  }
  for (const rule of [
    'RRULE:FREQ=YEARLY',
    'RRULE:FREQ=YEARLY;COUNT=9',
    'RRULE:FREQ=DAILY;UNTIL=20261231',
    'RDATE;VALUE=DATE:20190301,20270401',
  ]) {
    expect(() => read(calendar(old + rule))).toThrow('still repeats');
  }
});

test('a closure is known by its words only where the channel has other words for a stay', () => {
  const event = (summary: string, more = '') => `${THREE_NIGHTS}\nSUMMARY:${summary}\n${more}`;
  const link = 'DESCRIPTION:Reservation URL: https://www.airbnb.com/hosting/reservations/de\n tails/HMMADEUP01\\nPhone';
  expect(
    blocks(
      calendar(
        event('Reserved', link),
        event('Airbnb (Not available)'),
        event('Not available', 'UID:1@airbnb.com'),
        event('CLOSED - Not available', 'UID:1@booking.com'),
        event('Not available'),
        event('Анна\\, двое'),
      ),
    ).map(({ isClosure, code, note }) => (isClosure ? 'closure' : (code ?? note))),
  ).toEqual(['HMMADEUP01', 'closure', 'closure', '', '', 'Анна, двое']);
});

// At the feed's largest size, a reader that is not linear would run for hours.
test('a feed of bare carriage returns, spaces or stray lines is read', () => {
  for (const filler of ['\r', ' ', '\r ', 'a\n', 'airbnb.com/']) {
    const text = calendar(`${THREE_NIGHTS}\nDESCRIPTION:${filler.repeat(2_000_000 / filler.length)}.`);
    expect(read(text)).toEqual(['2027-01-10 2027-01-13']);
  }
  expect(read(calendar(THREE_NIGHTS).replaceAll('\n', '\r'))).toEqual(['2027-01-10 2027-01-13']);
});
