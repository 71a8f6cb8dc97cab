import Type, { type Static } from 'typebox';
import { MAX_ADULTS_PER_ROOM, MAX_CHILDREN_PER_ROOM } from '../limits';
import { type Calls, Day, Kopecks, Nullable, OneOf, PersonName, Slug, TimeOfDay } from '../schema';
import { TAX_EXEMPTIONS } from '../tax-exemptions';
import { ByNumber, ChangeQuote, Outcome } from './bookings';
import { DeskBooking, DoorRun } from './desk-booking';
import { Door, Position, Positions, seenBooking } from './desk-rows';
import { Deal } from './desk-sale';
import { roomsForStaff } from './itinerary';

/** Without it, a command is for every room that it can apply to. */
const someRooms = { positions: Type.Optional(Positions) };
const oneRoom = { ...seenBooking, position: Position };

const DoorOption = Type.Object({
  door: Type.String(),
  category: Slug,
  state: OneOf(['clean', 'dirty', 'occupied', 'out_of_service']),
  /** With `position`: the door is free only until this day, and since none is free throughout, a move would be planned. */
  move_on: Type.Optional(Day),
});
export type DoorOption = Static<typeof DoorOption>;

const ProposedDoor = Type.Object({
  position: Type.Integer(),
  doors: Type.Array(DoorRun),
  dirty: Type.Boolean(),
  occupied: Type.Boolean(),
});
export type ProposedDoor = Static<typeof ProposedDoor>;

const TimeWish = Type.Object({ time: TimeOfDay, price: Type.Optional(Kopecks) });

const RoomRevision = Type.Object({
  position: Position,
  start: Type.Optional(Day),
  finish: Type.Optional(Day),
  category: Type.Optional(Slug),
  door: Type.Optional(Nullable(Door)),
  early: Type.Optional(TimeWish),
  late: Type.Optional(TimeWish),
});
export type RoomRevision = Static<typeof RoomRevision>;

const revisionFields = {
  rooms: Type.Optional(Type.Array(RoomRevision, roomsForStaff)),
  deal: Type.Optional(Deal),
  waive_penalty: Type.Optional(Type.Boolean()),
};

const Person = Type.Object({ surname: PersonName, name: PersonName });
const mostPeople = { maxItems: MAX_ADULTS_PER_ROOM + MAX_CHILDREN_PER_ROOM };

