import Type, { type Static } from 'typebox';
import {
  type Calls,
  Day,
  Done,
  Formatted,
  Instant,
  Kopecks,
  Nullable,
  OneOf,
  PersonName,
  Phone,
  RowId,
  Slug,
} from '../schema';

const TheirId = Type.String({ minLength: 1, maxLength: 200 });
const ById = Type.Object({ id: RowId });

/** The first five are sent, where the hotel allows it. The system cannot be told the rest. */
export const WRITE_KINDS = [
  'door',
  'check_in',
  'check_out',
  'payment',
  'document',
  'door_removed',
  'undo_check_in',
  'undo_check_out',
  'early_departure',
  'refund',
  'overpaid',
  'cancelled_in_house',
] as const;
export type WriteKind = (typeof WRITE_KINDS)[number];

export const LinkWrite = Type.Object({
  id: RowId,
  kind: OneOf(WRITE_KINDS),
  number_booking: Type.String(),
  their_number: Type.String(),
  guest: Type.String(),
  /** What is to be done there, as a sentence. */
  message: Type.String(),
  /** Why it is left to staff. */
  cause: Nullable(Type.String()),
  can_retry: Type.Boolean(),
  since: Instant,
});
export type LinkWrite = Static<typeof LinkWrite>;

const OwnBooking = Type.Object({
  number_booking: Type.String(),
  guest: Type.String(),
  start: Day,
  finish: Day,
  rooms: Type.Integer(),
  total: Kopecks,
});

/** One of the system's bookings that Foyer could not take in, or not in full. */
export const LinkTrouble = Type.Object({
  id: RowId,
  their_number: Type.String(),
  /** Set if Foyer has it. */
  number_booking: Nullable(Type.String()),
  start: Nullable(Day),
  finish: Nullable(Day),
  total: Nullable(Kopecks),
  message: Type.String(),
  /** A booking of Foyer's that looks the same. Staff say whether it is. */
  twin: Nullable(OwnBooking),
});
export type LinkTrouble = Static<typeof LinkTrouble>;

const Connection = Type.Object({
  title: Type.String(),
  property_id: Type.String(),
  property_name: Type.String(),
  is_pretend: Type.Boolean(),
  /** Null until the keys have been tried. */
  access: Nullable(OneOf(['full', 'read'])),
  read_at: Nullable(Instant),
  /** Why it cannot be read now. */
  problem: Nullable(Type.String()),
  problem_since: Nullable(Instant),
  warnings: Type.Array(Type.String()),
  /** Set until the first reading is over. All arrivals before `reached` are in. */
  progress: Nullable(Type.Object({ read: Type.Integer(), total: Type.Integer(), reached: Nullable(Day) })),
  /** Bookings that are known to have changed, and have yet to be read. */
  behind: Type.Integer(),
  room_types: Type.Array(
    Type.Object({
      id: TheirId,
      name: Type.String(),
      category: Nullable(Slug),
      /** A category that is not matched yet, and has the same name or doors. */
      suggested: Nullable(Slug),
    }),
  ),
  categories: Type.Array(Type.Object({ id: Slug, name: Type.String(), room_type: Nullable(TheirId) })),
  rooms: Type.Array(
    Type.Object({
      id: TheirId,
      name: Type.String(),
      room_type: TheirId,
      door: Nullable(Type.String()),
      is_manual: Type.Boolean(),
    }),
  ),
  /** Doors of linked categories that no room is matched with. */
  free_doors: Type.Array(Type.String()),
  waiting: Type.Array(LinkWrite),
  troubles: Type.Array(LinkTrouble),
  /** Present and coming bookings of linked categories that the system does not know. */
  only_here: Type.Array(OwnBooking),
});
export type Connection = Static<typeof Connection>;

/** Each list holds its first 200. */
export const LinkState = Type.Object({
  connection: Nullable(Connection),
  /** Staff have asked that nothing be written. It can be set before connecting. */
  is_read_only: Type.Boolean(),
  /** What staff must enter in the linked system themselves. The list stays after disconnecting. */
  by_hand: Type.Array(LinkWrite),
  /** Categories that are still linked while there is no connection, so that nobody sells them here. */
  stranded: Type.Array(Type.Object({ name: Type.String(), room_type: TheirId })),
});
export type LinkState = Static<typeof LinkState>;

const PretendBooking = Type.Object({
  number: Type.String(),
  surname: Type.String(),
  name: Type.String(),
  phone: Type.String(),
  site: Nullable(Type.String()),
  status: OneOf(['confirmed', 'checked_in', 'checked_out', 'cancelled']),
  room_type: TheirId,
  room: Nullable(Type.String()),
  start: Day,
  finish: Day,
  total: Kopecks,
  due: Kopecks,
});
export type PretendBooking = Static<typeof PretendBooking>;

const PretendWish = Type.Object({
  surname: PersonName,
  name: PersonName,
  phone: Type.Optional(Phone),
  site: Type.Optional(Formatted('not-blank', 80)),
  room_type: TheirId,
  start: Day,
  finish: Day,
  is_prepaid: Type.Optional(Type.Boolean()),
});
export type PretendWish = Static<typeof PretendWish>;

export const linkCalls = {
  'GET /desk/link': { summary: 'How the link to TravelLine stands', output: LinkState },
  'POST /desk/link/read': { summary: 'Read TravelLine now, and send what is waiting', output: LinkState },
  'POST /desk/link/read-only': {
    summary: 'Write nothing to TravelLine, and list it all to be done by hand; or write again',
    input: Type.Object({ is_read_only: Type.Boolean() }),
    output: LinkState,
  },
  'POST /desk/link/room-types': {
    summary: "Match room types with categories, by saving each category's `travellineId`. Null parts them",
    input: Type.Object({
      matches: Type.Array(Type.Object({ room_type: TheirId, category: Nullable(Slug) }), { maxItems: 200 }),
    }),
    output: LinkState,
  },
  'POST /desk/link/room': {
    summary: "Match one of TravelLine's rooms with a door of another name. Null goes back to the name",
    input: Type.Object({ room: TheirId, door: Nullable(Formatted('not-blank', 64)) }),
    output: LinkState,
  },
  'POST /desk/link/twin': {
    summary: 'Say whether a booking of TravelLine is the one of Foyer that looks like it',
    input: Type.Object({ id: RowId, is_same: Type.Boolean() }),
    output: LinkState,
  },
  'POST /desk/link/done': {
    summary: 'Say that something was repeated in TravelLine by hand',
    input: ById,
    output: Done,
  },
  'POST /desk/link/retry': { summary: 'Send a write from the by-hand list again', input: ById, output: Done },
  'POST /sandbox/link/connect': {
    summary: 'Only in the sandbox: hand every category to the pretend TravelLine. Parting them all disconnects it',
    output: Done,
  },
  'GET /sandbox/link/bookings': {
    summary: "Only in the sandbox: the pretend TravelLine's latest bookings",
    output: Type.Array(PretendBooking),
  },
  'POST /sandbox/link/book': {
    summary: 'Only in the sandbox: make a booking in the pretend TravelLine, or with `number` change one',
    input: Type.Object({ ...PretendWish.properties, number: Type.Optional(TheirId) }),
    output: PretendBooking,
  },
  'POST /sandbox/link/cancel': {
    summary: 'Only in the sandbox: cancel a booking in the pretend TravelLine',
    input: Type.Object({ number: TheirId }),
    output: PretendBooking,
  },
} satisfies Calls;

export const linkForms = { pretendBooking: PretendWish };
