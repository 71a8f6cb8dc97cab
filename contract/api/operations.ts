import Type, { type Static } from 'typebox';
import { type Calls, Day, Instant, Kopecks, Nullable, OneOf, Phone, RowId, Slug } from '../schema';
import { BookingNumber } from './bookings';
import { LeftOut } from './feeds';

/** A file for the client to save, as UTF-8. */
const TextFile = Type.Object({ filename: Type.String(), content: Type.String() });
export type TextFile = Static<typeof TextFile>;

/** Names a guest by exactly one of these fields. */
const GuestKey = Type.Object({
  user_id: Type.Optional(RowId),
  phone: Type.Optional(Phone),
  number_booking: Type.Optional(BookingNumber),
});
export type GuestKey = Static<typeof GuestKey>;

const Erasure = Type.Object({
  has_account: Type.Boolean(),
  /** Why the guest cannot be erased yet. */
  obstacle: Nullable(Type.String()),
  /** The last day on which the guest register keeps their documents, if it has any. */
  register_until: Nullable(Day),
  /** What the guest still owes. Once they are erased, there is nobody to ask for it. */
  debt: Kopecks,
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

/**
 * An `emptied` feed has suddenly no events, a `broken` one cannot be read, a `stale` one has not been read lately, and
 * a `lost` one has had no address since a restore. All of them keep their earlier stays.
 */
const IncomingFeed = Type.Object({
  state: OneOf(['waiting', 'ok', 'emptied', 'broken', 'stale', 'lost']),
  problem: Nullable(Type.String()),
  read_at: Nullable(Instant),
  blocked_nights: Type.Integer(),
  left_out: Type.Array(LeftOut),
});
export type IncomingFeed = Static<typeof IncomingFeed>;

const Listing = Type.Object({
  id: Slug,
  channel: Type.String(),
  category_name: Type.String(),
  /** A linked system sells its category, so its feed is not read and its calendar is closed. */
  linked: Type.Boolean(),
  outgoing_url: Type.String(),
  /** When the channel last read that address. */
  fetched_at: Nullable(Instant),
  incoming: Nullable(IncomingFeed),
});
export type Listing = Static<typeof Listing>;

const Channels = Type.Object({ overlaps: Type.Array(Overlap), listings: Type.Array(Listing) });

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
    output: Channels,
  },
  'POST /desk/channels/sync': {
    summary:
      'Read every feed now. `emptied` confirms that a listing has no stays left, and `cancelled` that a masked stay is gone',
    input: Type.Object({ emptied: Type.Optional(Slug), cancelled: Type.Optional(RowId) }),
    output: Channels,
  },
  'GET /user/data': { summary: 'All that the hotel keeps about the signed-in guest, as JSON', output: TextFile },
} satisfies Calls;

export const operationForms = {};
