import Type, { type Static } from 'typebox';
import {
  type Calls,
  Day,
  Done,
  Email,
  Formatted,
  Instant,
  Kopecks,
  Nullable,
  OneOf,
  Phone,
  RowId,
  TimeOfDay,
  Token,
} from '../schema';
import { PROOF_DIGITS } from '../travellers';
import { BOOKING_STATUSES, BookingNumber, ByNumber, Outcome } from './bookings';
import { DOCUMENT_KINDS, REQUEST_REASONS, Signature, Traveller, Trip, TROUBLES } from '../traveller-schema';

/**
 * How much a guest has shown that a booking is theirs. `found`: facts that anyone could overhear, such as the surname.
 * `door`: the door number too. `proven`: see "Proof" in the manual.
 */
export const STAY_ACCESS = ['found', 'door', 'proven'] as const;
export type StayAccess = (typeof STAY_ACCESS)[number];

/** What a room's guests do next. */
export const ARRIVAL_STEPS = [
  'people',
  'ahead',
  'early',
  'pay',
  'proof',
  'room',
  'waiting',
  'document',
  'reception',
  'key_at_desk',
  'key',
  'over',
] as const;
export type ArrivalStep = (typeof ARRIVAL_STEPS)[number];

export const MAX_PHOTO_BYTES = 1_500_000;

const Position = Type.Integer({ minimum: 0, maximum: 10_000 });
export const ByRoom = Type.Object({ ...ByNumber.properties, position: Position });
export type ByRoom = Static<typeof ByRoom>;

const Place = Type.Integer({ minimum: 0, maximum: 50 });
const Named = Type.Object({
  surname: Type.String(),
  name: Type.String(),
  citizenship: Type.String(),
  document: OneOf(DOCUMENT_KINDS),
});
export const Handoff = Type.Object({ token: Type.String(), expires_at: Instant });

const ArrivalRoom = Type.Object({
  position: Type.Integer(),
  status: OneOf(BOOKING_STATUSES),
  category_name: Type.String(),
  photo: Nullable(Type.String()),
  start: Day,
  finish: Day,
  check_in: TimeOfDay,
  check_out: TimeOfDay,
  access: OneOf(STAY_ACCESS),
  step: OneOf(ARRIVAL_STEPS),
  /** One for each guest who was booked or is registered. `age` is a child's. A document's details never come back. */
  places: Type.Array(Type.Object({ age: Nullable(Type.Integer()), person: Nullable(Named) })),
  /** Those who were registered on this account's earlier stays. */
  known: Type.Array(Type.Object({ id: RowId, ...Named.properties, is_minor: Type.Boolean() })),
  can_edit: Type.Boolean(),
  is_confirmed: Type.Boolean(),
  troubles: Type.Array(OneOf(TROUBLES)),
  /** This guest's latest request to reception, while it waits or if it was declined. */
  request: Nullable(
    Type.Object({
      id: RowId,
      reason: OneOf(REQUEST_REASONS),
      is_declined: Type.Boolean(),
      has_photo: Type.Boolean(),
      since: Nullable(Instant),
    }),
  ),
  /** How else the guest can prove that the booking is theirs, besides the letter's link and asking reception. */
  proofs: Type.Array(OneOf(['digits', 'call'])),
  /** The room is ready before check-in time, at this price. `total` adds what the guest owes already. */
  early: Nullable(Type.Object({ time: TimeOfDay, price: Kopecks, total: Kopecks, outcome: Outcome })),
  /** Set if an early check-in cannot be bought here, because a linked system decides the price. Reception arranges one. */
  early_at_desk: Type.Optional(Type.Literal(true)),
  /** How the guest will hear that the room is ready. */
  told_by: Type.Array(OneOf(['sms', 'mail'])),
  can_join: Type.Boolean(),
  is_demo: Type.Boolean(),
  door: Nullable(
    Type.Object({
      door: Type.String(),
      directions: Type.String(),
      wifi: Nullable(Type.Object({ network: Type.String(), password: Type.String() })),
      /** `ordinary`: reception hands it over. `due`: a code comes with the check-in. */
      key: OneOf(['ordinary', 'due', 'pending', 'ready', 'failed']),
    }),
  ),
});
export type ArrivalRoom = Static<typeof ArrivalRoom>;

const Arrival = Type.Object({
  number_booking: Type.String(),
  /** The name of whoever booked. Empty until the caller has proved that the booking is theirs. */
  guest: Type.Object({ surname: Type.String(), name: Type.String() }),
  /** What the guest, and not a company or a travel site, has still to pay. */
  due: Kopecks,
  rooms: Type.Array(ArrivalRoom),
});
export type Arrival = Static<typeof Arrival>;

