import Type, { type Static } from 'typebox';
import { LEVELS, POINTS_REASONS } from '../loyalty';
import { ROLES } from '../protocol';
import {
  Day,
  Done,
  Email,
  Instant,
  Kopecks,
  Language,
  Nullable,
  OneOf,
  PersonName,
  Phone,
  Token,
  type Calls,
} from '../schema';
import { BOOKING_STATUSES, BookingNumber, Stayed } from './bookings';

const userFields = {
  id: Type.Integer(),
  roles: Type.Array(OneOf(ROLES), { description: 'Every role that the user may switch to' }),
  role: OneOf(ROLES, { description: 'The role in which this token acts' }),
  status: OneOf(['new', 'registered'], { description: 'A guest is new until the profile has a name and an email' }),
  name: Type.String(),
  surname: Type.String(),
  fathername: Type.String(),
  phone: Type.String({ description: 'Empty for staff' }),
  login: Type.String({ description: 'The phone, for a guest' }),
  email: Type.String(),
  birthday: Nullable(Day),
  marketing: Type.Boolean(),
  avatar: Type.String({ description: 'Initials' }),
  introduction: Type.String({ description: 'The full name' }),
  language: Language,
  code: Language,
  points: Type.Integer(),
  sale: Type.Number({ description: "The member's discount, in percent" }),
  max_sale: Type.Number({ description: 'The percent of a price that points may pay' }),
  /** Null for staff. */
  level: Nullable(OneOf(LEVELS)),
  guestcard: Nullable(Type.String({ description: "The hotel's own picture for the card" })),
  guestclub: Type.Object({
    status: Type.Integer({ description: '1 silver, 2 gold, 3 platinum' }),
    nights: Type.Integer(),
    earn_percent: Type.Number(),
    next_level: Nullable(OneOf(LEVELS)),
    nights_to_next: Type.Integer(),
  }),
};
const UserInfo = Type.Object(userFields);
export type UserInfo = Static<typeof UserInfo>;

const profileFields = {
  surname: PersonName,
  name: PersonName,
  phone: Phone,
  email: Email,
  marketing: Type.Optional(Type.Boolean()),
};
const ProfileUpdate = Type.Object({
  token: Type.Optional(Token),
  ...profileFields,
  fathername: Type.Optional(Nullable(Type.String({ maxLength: 80 }))),
  birthday: Type.Optional(Nullable(Type.String({ maxLength: 10, description: 'yyyy-MM-dd; empty or null clears it' }))),
});
export type ProfileUpdate = Static<typeof ProfileUpdate>;

const Trip = Type.Object({
  id: Type.String({ description: "The booking's number" }),
  status: OneOf(BOOKING_STATUSES),
  start: Day,
  finish: Day,
  nights: Type.Integer(),
  stayed: Type.Optional(Stayed),
  arrival: Instant,
  checkout: Instant,
  description: Type.String(),
  img: Nullable(Type.String()),
  total: Kopecks,
});
export type Trip = Static<typeof Trip>;

const PointsEntry = Type.Object({
  id: Type.Integer(),
  amount: Type.Integer(),
  reason: OneOf(POINTS_REASONS),
  number_booking: Nullable(Type.String()),
  order_id: Nullable(Type.Integer()),
  created_at: Instant,
});
export type PointsEntry = Static<typeof PointsEntry>;

const Programme = Type.Object({
  sale: Type.Number(),
  max_sale: Type.Number(),
  levels: Type.Array(
    Type.Object({
      level: OneOf(LEVELS),
      nights: Type.Integer(),
      earn_percent: Type.Number(),
      guestcard: Nullable(Type.String()),
    }),
  ),
});
export type Programme = Static<typeof Programme>;

const LanguageOption = Type.Object({ id_lang: Type.Integer(), code: Language, lang: Type.String() });
export type LanguageOption = Static<typeof LanguageOption>;

export const profileCalls = {
  'GET /user/info': { summary: 'Who is signed in', output: UserInfo },
  'POST /user/profile': {
    summary: 'The same, with the count of saved cards and the tokens that the request carried',
    input: Type.Object({ token: Type.Optional(Token) }),
    output: Type.Object({
      ...userFields,
      paycard: Type.Integer({ description: 'How many cards are saved' }),
      token: Type.String(),
      token_request: Nullable(Type.String()),
    }),
  },
  'PUT /user/updateuser': {
    summary: 'Save the profile. A surname, name, email or phone that is already stored cannot change',
    input: ProfileUpdate,
    output: UserInfo,
  },
  'POST /user/book': {
    summary: "Attach the guest's earlier bookings. `temporary` is a visitor's token; `order` names one booking",
    input: Type.Object({ temporary: Type.Optional(Token), order: Type.Optional(BookingNumber) }),
    output: Type.Object({ attached: Type.Array(Type.String()) }),
  },
  'GET /user/trips': {
    summary: 'Future trips, nearest first, and past trips, latest first',
    output: Type.Object({ future: Type.Array(Trip), past: Type.Array(Trip) }),
  },
  'GET /booking/deletefromlk': {
    summary: 'Remove a past trip from the profile',
    input: Type.Object({ id: Type.String({ minLength: 1, maxLength: 32 }) }),
    output: Done,
  },
  'GET /user/points': { summary: 'The history of points, newest first', output: Type.Array(PointsEntry) },
  'GET /loyalty/programme': { summary: "The programme's levels and rates", output: Programme },
  'GET /lang/language': { summary: 'The languages on offer', output: Type.Array(LanguageOption) },
  'GET /lang/what': { summary: "The account's language, or else the request's", output: LanguageOption },
  'POST /lang/changelang': {
    summary: "Remember the account's language. The token stays the same; a visitor gets null",
    input: Type.Object({ id_lang: Type.Integer() }),
    output: Type.Object({ token: Nullable(Type.String()) }),
  },
} satisfies Calls;

export const profileForms = {
  profile: Type.Object({ ...profileFields, fathername: Type.Optional(PersonName), birthday: Type.Optional(Day) }),
};
