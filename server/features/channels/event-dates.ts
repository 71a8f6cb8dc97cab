import ICAL from 'ical.js';
import { addDays, type Day, DAY_MS, daysBetween, instantAt, isDay, SECOND_MS, wallClock } from '@contract/dates';
import type { Span } from '@contract/spans';
import { badEvent } from './broken-feed';

export type Component = InstanceType<typeof ICAL.Component>;
type Property = InstanceType<typeof ICAL.Property>;

const MAX_EVENT_DAYS = 36_500;
const [START_OF_DAY, END_OF_DAY] = ['00:00', '23:59'];
const PERIOD_DAYS: Record<string, number> = { DAILY: 1, WEEKLY: 7, MONTHLY: 31 };

/** A date or a time as it is written. One with no zone is the hotel's. */
interface Moment {
  day: Day;
  time: string;
  zone: string | undefined;
}

/** What a calendar's times are read by. */
export interface Zones {
  hotel: string;
  /** The calendar's own definitions, for names such as Outlook's. */
  defined: Map<string, InstanceType<typeof ICAL.Timezone>>;
}

export function zonesOf(calendar: Component, hotel: string): Zones {
  const isYearly = (part: Component): boolean =>
    part.getAllProperties('rrule').every((rule) => (rule.jCal[3] as { freq?: string }).freq === 'YEARLY');
  const zones = calendar.getAllSubcomponents('vtimezone').filter((zone) => zone.getAllSubcomponents().every(isYearly));
  return {
    hotel,
    defined: new Map(zones.map((zone) => [String(zone.getFirstPropertyValue('tzid')), new ICAL.Timezone(zone)])),
  };
}

/** Works on the text, since ical.js would turn 30 February into 2 March. */
function momentOf(property: Property | null): Moment {
  const written = String(property?.jCal[3]);
  const day = written.slice(0, 10);
  if (!isDay(day)) throw badEvent('у которого нет верной даты', 'with a missing or impossible date');
  const time = /T(([01]\d|2[0-3]):[0-5]\d|24:00)/.exec(written)?.[1] ?? START_OF_DAY;
  const zone = written.endsWith('Z') ? 'UTC' : property?.getFirstParameter('tzid');
  return time === '24:00' ? { day: addDays(day, 1), time: START_OF_DAY, zone } : { day, time, zone };
}

function later({ day, time, zone }: Moment, seconds: number): Moment {
  const ms = Math.max(-DAY_MS, Math.min(seconds * SECOND_MS, MAX_EVENT_DAYS * DAY_MS));
  return { ...wallClock(instantAt(day, time, 'UTC') + ms, 'UTC'), zone };
}

/** The first and the last minute of a day stand for a whole date, whichever zone is written beside them. */
function atHotel(moment: Moment, { hotel, defined }: Zones): Omit<Moment, 'zone'> {
  const { day, time, zone } = moment;
  if (zone === undefined || time === START_OF_DAY || time === END_OF_DAY) return moment;
  try {
    return wallClock(instantAt(day, time, zone), hotel);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    const offset = defined.get(zone)?.utcOffset(ICAL.Time.fromDateTimeString(`${day}T${time}:00`));
    return offset === undefined ? moment : wallClock(instantAt(day, time, 'UTC') - offset * SECOND_MS, hotel);
  }
}

/** Its finish is before its start if the event is written so. */
export function spanOfEvent(event: Component, zones: Zones): Span {
  const begins = momentOf(event.getFirstProperty('dtstart'));
  const [written, duration] = [event.getFirstProperty('dtend'), event.getFirstPropertyValue('duration')];
  const ends = written
    ? momentOf(written)
    : later(begins, duration instanceof ICAL.Duration ? duration.toSeconds() : 0);
  const [start, end] = [atHotel(begins, zones).day, atHotel(ends, zones)];
  // The end of a day ends that night, and a check-out hour does not.
  const finish = end.time === END_OF_DAY ? addDays(end.day, 1) : end.day;
  return { start, finish: finish === start ? addDays(start, 1) : finish };
}

/** Worked out roughly and on the late side: stepping through a rule that never comes true would never end. */
function ruleEndsBy(rule: Property, start: Day, day: Day): boolean {
  const { freq = '', until, count, interval = 1, ...by } = rule.jCal[3] as Record<string, string | undefined>;
  if (until !== undefined) return until.slice(0, 10) <= day;
  const parts = Object.keys(by).filter((part) => part !== 'wkst');
  // A weekday comes round each week, and a day of the month each month. Anything else may wait for a year.
  const isPlain = parts.every((part) => part === 'byday' || (part === 'bymonthday' && freq === 'MONTHLY'));
  const period = isPlain ? (PERIOD_DAYS[freq] ?? 366) : 366;
  return Number(count) * Number(interval) * Math.max(period, parts.length > 0 ? 7 : 1) <= daysBetween(start, day);
}

/** Whether a repeat of the event may still take a night from `tonight` on. */
export function stillRepeats(event: Component, { start, finish }: Span, tonight: Day): boolean {
  const [rules, dates] = [event.getAllProperties('rrule'), event.getAllProperties('rdate')];
  if (rules.length + dates.length === 0) return false;
  const lastStart = addDays(tonight, -daysBetween(start, finish));
  const listed = dates.flatMap((property) => String(property.jCal.slice(3)).match(/\d{4}-\d\d-\d\d/g) ?? []);
  return listed.some((day) => day > lastStart) || rules.some((rule) => !ruleEndsBy(rule, start, lastStart));
}
