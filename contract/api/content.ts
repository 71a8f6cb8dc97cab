import Type, { type Static } from 'typebox';
import { LEGAL_DOCUMENTS } from '../legal';
import { Day, Done, Instant, Language, Nullable, OneOf, RowId, type Calls } from '../schema';

const offerFields = {
  id: RowId,
  title: Type.String(),
  summary: Type.String(),
  /** A few words on the picture, such as "−15%". */
  badge: Type.String(),
  picture: Nullable(Type.String()),
  from: Nullable(Day),
  to: Nullable(Day),
  /** False for an offer that has not begun. */
  current: Type.Boolean(),
  /** The page that books it; null until it begins. */
  link: Nullable(Type.String()),
  promo: Nullable(Type.String()),
};
const SpecialOffer = Type.Object(offerFields);
export type SpecialOffer = Static<typeof SpecialOffer>;

const Contacts = Type.Object({
  address: Type.String(),
  phones: Type.Array(Type.Object({ title: Type.String(), number: Type.String(), note: Type.String() })),
  emails: Type.Array(Type.Object({ title: Type.String(), address: Type.String() })),
  hours: Type.Array(Type.Object({ title: Type.String(), time: Type.String() })),
  links: Type.Array(Type.Object({ title: Type.String(), url: Type.String() })),
  map: Nullable(Type.String()),
  /** Markdown. */
  directions: Type.String(),
  directions_url: Nullable(Type.String()),
});
export type Contacts = Static<typeof Contacts>;

export const FEEDBACK_AREAS = ['reception', 'room_service', 'catering', 'spa'] as const;
export type FeedbackArea = (typeof FEEDBACK_AREAS)[number];
export const RATINGS = ['bad', 'good', 'excellent'] as const;
export type Rating = (typeof RATINGS)[number];

const OptionalRating = Type.Optional(OneOf(RATINGS));
export const Questionnaire = Type.Object({
  reception: OptionalRating,
  room_service: OptionalRating,
  catering: OptionalRating,
  spa: OptionalRating,
  comment: Type.Optional(Type.String({ maxLength: 2000 })),
});
export type Questionnaire = Static<typeof Questionnaire>;

const FeedbackEntry = Type.Object({
  id: RowId,
  ratings: Type.Array(Type.Object({ area: OneOf(FEEDBACK_AREAS), rating: OneOf(RATINGS) })),
  comment: Type.String(),
  guest: Nullable(Type.Object({ id: RowId, name: Type.String() })),
  /** What was rated at check-out. */
  stay: Nullable(Type.Object({ number_booking: Type.String(), door: Nullable(Type.String()), buyer: Type.String() })),
  at_kiosk: Type.Boolean(),
  created_at: Instant,
});
export type FeedbackEntry = Static<typeof FeedbackEntry>;

const AreaTotals = Type.Object({
  area: OneOf(FEEDBACK_AREAS),
  bad: Type.Integer(),
  good: Type.Integer(),
  excellent: Type.Integer(),
});
export type AreaTotals = Static<typeof AreaTotals>;

const FeedbackQuery = Type.Object({
  from: Type.Optional(Day),
  to: Type.Optional(Day),
  /** Narrows the entries, not the totals. */
  only: Type.Optional(OneOf(['bad', 'comments'])),
  limit: Type.Optional(Type.Integer({ minimum: 1, maximum: 1000 })),
});
export type FeedbackQuery = Static<typeof FeedbackQuery>;

export const contentCalls = {
  'GET /legal': {
    summary: 'A legal page, as Markdown',
    input: Type.Object({ document: OneOf(LEGAL_DOCUMENTS), lang: Type.Optional(Language) }),
    output: Type.Object({ markdown: Type.String(), version: Type.String(), template: Type.Boolean() }),
  },
  'GET /offers/list': { summary: 'Current special offers, then those to come', output: Type.Array(SpecialOffer) },
  'GET /offers/fulloffer': {
    summary: 'One special offer with its full text, as Markdown',
    input: Type.Object({ id: Type.Integer() }),
    output: Type.Object({ ...offerFields, text: Type.String() }),
  },
  'GET /contacts': { summary: "The hotel's phones, hours and map", output: Contacts },
  'GET /feedback/areas': { summary: 'The areas that a guest may rate', output: Type.Array(OneOf(FEEDBACK_AREAS)) },
  'POST /feedback/send': {
    summary: 'Leave ratings, a comment or both. A repeat with the same Idempotency-Key adds nothing',
    input: Questionnaire,
    output: Done,
  },
  'GET /desk/feedback': {
    summary: 'Feedback of a period, newest first, with totals by area',
    input: FeedbackQuery,
    output: Type.Object({
      count: Type.Integer(),
      totals: Type.Array(AreaTotals),
      entries: Type.Array(FeedbackEntry),
      more: Type.Boolean(),
    }),
  },
} satisfies Calls;

export const contentForms = { feedback: Questionnaire };
