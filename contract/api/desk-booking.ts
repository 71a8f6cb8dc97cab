import Type, { type Static } from 'typebox';
import { DESK_METHODS, LEDGER_METHODS, PAYERS } from '../ledger';
import { MAX_ROOMS_PER_BOOKING } from '../limits';
import {
  type Calls,
  Clearable,
  Day,
  Email,
  Formatted,
  Instant,
  Kopecks,
  Nullable,
  OneOf,
  PersonName,
  Phone,
  RowId,
  SignedKopecks,
  Slug,
} from '../schema';
import { Booking, BOOKING_STATUSES, BookingNumber, ByNumber, Outcome } from './bookings';
import { AuditLine, Door, Reason } from './desk-rows';

const ledgerFields = {
  id: RowId,
  at: Instant,
  staff: Nullable(Type.String()),
  amount: SignedKopecks,
  note: Type.String(),
};

const DeskBill = Type.Object({
  /** Zero once the stay has fallen through. */
  stay: Kopecks,
  penalty: Kopecks,
  charges: Type.Array(
    Type.Object({ ...ledgerFields, title: Type.String(), voided: Type.Boolean(), can_void: Type.Boolean() }),
  ),
  payments: Type.Array(
    Type.Object({
      ...ledgerFields,
      method: OneOf(LEDGER_METHODS),
      /** A refund that the provider has not confirmed yet. */
      on_its_way: Type.Boolean(),
    }),
  ),
  owed: SignedKopecks,
  paid: SignedKopecks,
  balance: SignedKopecks,
  /** One payer's debt is never set against another's overpayment, so both of these can be above zero. */
  due: Kopecks,
  refund_due: Kopecks,
  folios: Type.Array(Type.Object({ payer: OneOf(PAYERS), name: Nullable(Type.String()), balance: SignedKopecks })),
});
export type DeskBill = Static<typeof DeskBill>;

export const STAY_ACTIONS = ['check_in', 'move', 'extend', 'no_show', 'check_out', 'undo_check_out'] as const;
export type StayAction = (typeof STAY_ACTIONS)[number];

const Position = Type.Integer({ minimum: 0, maximum: 10_000 });

const DeskStay = Type.Object({
  id: RowId,
  position: Type.Integer(),
  status: OneOf(BOOKING_STATUSES),
  start: Day,
  finish: Day,
  door: Nullable(Type.String()),
  people: Type.Array(Type.Object({ name: Type.String(), surname: Type.String() })),
});

const DeskBooking = Type.Object({
  booking: Booking,
  source: OneOf(['portal', 'kiosk', 'desk', 'import']),
  external_number: Nullable(Type.String()),
  user_id: Nullable(RowId),
  doors: Type.Array(Type.Object({ position: Type.Integer(), door: Type.String() })),
  /** One for each of the booking's rooms. */
  stays: Type.Array(DeskStay),
  left_on: Nullable(Day),
  /** What the booking's status and today's date allow. */
  actions: Type.Array(OneOf(STAY_ACTIONS)),
  no_show_penalty: Kopecks,
  bill: DeskBill,
  notes: Type.Array(Type.Object({ id: RowId, at: Instant, staff: Nullable(Type.String()), text: Type.String() })),
  history: Type.Array(AuditLine),
});
export type DeskBooking = Static<typeof DeskBooking>;

const DoorOption = Type.Object({
  door: Type.String(),
  category: Slug,
  state: OneOf(['clean', 'dirty', 'occupied', 'out_of_service']),
});
export type DoorOption = Static<typeof DoorOption>;

/** `version` is the one that the member of staff was looking at. */
const seen = { number_booking: BookingNumber, version: RowId };

/** Without it, a command is for every room that it can apply to. */
const someRooms = { positions: Type.Optional(Type.Array(Position, { minItems: 1, maxItems: MAX_ROOMS_PER_BOOKING })) };
const payer = { payer: Type.Optional(OneOf(PAYERS, { description: 'Whose folio it is for' })) };

