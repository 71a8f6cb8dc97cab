import Type, { type Static } from 'typebox';
import { type Calls, Day, Done, Email, Kopecks, Nullable, OneOf, SignedKopecks, TimeOfDay, Token } from '../schema';
import { ByRoom, Handoff } from './arrival';
import { BOOKING_STATUSES, ByNumber } from './bookings';
import { Questionnaire } from './content';
import { PdfFile } from './desk-documents';

/** What a check-out leaves for reception. */
const LOOSE_ENDS = ['deposit', 'refund', 'orders', 'overstay', 'key', 'key_box'] as const;
export type LooseEnd = (typeof LOOSE_ENDS)[number];

/** A member of a group gets their own room's bill, and anyone else the booking's. */
const BillScope = OneOf(['booking', 'room']);

const OwnBill = Type.Object({
  number_booking: Type.String(),
  scope: BillScope,
  start: Day,
  finish: Day,
  sections: Type.Array(
    Type.Object({
      heading: Nullable(Type.String()),
      rows: Type.Array(Type.Object({ title: Type.String(), quantity: Type.Integer(), amount: SignedKopecks })),
    }),
  ),
  total: SignedKopecks,
  /** Null for one room of several whose money cannot be told apart. */
  standing: Nullable(
    Type.Object({
      penalty: SignedKopecks,
      paid: SignedKopecks,
      refunded: Kopecks,
      refunding: Kopecks,
      refund_due: Kopecks,
      site_refund_due: Type.Optional(Kopecks),
      due: Kopecks,
    }),
  ),
  deposit: Kopecks,
  /** The other payers of the booking, whose lines are not on this bill. */
  other_payers: Type.Array(OneOf(['company', 'site'])),
  /** Where it can be mailed. The stored address itself is never shown. */
  mail_to: Type.Array(OneOf(['stored', 'typed'])),
});
export type OwnBill = Static<typeof OwnBill>;

const Departure = Type.Object({
  status: OneOf(BOOKING_STATUSES),
  finish: Day,
  check_out: TimeOfDay,
  /** What must be paid before this room can leave. */
  due: Kopecks,
  /** `due` is for the booking's other rooms too. */
  is_due_shared: Type.Boolean(),
  can_pay: Type.Boolean(),
  /** Set if a linked system manages the booking. Then only reception can extend it. */
  managed_elsewhere: Type.Optional(Type.Literal(true)),
  /** Null until the caller may see the bill and check out. */
  opened: Nullable(
    Type.Object({
      door: Nullable(Type.String()),
      bill: OwnBill,
      /** The nights that leaving today gives up, and what they cost the guest. They stay on the bill. */
      unused: Type.Object({ nights: Type.Integer(), amount: SignedKopecks }),
      /** A late check-out that the guest is charged for, and gives up by leaving now. It stays on the bill. */
      unused_late: Type.Optional(Type.Object({ time: TimeOfDay, amount: Kopecks })),
      loose_ends: Type.Array(Type.Object({ kind: OneOf(LOOSE_ENDS), amount: Nullable(Kopecks) })),
      points: Type.Integer({ description: 'Earned by the stay, once it is over' }),
      can_rate: Type.Boolean(),
    }),
  ),
});
export type Departure = Static<typeof Departure>;

/** With no position, the first room that the caller may see. */
const ByBill = Type.Object({ ...ByNumber.properties, position: Type.Optional(ByRoom.properties.position) });

const StayOffers = Type.Object({
  late: Type.Array(Type.Object({ time: TimeOfDay, price: Kopecks })),
  nights: Type.Array(Type.Object({ finish: Day, price: Kopecks })),
  /** A late check-out was bought for the present departure, and more nights take it off the bill. */
  has_late: Type.Boolean(),
});
export type StayOffers = Static<typeof StayOffers>;

export const departureCalls = {
  'POST /departure/view': { summary: 'How a room stands with its check-out', input: ByRoom, output: Departure },
  'POST /departure/leave': {
    summary: 'Check a room out, giving up the `unused_nights` that the guest was told of. A repeat changes nothing',
    input: Type.Object({ ...ByRoom.properties, unused_nights: Type.Integer({ minimum: 0, maximum: 10_000 }) }),
    output: Departure,
  },
  'POST /departure/offers': {
    summary: 'The late check-outs and the further nights that a guest can have behind the same door',
    input: ByRoom,
    output: StayOffers,
  },
  'POST /departure/extend': {
    summary: "Buy a late check-out until `time`, or the nights until `finish`, at the offer's `price`",
    input: Type.Object({
      ...ByRoom.properties,
      time: Type.Optional(TimeOfDay),
      finish: Type.Optional(Day),
      price: Kopecks,
    }),
    output: Departure,
  },
  'POST /departure/rate': {
    summary: 'Rate a stay, in its own name. Only the first rating counts',
    input: Type.Object({ ...ByRoom.properties, ...Questionnaire.properties }),
    output: Done,
  },
  'POST /departure/bill': {
    summary: "The guest's own bill, during a stay or after it",
    input: ByBill,
    output: OwnBill,
  },
  'POST /departure/bill/pdf': { summary: 'That bill as a PDF. Never at a kiosk', input: ByBill, output: PdfFile },
  'POST /departure/bill/mail': {
    summary: "Mail that bill as a PDF, to `email` or else to the stay's own address",
    input: Type.Object({ ...ByBill.properties, email: Type.Optional(Email) }),
    output: Done,
  },
  'POST /departure/bill/handoff': {
    summary: 'The token of a QR code that gives that bill to a phone',
    input: ByBill,
    output: Handoff,
  },
  'POST /departure/bill/take': {
    summary: 'Use such a token up. It gives the bill and its PDF, and opens nothing else',
    input: Type.Object({ scope: BillScope, token: Token }),
    output: Type.Object({ bill: OwnBill, pdf: PdfFile }),
  },
} satisfies Calls;

export const departureForms = {};
