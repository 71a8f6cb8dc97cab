import type { Discount, LineKind } from '@contract/api/itinerary';
import type { Day, Instant, TimeOfDay } from '@contract/dates';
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
  /** What the promo code, the points and staff took off. The rest of the discount is the member's. */
  promoOff?: Kopecks;
  pointsOff?: Kopecks;
  agreedOff?: Kopecks;
  /** On a night that is priced by guests: how many it is for, and what it cost then for one, two and so on. */
  byGuests?: { guests: number; prices: Kopecks[] };
  total: Kopecks;
}

/** A promo code's discount, the tariffs that it opens, and the stays that it is for. */
export interface PromoRule {
  code: string;
  percent?: number;
  amount?: Kopecks;
  tariffs?: string[];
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
  /** The part that is paid on booking, where not all of it is. */
  prepay?: { percent: number } | { nights: number };
  /** The penalty that was already due when the room was changed. */
  atLeast?: Kopecks;
}

/** An early check-in or a late check-out. */
export interface StayTime {
  time: TimeOfDay;
  /** No other guest could have the room on the night before, or after, so that night is off sale. */
  takesNight: boolean;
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
  /** Only a code opens its tariff, which includes `meal`. */
  byCode?: { meal: string | null };
  /** The minimum stay that its dates had. */
  minNights?: number;
  adults: number;
  children: number[];
  bed: { id: string; name: Text } | null;
  meal: { id: string; name: Text } | null;
  extraBeds: number;
  cots: number;
  includes?: Text[];
  cancellation: CancellationRule;
  early?: StayTime;
  late?: StayTime;
  /** What staff agreed to, which holds for the nights that they add later. */
  agreed?: { nightPrice?: Kopecks; percent?: number };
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
