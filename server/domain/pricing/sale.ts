import type { Discount, LineKind } from '@contract/api/itinerary';
import type { Day, Instant } from '@contract/dates';
import type { Text } from '@contract/language';
import type { Kopecks } from '@contract/money';
import type { ExtraWish } from './wish';

// These shapes are stored with a booking, so that a later edit of the hotel file cannot change what was sold.

export interface Line {
  kind: LineKind;
  /** The id of the category, meal or extra. */
  item: string;
  room: number | null;
  night: Day | null;
  title: Text;
  quantity: number;
  beforeDiscount: Kopecks;
  /** What the promo code and the points took off. The rest of the discount is the member's. */
  promoOff?: Kopecks;
  pointsOff?: Kopecks;
  total: Kopecks;
}

/** A promo code's discount, and the stays that it is for. */
export interface PromoRule {
  code: string;
  percent?: number;
  amount?: Kopecks;
  stayFrom?: string;
  stayTo?: string;
  minNights: number;
  categories?: string[];
}

export interface CancellationRule {
  /** Null if cancelling is never free. */
  freeUntil: Instant | null;
  /** Of the room's total; null for the first night. */
  penaltyPercent: number | null;
  oneNightAtMost: boolean;
  prepaid: boolean;
  /** The penalty that was already due when the room was changed. */
  atLeast?: Kopecks;
}

export interface SoldRoom {
  position: number;
  start: Day;
  finish: Day;
  category: string;
  categoryName: Text;
  photo: string | null;
  area: number | null;
  tariff: string;
  tariffName: Text;
  adults: number;
  children: number[];
  bed: { id: string; name: Text } | null;
  meal: { id: string; name: Text } | null;
  extraBeds: number;
  cots: number;
  includes?: Text[];
  cancellation: CancellationRule;
}

/** What a booking bought. Its dates run from its rooms' first arrival to their last departure. */
export interface Sale {
  start: Day;
  finish: Day;
  rooms: SoldRoom[];
  extras: ExtraWish[];
  lines: Line[];
  discounts: Discount[];
  promo?: PromoRule;
  total: Kopecks;
}