export const deskStayCalls = {
  'GET /desk/booking/doors': {
    summary:
      "Every door of the hotel file, and whether it is free for the rest of a booking's nights, or of one room's",
    input: Type.Object({
      ...ByNumber.properties,
      position: Type.Optional(Position),
      ahead: Type.Optional(
        Type.Boolean({ description: 'The door is only being promised, so it need not be empty yet' }),
      ),
    }),
    output: Type.Array(DoorOption),
  },
  'GET /desk/booking/proposed-doors': {
    summary: 'For each room that can check in, its assigned doors, or else the best that are empty now',
    input: ByNumber,
    output: Type.Array(ProposedDoor),
  },
  'POST /desk/booking/assign': {
    summary:
      'Assign a door ahead, or take it away with null. `from` and `to` name some of the nights, and so plan a move',
    input: Type.Object({ ...oneRoom, door: Nullable(Door), from: Type.Optional(Day), to: Type.Optional(Day) }),
    output: DeskBooking,
  },
  'POST /desk/rooms/assign-arrivals': {
    summary: "Assign doors to all of a day's arrivals that have none",
    input: Type.Object({ day: Day }),
    output: Type.Object({
      assigned: Type.Integer(),
      /** The bookings in which a stay has a move planned, and those in which one could get no door. */
      split: Type.Array(Type.String()),
      unplaced: Type.Array(Type.String()),
    }),
  },
  'POST /desk/booking/check-in': {
    summary: 'Check in, with a door for each room',
    input: Type.Object({ ...seenBooking, ...someRooms, doors: Type.Array(Door, roomsForStaff) }),
    output: DeskBooking,
  },
  'POST /desk/booking/undo-check-in': {
    summary: 'Undo a check-in',
    input: Type.Object({ ...seenBooking, ...someRooms }),
    output: DeskBooking,
  },
  'POST /desk/booking/move': {
    summary: 'Move the guests of one room to another door',
    input: Type.Object({ ...oneRoom, door: Door }),
    output: DeskBooking,
  },
  'POST /desk/booking/undo-move': {
    summary: "Undo a room's latest move",
    input: Type.Object(oneRoom),
    output: DeskBooking,
  },
  'POST /desk/booking/check-out': {
    summary: 'Check out. An unpaid bill is refused with `unpaid_bill` unless `allow_unpaid` is set',
    input: Type.Object({ ...seenBooking, ...someRooms, allow_unpaid: Type.Optional(Type.Boolean()) }),
    output: DeskBooking,
  },
  'POST /desk/booking/undo-check-out': {
    summary: "Undo the latest check-out, or some rooms'",
    input: Type.Object({ ...seenBooking, ...someRooms }),
    output: DeskBooking,
  },
  'GET /desk/booking/no-show': {
    summary: "What marking a no-show now, or one room's, would do to the money",
    input: Type.Object({ ...ByNumber.properties, position: Type.Optional(Position) }),
    output: Outcome,
  },
  'POST /desk/booking/no-show': {
    summary: 'Mark a no-show. A `penalty` that is no longer the one that was shown is refused',
    input: Type.Object({ ...seenBooking, ...someRooms, penalty: Type.Optional(Kopecks) }),
    output: DeskBooking,
  },
  'GET /desk/booking/undo-no-show': {
    summary: 'What undoing the no-show would do to the money',
    input: ByNumber,
    output: Outcome,
  },
  'POST /desk/booking/undo-no-show': {
    summary: 'Undo the latest no-show, if its rooms are still free',
    input: Type.Object(seenBooking),
    output: DeskBooking,
  },
  'POST /desk/booking/revise-quote': {
    summary: 'What `revise` would cost. It changes nothing',
    input: Type.Object({ ...ByNumber.properties, ...revisionFields }),
    output: Type.Object({
      ...ChangeQuote.properties,
      /** Doors that were assigned ahead, and are not free on the new dates. */
      doors_lost: Type.Array(Type.String()),
      /** The nights that an early check-in or a late check-out of these rooms takes off sale. */
      nights_taken: Type.Array(Day),
      /** Early check-ins and late check-outs that go because their day changes. */
      times_lost: Type.Array(Type.Object({ edge: OneOf(['early', 'late']), time: TimeOfDay })),
    }),
  },
  'POST /desk/booking/revise': {
    summary: 'Change the dates, category, door or times of single rooms, or agree a price',
    input: Type.Object({
      ...seenBooking,
      ...revisionFields,
      total: Type.Optional(Kopecks),
      penalty: Type.Optional(Kopecks),
    }),
    output: DeskBooking,
  },
  'POST /desk/booking/people': {
    summary: 'Say who sleeps in a room, and whether it is exempt from tourist tax',
    input: Type.Object({
      ...oneRoom,
      people: Type.Array(Person, mostPeople),
      tax_exemption: Type.Optional(Nullable(OneOf(TAX_EXEMPTIONS))),
    }),
    output: DeskBooking,
  },
} satisfies Calls;

export const deskStayForms = {
  deskPeople: Type.Object({
    /** A row that is left empty is a hole in the list. */
    people: Type.Optional(Type.Unsafe<(Partial<Static<typeof Person>> | undefined)[]>({ type: 'array' })),
    tax_exemption: Type.Optional(OneOf(TAX_EXEMPTIONS)),
  }),
  deskTimes: Type.Object({
    check_in: TimeOfDay,
    check_out: TimeOfDay,
    early_price: Type.Optional(Kopecks),
    late_price: Type.Optional(Kopecks),
  }),
};
