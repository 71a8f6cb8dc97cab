import Type, { type Static } from 'typebox';
import { type Calls, Day, Done, Instant, Kopecks, Nullable, OneOf, RowId } from '../schema';
import { ByRoom } from './arrival';
import { BOOKING_STATUSES, ByNumber } from './bookings';
import { PdfFile } from './desk-documents';
import { REQUEST_REASONS, Signature, Traveller, TROUBLES } from '../traveller-schema';

/** The registration that a member of staff was looking at. */
const Seen = Type.Object({ id: RowId, revision: RowId });
export type SeenRegistration = Static<typeof Seen>;

/** Why a document check deserves a second look, beyond a missing proof. */
const DOUBTS = ['other_surname', 'fewer_people', 'two_visits'] as const;
export type Doubt = (typeof DOUBTS)[number];

const roomFields = {
  position: Type.Integer(),
  category_name: Type.String(),
  door: Nullable(Type.String()),
  start: Day,
  finish: Day,
  /** How many guests the room was sold for. */
  booked: Type.Integer(),
};
/** `guest` is whoever booked. */
const bookingFields = { number_booking: Type.String(), guest: Type.String() };

const DeskRequest = Type.Object({
  id: RowId,
  reason: OneOf(REQUEST_REASONS),
  ...bookingFields,
  ...roomFields,
  /** Whether the guest has proved that the booking is theirs. If not, confirming gives the room to whoever asked. */
  has_proof: Type.Boolean(),
  /** The room has checked out, and left a deposit, an overpayment, an order, an overstay or a key to see to. */
  has_left: Type.Boolean(),
  /** Null for photos that were sent ahead. */
  waiting_since: Nullable(Instant),
  created_at: Instant,
  kiosk: Nullable(Type.String()),
  registration: Nullable(Seen),
  registered: Type.Integer(),
  /** The registration was typed in the asker's own visit, and is not yet the room's. */
  is_draft: Type.Boolean(),
  photos: Type.Array(RowId),
  troubles: Type.Array(OneOf(TROUBLES)),
  doubts: Type.Array(OneOf(DOUBTS)),
  due: Kopecks,
});
export type DeskRequest = Static<typeof DeskRequest>;

const ArrivalProgress = Type.Object({
  ...bookingFields,
  /** Of its rooms that are due: `confirmed` and `signed` mean all of them. */
  registration: OneOf(['none', 'partly', 'signed', 'confirmed']),
  lobby: Nullable(Type.Object({ since: Instant, waits_for: OneOf(['reception', 'room', 'payment']) })),
});
export type ArrivalProgress = Static<typeof ArrivalProgress>;

const RegistrationState = Type.Object({
  ...Seen.properties,
  registered: Type.Integer(),
  created_at: Instant,
  signed_at: Nullable(Instant),
  is_on_paper: Type.Boolean(),
  confirmed_at: Nullable(Instant),
  confirmed_by: Nullable(Type.String()),
  troubles: Type.Array(OneOf(TROUBLES)),
});
export type RegistrationState = Static<typeof RegistrationState>;

const RegisteredRoom = Type.Object({
  ...roomFields,
  status: OneOf(BOOKING_STATUSES),
  can_edit: Type.Boolean(),
  registration: Nullable(RegistrationState),
  /** Typed at a kiosk by someone who gave no proof that the booking is theirs. */
  drafts: Type.Array(RegistrationState),
});
export type RegisteredRoom = Static<typeof RegisteredRoom>;

const BookingRegistration = Type.Object({
  ...bookingFields,
  is_erased: Type.Boolean(),
  rooms: Type.Array(RegisteredRoom),
});
export type BookingRegistration = Static<typeof BookingRegistration>;

const Documents = Type.Object({
  ...Seen.properties,
  people: Type.Array(Type.Object({ id: RowId, place: Type.Integer(), details: Traveller })),
  signature: Nullable(Signature),
});
export type Documents = Static<typeof Documents>;

const REPORTS = ['arrival', 'departure'] as const;
export type ReportKind = (typeof REPORTS)[number];

const Deadline = Type.Object({
  /** `ahead` is a departure that has not happened. */
  state: OneOf(['ahead', 'due', 'overdue', 'reported']),
  by: Instant,
  reported_at: Nullable(Instant),
});
export type Deadline = Static<typeof Deadline>;

