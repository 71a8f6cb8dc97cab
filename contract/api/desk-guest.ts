import Type, { type Static } from 'typebox';
import { LEVELS, POINTS_REASONS } from '../loyalty';
import { Day, Email, Instant, Nullable, OneOf, PersonName, Phone, RowId, type Calls } from '../schema';
import { AuditLine, BookingRow, Reason } from './desk-rows';

const DeskGuest = Type.Object({
  user_id: RowId,
  /** Differs whenever the details or the points do. */
  version: Type.String(),
  name: Type.String(),
  surname: Type.String(),
  fathername: Type.String(),
  phone: Type.String(),
  email: Type.String(),
  birthday: Nullable(Day),
  since: Instant,
  level: OneOf(LEVELS),
  nights: Type.Integer(),
  points: Type.Integer(),
  ledger: Type.Array(
    Type.Object({
      id: RowId,
      at: Instant,
      amount: Type.Integer(),
      reason: OneOf(POINTS_REASONS),
      note: Type.String(),
      staff: Nullable(Type.String()),
      number_booking: Nullable(Type.String()),
    }),
  ),
  bookings: Type.Array(BookingRow),
  /** The numbers of the bookings that are still ahead and in the guest's own name. */
  coming_bookings: Type.Array(Type.String()),
  history: Type.Array(AuditLine),
});
export type DeskGuest = Static<typeof DeskGuest>;

const seen = { user_id: RowId, version: Type.String({ maxLength: 100 }) };
const detailFields = {
  surname: PersonName,
  name: PersonName,
  fathername: Type.Optional(PersonName),
  email: Type.Optional(Email),
  birthday: Type.Optional(Day),
};
const followers = {
  correct_bookings: Type.Optional(Type.Boolean({ description: 'The coming bookings take the correction too' })),
};
const pointsFields = { amount: Type.Integer({ minimum: -1e6, maximum: 1e6 }), reason: Reason };
const phoneFields = { phone: Phone, reason: Reason };

export const deskGuestCalls = {
  'GET /desk/guest': {
    summary: "A guest's account, with its points and bookings",
    input: Type.Object({ user_id: RowId }),
    output: DeskGuest,
  },
  'POST /desk/guest/details': {
    summary: "Replace a guest's details, the locked ones included. What is left out is cleared",
    input: Type.Object({ ...seen, ...detailFields, ...followers }),
    output: DeskGuest,
  },
  'POST /desk/guest/points': {
    summary: 'Add points, or take them away',
    input: Type.Object({ ...seen, ...pointsFields }),
    output: DeskGuest,
  },
  'POST /desk/guest/phone': {
    summary: "Change a guest's phone. It ends the guest's tokens and drops the saved cards",
    input: Type.Object({ ...seen, ...phoneFields, ...followers }),
    output: DeskGuest,
  },
} satisfies Calls;

export const deskGuestForms = {
  deskGuestDetails: Type.Object({ ...detailFields, ...followers }),
  deskGuestPoints: Type.Object({ amount: Type.Integer({ minimum: 1, maximum: 999_999 }), reason: Reason }),
  deskGuestPhone: Type.Object({ ...phoneFields, ...followers }),
};