const Surname = Formatted('not-blank', 80);
const Door = Formatted('not-blank', 20);
const Digits = Type.String({ pattern: `^\\d{${PROOF_DIGITS}}$` });
const contactFields = { phone: Type.Optional(Phone), email: Type.Optional(Email) };
const agreed = { rules: Type.Literal(true), consent: Type.Literal(true) };

export const arrivalCalls = {
  'POST /arrival/find': {
    summary:
      "At a kiosk: open a stay that is due, by the surname with a number, or with the departure of one of today's arrivals",
    input: Type.Object({
      number: Type.Optional(BookingNumber),
      finish: Type.Optional(Day),
      surname: Surname,
      door: Type.Optional(Type.Unsafe<string | number>({ type: ['string', 'integer'], maxLength: 20 })),
      with_view: Type.Optional(Type.Boolean({ description: 'Also answer with what /arrival/view would' })),
    }),
    output: Type.Object({ number_booking: Type.String(), view: Type.Optional(Arrival) }),
  },
  'POST /arrival/view': {
    summary: "How far each of a booking's rooms has got with its check-in",
    input: ByNumber,
    output: Arrival,
  },
  'POST /arrival/person': {
    summary: 'Register one person: `person`, or a `known` one with any `trip`. With neither, the place is emptied',
    input: Type.Object({
      ...ByRoom.properties,
      place: Place,
      person: Type.Optional(Traveller),
      known: Type.Optional(RowId),
      trip: Type.Optional(Trip),
    }),
    output: Arrival,
  },
  'POST /arrival/sign': {
    summary: 'Accept the house rules, consent to registration, and sign',
    input: Type.Object({ ...ByRoom.properties, ...agreed, signature: Signature }),
    output: Arrival,
  },
  'POST /arrival/digits': {
    summary: 'Prove who the guest is by the last digits of a document that staff have confirmed',
    input: Type.Object({ ...ByRoom.properties, digits: Digits }),
    output: Arrival,
  },
  'POST /arrival/ask': {
    summary: 'Ask reception to check the document, or to help',
    input: Type.Object({ ...ByRoom.properties, reason: OneOf(['document', 'scan', 'payment', 'no_door']) }),
    output: Arrival,
  },
  'POST /arrival/photo': {
    summary: "Send a document's photo for a room, or for the `request` that a QR code has opened",
    input: Type.Object({
      room: Type.Optional(ByRoom),
      request: Type.Optional(RowId),
      jpeg: Type.String({ description: 'Base64' }),
    }),
    output: Done,
  },
  'POST /arrival/early': {
    summary: 'Buy the early check-in that was offered',
    input: Type.Object({ ...ByRoom.properties, time: TimeOfDay, total: Kopecks }),
    output: Arrival,
  },
  'POST /arrival/room': {
    summary: 'The guest is at the hotel. They get a door, and are checked in as soon as nothing stands in the way',
    input: ByRoom,
    output: Arrival,
  },
  'POST /arrival/contact': {
    summary: 'Say where news of the room, and its code, are to go',
    input: Type.Object({ ...ByRoom.properties, ...contactFields }),
    output: Arrival,
  },
  'POST /arrival/code': { summary: "A room's door code", input: ByRoom, output: Type.Object({ code: Type.String() }) },
  'POST /arrival/handoff': {
    summary: 'The token of a QR code that continues on a phone. Without a proof, the phone can only send a photo',
    input: ByRoom,
    output: Handoff,
  },
  'POST /arrival/open': {
    summary: 'Let this visitor continue what a QR code has handed over',
    input: Type.Object({ by: OneOf(['stay', 'photo']), token: Token }),
    output: Type.Object({ number_booking: Nullable(Type.String()), request: Nullable(RowId) }),
  },
  'POST /arrival/join': { summary: "Join a stay to the caller's account", input: ByRoom, output: Arrival },
  'POST /sandbox/arrival': {
    summary: "Only with --sandbox: the demo's made-up arrival of today. Once one has been tried, another is made",
    output: Nullable(Type.Object({ number_booking: Type.String(), surname: Type.String() })),
  },
  'POST /sandbox/arrival/confirm': {
    summary: "Only with --sandbox: confirm the document of the demo's arrival, as reception would",
    input: Type.Object({ request: RowId }),
    output: Done,
  },
} satisfies Calls;

export const arrivalForms = {
  findByNumber: Type.Object({ surname: Surname, number: Formatted('not-blank', 32) }),
  findByDeparture: Type.Object({ surname: Surname, finish: Day }),
  findByDoor: Type.Object({ surname: Surname, number: Formatted('not-blank', 32), door: Door }),
  traveller: Type.Object({ person: Traveller }),
  trip: Type.Object({ trip: Trip }),
  agreement: Type.Object(agreed),
  documentDigits: Type.Object({ digits: Digits }),
  arrivalContact: Type.Object(contactFields),
};