const RegisterLine = Type.Object({
  id: RowId,
  name: Type.String(),
  citizenship: Type.String(),
  is_confirmed: Type.Boolean(),
  number_booking: Type.String(),
  door: Nullable(Type.String()),
  /** The days of the real arrival and departure, as far as they are known. */
  start: Day,
  finish: Day,
  arrival: Deadline,
  departure: Deadline,
});
export type RegisterLine = Static<typeof RegisterLine>;

export const MAX_REGISTER_LINES = 300;

const Register = Type.Object({
  /** The most urgent first. */
  lines: Type.Array(RegisterLine),
  /** `total` and the count after it include the lines that were too many to list. */
  total: Type.Integer(),
  overdue: Type.Integer(),
  /** Rooms in the house with nobody registered. */
  unregistered: Type.Array(Type.Object({ ...bookingFields, door: Nullable(Type.String()), start: Day })),
});
export type Register = Static<typeof Register>;

const RegisterChoice = Type.Object({ from: Type.Optional(Day), to: Type.Optional(Day) });
export type RegisterChoice = Static<typeof RegisterChoice>;

const ById = Type.Object({ id: RowId });
const OnRegistration = Type.Object({ ...ByRoom.properties, registration: Seen });

export const registerCalls = {
  'GET /desk/requests': {
    summary: 'What guests who check in or out alone need from reception. Those in the lobby come first',
    output: Type.Array(DeskRequest),
  },
  'GET /desk/requests/photo': {
    summary: "One of an open request's photos. The view is audited",
    input: Type.Object({ id: RowId, photo: RowId }),
    output: Type.Object({ jpeg: Type.String({ description: 'Base64' }) }),
  },
  'POST /desk/requests/confirm': {
    summary: 'Confirm the documents that were shown, and whoever asked. A request for anything else is closed',
    input: Type.Object({ id: RowId, registration: Nullable(Seen) }),
    output: Done,
  },
  'POST /desk/requests/decline': { summary: 'Send whoever asked to reception', input: ById, output: Done },
  'GET /desk/arrivals': {
    summary: 'The bookings that are due and have begun their check-in',
    output: Type.Array(ArrivalProgress),
  },
  'GET /desk/registration': {
    summary: "How far the registration of each of a booking's rooms has got, with no documents",
    input: ByNumber,
    output: BookingRegistration,
  },
  'GET /desk/registration/documents': {
    summary: "A registration's people and signature. The view is audited",
    input: ById,
    output: Documents,
  },
  'GET /desk/registration/card': {
    summary: "One person's registration card as a PDF. It is audited",
    input: ById,
    output: PdfFile,
  },
  'POST /desk/registration/person': {
    summary: 'Correct the person at `place`, or with no `place` add one. With no `person`, the place is emptied',
    input: Type.Object({
      ...ByRoom.properties,
      registration: Nullable(Seen),
      place: Type.Optional(Type.Integer({ minimum: 0, maximum: 10_000 })),
      person: Type.Optional(Traveller),
    }),
    output: Done,
  },
  'POST /desk/registration/sign': { summary: 'The guests have signed on paper', input: OnRegistration, output: Done },
  'POST /desk/registration/confirm': { summary: 'Staff have seen the documents', input: OnRegistration, output: Done },
  'POST /desk/registration/adopt': {
    summary: "Make a kiosk's draft the room's registration, in place of any that is not confirmed",
    input: Type.Object({ ...ByRoom.properties, registration: Nullable(Seen), draft: Seen }),
    output: Done,
  },
  'GET /desk/register': {
    summary: 'Who stayed between two days, with their reporting deadlines. With no days, who is still to be reported',
    input: RegisterChoice,
    output: Register,
  },
  'GET /desk/register/xlsx': {
    summary: 'The same guests with their documents, for the migration report. It is audited',
    input: RegisterChoice,
    output: PdfFile,
  },
  'POST /desk/register/mark': {
    summary: 'Note that the hotel has reported some arrivals or departures, or take that back',
    input: Type.Object({
      marks: Type.Array(Type.Object({ id: RowId, kind: OneOf(REPORTS) }), {
        minItems: 1,
        maxItems: 2 * MAX_REGISTER_LINES,
      }),
      is_reported: Type.Boolean(),
    }),
    output: Done,
  },
} satisfies Calls;

export const registerForms = { registerPeriod: Type.Object({ from: Day, to: Day }) };
