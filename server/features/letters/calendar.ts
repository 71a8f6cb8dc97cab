import ICAL from 'ical.js';
import type { Booking } from '@contract/api/bookings';
import { type Instant, instantAt } from '@contract/dates';
import type { Language } from '@contract/language';
import { hashOf } from '../../platform/base/secrets';
import type { Context } from '../../platform/core/context';
import type { Attachment } from '../../providers/mail/provider';

// The library folds at this many octets and then adds the space that marks a continuation.
ICAL.foldLength = 74;

const utc = (instant: Instant): ICAL.Time => ICAL.Time.fromJSDate(new Date(instant), true);

/** One event from check-in to check-out. Its UID never changes, so a later file moves or cancels the same event. */
export function calendarFile(
  { hotel, now }: Context,
  booking: Booking,
  language: Language,
  description: string,
): Attachment {
  const event = new ICAL.Component('vevent');
  const properties = {
    uid: `${booking.number_booking}-${hashOf(String(booking.created_at)).slice(0, 12)}@foyer`,
    dtstamp: utc(now()),
    sequence: booking.version,
    dtstart: utc(booking.walk_in ? booking.created_at : instantAt(booking.start, booking.check_in, hotel.timezone)),
    dtend: utc(instantAt(booking.finish, booking.check_out, hotel.timezone)),
    summary: hotel.name[language],
    description,
    ...(hotel.address[language] && { location: hotel.address[language] }),
    status: booking.status === 'cancelled' ? 'CANCELLED' : 'CONFIRMED',
    transp: 'TRANSPARENT',
  };
  for (const [name, value] of Object.entries(properties)) event.addPropertyWithValue(name, value);

  const calendar = new ICAL.Component('vcalendar');
  calendar.addPropertyWithValue('version', '2.0');
  calendar.addPropertyWithValue('prodid', '-//Foyer//Booking//EN');
  calendar.addPropertyWithValue('method', 'PUBLISH');
  calendar.addSubcomponent(event);
  return {
    filename: `booking-${booking.number_booking}.ics`,
    contentType: 'text/calendar; charset=utf-8; method=PUBLISH',
    content: `${calendar.toString()}\r\n`,
  };
}
