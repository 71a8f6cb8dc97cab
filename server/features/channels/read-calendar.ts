import ICAL from 'ical.js';
import { addDays, type Day, DAY_MS, isDay, SECOND_MS, wallClock } from '@contract/dates';
import type { Text } from '@contract/language';

const MAX_EVENT_DAYS = 36_500;

/** A feed that cannot be believed. The text is for the desk, and never holds the feed's secret address. */
export class BrokenFeed extends Error {
  constructor(readonly text: Text) {
    super(text.en);
  }
}

/** `finish` is the departure day, which is not blocked. */
export interface Block {
  start: Day;
  finish: Day;
}

const badEvent = (ru: string, en: string): BrokenFeed =>
  new BrokenFeed({ ru: `В календаре есть событие, ${ru}`, en: `The calendar has an event ${en}` });

/** Works on the text, since ical.js would turn 30 February into 2 March. A time counts only if it is in UTC. */
function dayOf(property: InstanceType<typeof ICAL.Property> | null, timeZone: string): Day {
  const written = String(property?.jCal[3]);
  const day = written.slice(0, 10);
  if (!isDay(day)) throw badEvent('у которого нет верной даты', 'with a missing or impossible date');
  const instant = /T(?!00:00:00)[\d:]{8}Z$/.test(written) ? Date.parse(written) : NaN;
  return Number.isNaN(instant) ? day : wallClock(instant, timeZone).day;
}

function blockOf(event: InstanceType<typeof ICAL.Component>, timeZone: string): Block {
  if (event.hasProperty('rrule') || event.hasProperty('rdate')) {
    throw badEvent('которое повторяется: такие не поддерживаются', 'that repeats, which is not supported');
  }
  // Two events have run together.
  if (event.getAllProperties('dtstart').length > 1) throw new Error('An event begins twice');
  const start = dayOf(event.getFirstProperty('dtstart'), timeZone);
  const duration = event.getFirstPropertyValue('duration');
  const days = duration instanceof ICAL.Duration ? Math.ceil((duration.toSeconds() * SECOND_MS) / DAY_MS) : 1;
  const end = event.getFirstProperty('dtend');
  const finish = end ? dayOf(end, timeZone) : addDays(start, Math.min(days, MAX_EVENT_DAYS));
  if (finish < start) throw badEvent('которое кончается раньше, чем начинается', 'that ends before it begins');
  return { start, finish: finish > start ? finish : addDays(start, 1) };
}

function eventsOf(text: string): InstanceType<typeof ICAL.Component>[] {
  const parsed = ICAL.parse(text) as unknown[][];
  // Several calendars in one file come as a list.
  const calendars = (Array.isArray(parsed[0]) ? parsed : [parsed]).map((one) => new ICAL.Component(one));
  // An event that lacks its END would hide the next ones inside itself, and one that lacks its BEGIN would be lost.
  const events = calendars.flatMap((calendar) => calendar.getAllSubcomponents('vevent'));
  const marks = (text.match(/^(BEGIN|END):VEVENT$/gim) ?? []).length;
  if (marks !== 2 * events.length) throw new Error('The events are not closed properly');
  return events;
}

/** The stays and blocks of an iCalendar file, or a BrokenFeed: never a part of them. */
export function readCalendar(bytes: Uint8Array, timeZone: string): Block[] {
  // A line of only a space is a fold, so only ends that follow text are trimmed.
  const lines = new TextDecoder()
    .decode(bytes)
    .trim()
    .split(/\r*\n|\r/)
    .map((line) => (/^[ \t]/.test(line) ? line : line.trimEnd()));
  const text = lines.join('\n');
  if (!/^BEGIN:VCALENDAR\n/i.test(text)) {
    throw new BrokenFeed({
      ru: 'По этому адресу не календарь iCal',
      en: 'The address gives something other than an iCal calendar',
    });
  }
  try {
    if (!/\nEND:VCALENDAR$/i.test(text)) throw new Error('The calendar does not end');
    return eventsOf(text)
      .filter((event) => String(event.getFirstPropertyValue('status')).toUpperCase() !== 'CANCELLED')
      .map((event) => blockOf(event, timeZone));
  } catch (error) {
    if (error instanceof BrokenFeed) throw error;
    throw new BrokenFeed({
      ru: 'Календарь повреждён или пришёл не целиком',
      en: 'The calendar is damaged or cut short',
    });
  }
}
