import Type, { type Static } from 'typebox';
import { type Calls, Day, Formatted, Instant, Kopecks, Nullable, Slug } from '../schema';
import { Party } from './itinerary';

const LinkedOffer = Type.Object({
  category: Slug,
  /** The name of its rate plan, where that is known. */
  tariff: Nullable(Type.String()),
  free: Type.Integer(),
  total: Kopecks,
  has_meal: Type.Boolean(),
  is_free_to_cancel: Type.Boolean(),
  free_until: Nullable(Instant),
  /** Books this very offer. */
  link: Nullable(Type.String()),
});
export type LinkedOffer = Static<typeof LinkedOffer>;

const LinkedOffers = Type.Object({
  /** Those that only the linked system sells. */
  categories: Type.Array(Slug),
  /** Cheapest first. Null if its prices cannot be had. */
  offers: Nullable(Type.Array(LinkedOffer)),
  /** Set if it could not be asked again, and the offers are as they were then. */
  stale_since: Nullable(Instant),
  /** The hotel's booking page, where the dates have to be chosen again. */
  page: Nullable(Type.String()),
});
export type LinkedOffers = Static<typeof LinkedOffers>;

export const linkedSaleCalls = {
  'POST /booking/linked-offers': {
    summary: "TravelLine's availability and prices for one room. They are booked there, by their links",
    input: Type.Object({ start: Day, finish: Day, ...Party.properties }),
    output: LinkedOffers,
  },
} satisfies Calls;

export const linkedSaleForms = {
  findByDoorAndDeparture: Type.Object({
    surname: Formatted('not-blank', 80),
    finish: Day,
    door: Formatted('not-blank', 20),
  }),
};
