import Type, { type Static } from 'typebox';
import { Day, Instant, Nullable, OneOf, Phone, RowId, Slug, type Calls } from '../schema';
import { BookingNumber } from './bookings';

/** A file for the client to save, as UTF-8. */
const TextFile = Type.Object({ filename: Type.String(), content: Type.String() });
export type TextFile = Static<typeof TextFile>;

/** Exactly one of the three. */
const GuestKey = Type.Object({
  user_id: Type.Optional(RowId),
  phone: Type.Optional(Phone),
  number_booking: Type.Optional(BookingNumber),
});
export type GuestKey = Static<typeof GuestKey>;

const Erasure = Type.Object({
  has_account: Type.Boolean(),
  bookings: Type.Array(Type.Object({ number_booking: Type.String(), guest: Type.String(), start: Day, finish: Day })),
});
export type Erasure = Static<typeof Erasure>;

/** A run of nights on which a category has more claims than rooms. `finish` is the morning after the last. */
const Overlap = Type.Object({
  category: Slug,
  category_name: Type.String(),
  start: Day,
  finish: Day,
  short: Type.Integer(),
  bookings: Type.Array(Type.String()),
  feeds: Type.Array(Type.String()),
});
export type Overlap = Static<typeof Overlap>;

export const FEED_STATES = ['waiting', 'ok', 'emptied', 'broken'] as const;
const IncomingFeed = Type.Object({
  id: Slug,
  name: Type.String(),
  category_name: Type.String(),
  state: OneOf(FEED_STATES),
  problem: Nullable(Type.String()),
  read_at: Nullable(Instant),
  blocked_nights: Type.Integer(),
});
export type IncomingFeed = Static<typeof IncomingFeed>;

const OutgoingFeed = Type.Object({
  id: Slug,
  name: Type.String(),
  category_name: Type.String(),
  url: Type.String(),
});

export const operationCalls = {
  'GET /desk/export': {
    summary: 'Bookings as CSV for Excel: all of them, or those that arrive from `from` to `to`',
    input: Type.Object({ from: Type.Optional(Day), to: Type.Optional(Day) }),
    output: TextFile,
  },
  'POST /desk/erasure/preview': { summary: 'What erasing a guest would cover', input: GuestKey, output: Erasure },
  'POST /desk/erasure': {
    summary: "Erase a guest's personal data for good. Sums and dates stay",
    input: GuestKey,
    output: Type.Object({ bookings: Type.Integer() }),
  },
  'GET /desk/channels': {
    summary: 'Overbooked nights, and the state of the iCal feeds',
    output: Type.Object({
      overlaps: Type.Array(Overlap),
      incoming: Type.Array(IncomingFeed),
      outgoing: Type.Array(OutgoingFeed),
    }),
  },
  'GET /user/data': { summary: 'All that the hotel keeps about the signed-in guest, as JSON', output: TextFile },
} satisfies Calls;

export const operationForms = {};