const Amount = Type.Integer({ minimum: 1, maximum: 1e10, description: 'Kopecks' });
const moneyFields = {
  amount: Amount,
  method: OneOf(DESK_METHODS),
  note: Type.Optional(Type.String({ maxLength: 500 })),
};
const chargeFields = { title: Formatted('not-blank', 120), amount: Amount, reason: Reason };
const contactFields = {
  name: PersonName,
  surname: PersonName,
  phone: Type.Optional(Phone),
  email: Type.Optional(Email),
};
const noteFields = { text: Formatted('not-blank', 2000) };

export const deskBookingCalls = {
  'GET /desk/booking': {
    summary: 'A booking with its doors, bill, notes and history',
    input: ByNumber,
    output: DeskBooking,
  },
  'GET /desk/booking/doors': {
    summary: "Every door of the hotel file, and whether it is free for the rest of a booking's nights",
    input: ByNumber,
    output: Type.Array(DoorOption),
  },
  'POST /desk/booking/check-in': {
    summary: 'Check in, with a door for each room',
    input: Type.Object({
      ...seen,
      ...someRooms,
      doors: Type.Array(Door, { minItems: 1, maxItems: MAX_ROOMS_PER_BOOKING }),
    }),
    output: DeskBooking,
  },
  'POST /desk/booking/move': {
    summary: 'Move the guests of one room to another door',
    input: Type.Object({ ...seen, position: Position, door: Door }),
    output: DeskBooking,
  },
  'POST /desk/booking/check-out': {
    summary: 'Check out. An unpaid bill is refused with `unpaid_bill` unless `allow_unpaid` is set',
    input: Type.Object({ ...seen, ...someRooms, allow_unpaid: Type.Optional(Type.Boolean()) }),
    output: DeskBooking,
  },
  'POST /desk/booking/undo-check-out': { summary: 'Undo a check-out', input: Type.Object(seen), output: DeskBooking },
  'GET /desk/booking/no-show': {
    summary: 'What marking a no-show now would do to the money',
    input: ByNumber,
    output: Outcome,
  },
  'POST /desk/booking/no-show': {
    summary: 'Mark a no-show. A `penalty` that is no longer the one that was shown is refused',
    input: Type.Object({ ...seen, penalty: Type.Optional(Kopecks) }),
    output: DeskBooking,
  },
  'POST /desk/booking/contact': {
    summary: "Correct the guest's name, phone or email on a booking. An empty phone or email is cleared",
    input: Type.Object({
      ...seen,
      name: Type.Optional(PersonName),
      surname: Type.Optional(PersonName),
      phone: Type.Optional(Clearable('phone', 32)),
      email: Type.Optional(Clearable('email')),
    }),
    output: DeskBooking,
  },
  'POST /desk/booking/note': {
    summary: 'Add a note that only staff see',
    input: Type.Object({ number_booking: BookingNumber, ...noteFields }),
    output: DeskBooking,
  },
  'POST /desk/bill/payment': {
    summary: 'Record money taken at the desk',
    input: Type.Object({ ...seen, ...moneyFields, ...payer }),
    output: DeskBooking,
  },
  'POST /desk/bill/refund': {
    summary: 'Record money returned at the desk',
    input: Type.Object({ ...seen, ...moneyFields, ...payer }),
    output: DeskBooking,
  },
  'POST /desk/bill/charge': {
    summary: 'Add a charge to the bill',
    input: Type.Object({ ...seen, ...chargeFields }),
    output: DeskBooking,
  },
  'POST /desk/bill/void': {
    summary: 'Void a charge',
    input: Type.Object({ ...seen, charge_id: RowId, reason: Reason }),
    output: DeskBooking,
  },
  'POST /desk/bill/waive': {
    summary: 'Waive the penalty, all of it unless `amount` is given',
    input: Type.Object({ ...seen, amount: Type.Optional(Amount), reason: Reason }),
    output: DeskBooking,
  },
} satisfies Calls;

export const deskBookingForms = {
  deskMoney: Type.Object(moneyFields),
  deskCharge: Type.Object(chargeFields),
  deskReason: Type.Object({ reason: Reason }),
  deskWaiver: Type.Object({ amount: Amount, reason: Reason }),
  deskContact: Type.Object(contactFields),
  deskNote: Type.Object(noteFields),
};
