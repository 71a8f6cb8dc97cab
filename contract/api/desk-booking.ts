import Type, { type Static } from 'typebox';
import { LEDGER_METHODS, PAYERS } from '../ledger';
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
  TimeOfDay,
} from '../schema';
import { ORIGINS } from '../sources';
import { TAX_EXEMPTIONS } from '../tax-exemptions';
import { Booking, BOOKING_STATUSES, BookingNumber, ByNumber } from './bookings';
import { AuditLine, seenBooking } from './desk-rows';

const ledgerFields = {
  id: RowId,
  at: Instant,
  staff: Nullable(Type.String()),
  amount: SignedKopecks,
  note: Type.String(),
};

/** The room that it is for; null if it is the whole booking's. */
const ofRoom = { position: Nullable(Type.Integer()) };

/** What can go to another payer: one charge, or one room's nights, beds or meals. */
const BillLine = Type.Object({
  title: Type.String(),
  ...ofRoom,
  payer: OneOf(PAYERS),
  /** Each after its discount. */
  entries: Type.Array(Type.Object({ id: RowId, night: Nullable(Day), amount: SignedKopecks })),
});
export type MovableLine = Static<typeof BillLine>;

const DeskBill = Type.Object({
  /** Zero once the stay has fallen through. */
  stay: Kopecks,
  penalty: Kopecks,
  /** They add up to `penalty`. A waived sum is taken off the newest penalty first. */
  penalties: Type.Array(Type.Object({ id: RowId, title: Type.String(), payer: OneOf(PAYERS), amount: Kopecks })),
  charges: Type.Array(
    Type.Object({
      ...ledgerFields,
      ...ofRoom,
      payer: OneOf(PAYERS),
      quantity: Type.Integer(),
      title: Type.String(),
      voided: Type.Boolean(),
      can_void: Type.Boolean(),
    }),
  ),
  payments: Type.Array(
    Type.Object({
      ...ledgerFields,
      method: OneOf(LEDGER_METHODS),
      /** A refund that the provider has not confirmed yet. */
      on_its_way: Type.Boolean(),
      can_void: Type.Boolean(),
      from_deposit: Type.Boolean(),
      /** What it did to each payer's debt. */
      shares: Type.Array(Type.Object({ payer: OneOf(PAYERS), amount: SignedKopecks })),
    }),
  ),
  /** Taken, or with a negative sum handed back or applied. They add up to what is held. */
  deposits: Type.Array(
    Type.Object({ ...ledgerFields, ...ofRoom, method: OneOf(LEDGER_METHODS), applied: Type.Boolean() }),
  ),
  lines: Type.Array(BillLine),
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

export const ROOM_ACTIONS = [...STAY_ACTIONS, 'assign', 'undo_check_in', 'undo_move'] as const;
export type RoomAction = (typeof ROOM_ACTIONS)[number];

/** Nights behind one door. `finish` is the morning after the last. */
export const DoorRun = Type.Object({ door: Type.String(), start: Day, finish: Day });

const DeskStay = Type.Object({
  id: RowId,
  position: Type.Integer(),
  status: OneOf(BOOKING_STATUSES),
  start: Day,
  finish: Day,
  check_in: TimeOfDay,
  check_out: TimeOfDay,
  /** Whether the stay's times are an early check-in and a late check-out. */
  is_early: Type.Boolean(),
  is_late: Type.Boolean(),
  left_on: Nullable(Day),
  door: Nullable(Type.String()),
  /** More than one means a move, made or planned. */
  doors: Type.Array(DoorRun),
  people: Type.Array(Type.Object({ name: Type.String(), surname: Type.String() })),
  tax_exemption: Nullable(OneOf(TAX_EXEMPTIONS)),
  actions: Type.Array(OneOf(ROOM_ACTIONS)),
});
export type DeskStay = Static<typeof DeskStay>;

export const DeskBooking = Type.Object({
  booking: Booking,
  source: OneOf(['portal', 'kiosk', 'desk', 'import']),
  via: Nullable(OneOf(ORIGINS)),
  site_name: Nullable(Type.String()),
  external_number: Nullable(Type.String()),
  user_id: Nullable(RowId),
  doors: Type.Array(Type.Object({ position: Type.Integer(), door: Type.String() })),
  /** One for each of the booking's rooms. */
  stays: Type.Array(DeskStay),
  left_on: Nullable(Day),
  /** What the booking's status and today's date allow. */
  actions: Type.Array(OneOf(STAY_ACTIONS)),
  can_undo_no_show: Type.Boolean(),
  no_show_penalty: Kopecks,
  bill: DeskBill,
  notes: Type.Array(Type.Object({ id: RowId, at: Instant, staff: Nullable(Type.String()), text: Type.String() })),
  history: Type.Array(AuditLine),
});
export type DeskBooking = Static<typeof DeskBooking>;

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
  'POST /desk/booking/contact': {
    summary: "Correct the guest's name, phone or email on a booking. An empty phone or email is cleared",
    input: Type.Object({
      ...seenBooking,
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
} satisfies Calls;

export const deskBookingForms = {
  deskContact: Type.Object(contactFields),
  deskNote: Type.Object(noteFields),
};
