import ICAL from 'ical.js';
import type { Day } from '@contract/dates';
import { plainText } from '@contract/reading';
import type { Span } from '@contract/spans';
import { hashOf } from '../../platform/base/secrets';
import { badEvent, BrokenFeed } from './broken-feed';
import { contentLines } from './content-lines';
import { type Component, spanOfEvent, stillRepeats, type Zones, zonesOf } from './event-dates';

const MAX_NOTE_LENGTH = 120;
/** Channels whose feeds call a stay "Reserved", so that these words mean that nobody has booked. */
const TELLS_STAYS_APART = /airbnb|homeaway|vrbo|abritel/i;
const CLOSED = /^(not available|unavailable|blocked)$/i;
const AIRBNB_CLOSED = /^airbnb \(.*\)$/i;
const AIRBNB_RESERVATION = /airbnb\.[a-z.]{2,10}\/\S{0,60}?(?:details\/|code=)([A-Z\d]{6,20})/i;
const SAYS_NOTHING = /^(reserved|booked|busy|closed|blocked|(closed - )?not available|занято|забронировано|бронь)$/i;

export interface Block extends Span {
  /** A hash of what the channel calls it. */
  uid: string;
  /** The channel itself says that nobody has booked these nights. */
  isClosure: boolean;
  /** The channel's number of the reservation. A block that has one is surely a stay. */
  code: string | null;
  /** Its title, unless that is a stock phrase. It may name the guest. */
  note: string;
}

function textOf(component: Component, name: string): string {
  const text = String(component.getFirstPropertyValue(name) ?? '');
  return plainText(text)
    .replace(/\p{Cc}/gu, '')
    .trim();
}

function blocksOf(event: Component, maker: string, zones: Zones, tonight: Day): Block[] {
  if (textOf(event, 'status').toUpperCase() === 'CANCELLED') return [];
  // Two events have run together.
  if (event.getAllProperties('dtstart').length > 1) throw new Error('An event begins twice');
  const { start, finish } = spanOfEvent(event, zones);
  if (finish < start && start < tonight) return [];
  if (finish < start) throw badEvent('которое кончается раньше, чем начинается', 'that ends before it begins');
  const [uid, summary] = [textOf(event, 'uid'), textOf(event, 'summary')];
  const isClosure = AIRBNB_CLOSED.test(summary) || (CLOSED.test(summary) && TELLS_STAYS_APART.test(maker + uid));
  if (!isClosure && stillRepeats(event, { start, finish }, tonight)) {
    throw badEvent(
      'которое повторяется и в будущем. Замените его отдельными событиями',
      'that still repeats. Replace it with single events',
    );
  }
  const code = AIRBNB_RESERVATION.exec(textOf(event, 'description'))?.[1] ?? null;
  // A title in another encoding is left out, since it would be garbled.
  const note = SAYS_NOTHING.test(summary) || summary.includes('\uFFFD') ? '' : summary.slice(0, MAX_NOTE_LENGTH);
  return [{ start, finish, uid: hashOf(uid || `${start} ${finish}`), isClosure, code, note }];
}

function calendarsIn(text: string): Component[] {
  if (!/\nEND:VCALENDAR$/i.test(text)) throw new Error('The calendar does not end');
  const parsed = ICAL.parse(text) as unknown[][];
  // Several calendars in one file come as a list.
  const calendars = (Array.isArray(parsed[0]) ? parsed : [parsed]).map((one) => new ICAL.Component(one));
  // An event that lacks its END would hide the next ones inside itself, and one that lacks its BEGIN would be lost.
  const events = calendars.flatMap((calendar) => calendar.getAllSubcomponents('vevent'));
  const marks = (text.match(/^(BEGIN|END):VEVENT$/gim) ?? []).length;
  if (marks !== 2 * events.length) throw new Error('The events are not closed properly');
  return calendars;
}

/** The events of an iCalendar file, or a BrokenFeed: never a part of them. What is over by `tonight` is not judged. */
export function readCalendar(bytes: Uint8Array, timeZone: string, tonight: Day = '1970-01-01'): Block[] {
  const text = contentLines(bytes).join('\n');
  if (!/^BEGIN:VCALENDAR\n/i.test(text)) {
    throw new BrokenFeed({
      ru: 'По этому адресу не календарь iCal',
      en: 'The address gives something other than an iCal calendar',
    });
  }
  try {
    return calendarsIn(text).flatMap((calendar) => {
      const [maker, zones] = [textOf(calendar, 'prodid'), zonesOf(calendar, timeZone)];
      return calendar.getAllSubcomponents('vevent').flatMap((event) => blocksOf(event, maker, zones, tonight));
    });
  } catch (error) {
    if (error instanceof BrokenFeed) throw error;
    throw new BrokenFeed({
      ru: 'Календарь повреждён или пришёл не целиком',
      en: 'The calendar is damaged or cut short',
    });
  }
}
