import Type, { type Static } from 'typebox';
import { TODAY_LISTS } from '../paging';
import { type Calls, Day, Done, Formatted, Instant, Kopecks, Nullable, OneOf, PageLimit, RowId } from '../schema';
import { deskBillCalls, deskBillForms } from './desk-bill';
import { deskBookingCalls, deskBookingForms } from './desk-booking';
import { deskChartCalls, deskChartForms } from './desk-chart';
import { deskGuestCalls, deskGuestForms } from './desk-guest';
import { AuditLine, BookingRow } from './desk-rows';
import { deskSaleCalls, deskSaleForms } from './desk-sale';
import { deskStayCalls, deskStayForms } from './desk-stays';
import { WarningCode } from './hotel';
import { KeyTrouble } from './keys';
import { limitCalls, ReachedLimit } from './limits';

const Today = Type.Object({
  today: Day,
  rooms: Type.Object({ total: Type.Integer(), free: Type.Integer(), dirty: Type.Integer() }),
  /** Those who are late by a day or more come first. */
  arrivals: Type.Array(BookingRow),
  departures: Type.Array(BookingRow),
  in_house: Type.Array(BookingRow),
  /** Those who leave today and owe, those awaiting a prepayment or an invoice, and those that left a debt. */
  unpaid: Type.Array(BookingRow),
  left: Type.Array(BookingRow),
  /** Guests who are to change rooms today. */
  moves: Type.Array(
    Type.Object({ number_booking: Type.String(), guest: Type.String(), from: Type.String(), to: Type.String() }),
  ),
  /** How many of the rooms that are awaited could have a door assigned, and have none. */
  without_door: Type.Integer(),
  /** The doors that wait to be cleaned. */
  dirty_doors: Type.Array(Type.String()),
  /** The bookings in which a room is overstaying. */
  overdue: Type.Array(Type.String()),
  /** Only with `limit`. */
  paged: Type.Optional(
    Type.Object({
      /** How many there are in all. */
      arrivals: Type.Integer(),
      departures: Type.Integer(),
      guests: Type.Integer(),
      /** Arrivals whose last day has passed, the latest first. They are then not among `arrivals`. */
      missed: Type.Array(BookingRow),
      /** The lists that were cut short. `left` is the end of `departures`. */
      more: Type.Array(OneOf(TODAY_LISTS)),
    }),
  ),
});
export type Today = Static<typeof Today>;

const TodayPages = Type.Object({
  limit: PageLimit,
  arrivals_limit: PageLimit,
  missed_limit: PageLimit,
  departures_limit: PageLimit,
  in_house_limit: PageLimit,
  unpaid_limit: PageLimit,
});
export type TodayPages = Static<typeof TodayPages>;

const DeskAlert = Type.Object({
  id: RowId,
  kind: OneOf(['new', 'changed', 'cancelled']),
  at: Instant,
  number_booking: Type.String(),
  guest: Type.String(),
  start: Day,
  finish: Day,
});
export type DeskAlert = Static<typeof DeskAlert>;

const Found = Type.Object({
  bookings: Type.Array(BookingRow),
  guests: Type.Array(Type.Object({ user_id: RowId, name: Type.String(), phone: Type.String() })),
  /** True when there were too many to list. */
  more: Type.Boolean(),
});
export type Found = Static<typeof Found>;

const Attention = Type.Object({
  /** How many items there are in these lists, and in `/desk/money/alerts`, `/desk/faults` and `/desk/channels`. */
  count: Type.Integer(),
  /** Guests who should have left. Their rooms are off sale. */
  overstays: Type.Array(
    Type.Object({ number_booking: Type.String(), guest: Type.String(), door: Nullable(Type.String()), due_out: Day }),
  ),
  /** Deposits that are still held for bookings that are over. */
  deposits: Type.Array(Type.Object({ number_booking: Type.String(), guest: Type.String(), amount: Kopecks })),
  /** Guests without a door code, and codes that could not be revoked. */
  keys: Type.Array(KeyTrouble),
  /** The doors whose key box has no code entered. */
  key_boxes: Type.Array(Type.String()),
  /** What is behind between Foyer and a linked system, in sentences. Left out if nothing is. */
  link: Type.Optional(Type.Array(Type.String())),
  /** The warnings of `GET /health`, in sentences. Left out if there are none. */
  warnings: Type.Optional(Type.Array(Type.Object({ code: WarningCode, message: Type.String() }))),
  /** The providers whose keys must be entered again, as after a restore. Left out if there are none. */
  lost_keys: Type.Optional(Type.Array(Type.String())),
  /** Limits of the whole hotel that have turned a guest away in the last day. Left out if none has. */
  limits: Type.Optional(Type.Array(ReachedLimit)),
  mail: Type.Array(
    Type.Object({
      id: RowId,
      number_booking: Nullable(Type.String()),
      recipient: Type.String(),
      subject: Type.String(),
      error: Nullable(Type.String()),
      created_at: Instant,
    }),
  ),
  tasks: Type.Array(
    Type.Object({
      id: RowId,
      kind: Type.String(),
      failures: Type.Integer(),
      last_error: Nullable(Type.String()),
      run_at: Instant,
    }),
  ),
});
export type Attention = Static<typeof Attention>;

export const deskCalls = {
  'GET /desk/today': {
    summary:
      "Today's arrivals, departures, guests in the house and unpaid bookings. `limit` cuts every list, and beside it a list may have its own",
    input: TodayPages,
    output: Today,
  },
  'GET /desk/alerts': {
    summary: 'New, changed and cancelled bookings that nobody has seen yet, the latest first',
    output: Type.Array(DeskAlert),
  },
  'POST /desk/alerts/seen': {
    summary: 'Clear some alerts, for every desk',
    input: Type.Object({ ids: Type.Array(RowId, { minItems: 1, maxItems: 500 }) }),
    output: Done,
  },
  'GET /desk/search': {
    summary: 'Bookings and guests by name, phone, email, booking number or door',
    input: Type.Object({ q: Formatted('not-blank', 100) }),
    output: Found,
  },
  'GET /desk/log': {
    summary: 'What staff did, the latest first, 50 lines at a time',
    input: Type.Object({ before: Type.Optional(RowId) }),
    output: Type.Object({ lines: Type.Array(AuditLine), more: Type.Boolean() }),
  },
  'GET /desk/attention': { summary: 'Mail and outside calls that keep failing', output: Attention },
  'POST /desk/attention/retry': {
    summary: 'Try a failing outside call again now',
    input: Type.Object({ id: RowId }),
    output: Done,
  },
  ...limitCalls,
  ...deskBookingCalls,
  ...deskStayCalls,
  ...deskBillCalls,
  ...deskSaleCalls,
  ...deskChartCalls,
  ...deskGuestCalls,
} satisfies Calls;

export const deskForms = {
  ...deskBookingForms,
  ...deskStayForms,
  ...deskBillForms,
  ...deskSaleForms,
  ...deskChartForms,
  ...deskGuestForms,
};
