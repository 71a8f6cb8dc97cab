import type { Day, Instant, TimeOfDay } from '@contract/dates';
import type { Language, Text } from '@contract/language';
import type { LedgerMethod } from '@contract/ledger';
import type { Kopecks } from '@contract/money';
import type { DocumentKind } from '@contract/traveller-schema';
import type { Category } from '../../hotel/settings/pricing';

/** `read` is what a hotel without the system's front desk has: no doors, contacts or check-ins, and no writing. */
export type PmsAccess = 'full' | 'read';

/** Who gets the system's limited calls first: someone who waits, then recent changes, then the rest. */
export type Urgency = 'now' | 'soon' | 'later';

export interface PmsName {
  surname: string;
  name: string;
}

/** A room type or a rate plan. A system that keeps one language gives a plain name. */
export interface PmsItem {
  id: string;
  name: string | Text;
}

export const itemName = ({ name }: PmsItem, language: Language): string =>
  typeof name === 'string' ? name : name[language];

export interface PmsProperty {
  name: string;
  timezone: string | null;
  roomTypes: PmsItem[];
  ratePlans: PmsItem[];
}

export interface PmsRoom {
  id: string;
  name: string;
  roomTypeId: string;
}

export interface PmsOffer {
  roomTypeId: string;
  ratePlanId: string;
  free: number;
  /** With the taxes that are paid on arrival. */
  total: Kopecks;
  /** The system's code, such as `BreakFast`. Null for a room only. */
  meal: string | null;
  isFreeToCancel: boolean;
  /** Null if cancelling is always free, or never. */
  freeUntil: Instant | null;
  /** The system gives one only to some of its partners. */
  link: string | null;
}

export interface PmsStay {
  id: string;
  status: 'confirmed' | 'checked_in' | 'checked_out' | 'cancelled';
  roomTypeId: string;
  roomId: string | null;
  start: Day;
  finish: Day;
  checkIn: TimeOfDay | null;
  checkOut: TimeOfDay | null;
  checkedInAt: Instant | null;
  checkedOutAt: Instant | null;
  adults: number;
  /** Their ages, where the system tells them. */
  children: (number | null)[];
  /** Where a name is null, the provider's `guest` call fetches it by the id. */
  guests: { id: string; name: PmsName | null }[];
  /** Null where the system left it out. */
  total: Kopecks | null;
  due: Kopecks | null;
}

export interface PmsBooking {
  number: string;
  customer: PmsName & { phone: string; email: string };
  language: Language;
  /** The travel site, if it came through one. */
  site: string | null;
  wishes: string;
  currency: string;
  isCancelled: boolean;
  stays: PmsStay[];
  /** The stays have no lasting ids, only positions in the list, which shift when a stay is removed. */
  hasPlacesForIds?: boolean;
}

export interface PmsListing {
  /** `arrival` is a guess, good only for ordering. Without `isChanged` a booking is merely known to exist. */
  found: { number: string; arrival: Day | null; isChanged: boolean }[];
  cursor: string;
  hasMore: boolean;
  /** On the last page: the system's pages went in a circle, so some are missing. The cursor asks for them again. */
  isPartial?: boolean;
}

export interface PmsDocument {
  kind: DocumentKind;
  number: string;
  issuedOn?: Day;
  issuedBy?: string;
  department?: string;
  expiresOn?: Day;
}

/** The system ignores a payment with the minute, method and sum of an earlier one. Resend it unchanged. */
export interface PmsPayment {
  at: Instant;
  methodId: string;
  amount: Kopecks;
  comment: string;
}

export type PmsProblem = 'keys' | 'forbidden' | 'limit' | 'missing' | 'refused' | 'unreadable' | 'away';

/** After `away` a write's outcome is unknown. After any other problem nothing was done. */
export class PmsError extends Error {
  constructor(
    readonly problem: PmsProblem,
    /** For `refused`, in the system's own words. */
    message: string = problem,
  ) {
    super(message);
  }
}

export interface PmsWriter {
  setRoom(number: string, stay: PmsStay, roomId: string): Promise<void>;
  checkIn(number: string, stay: PmsStay, at: Instant): Promise<void>;
  checkOut(number: string, stay: PmsStay, at: Instant): Promise<void>;
  /** The system's way of paying that is most like ours. Null if it has none. */
  paymentMethod(number: string, stay: PmsStay, like: LedgerMethod): Promise<string | null>;
  pay(number: string, stay: PmsStay, payment: PmsPayment): Promise<void>;
  setDocument(guestId: string, document: PmsDocument): Promise<void>;
}

/** The system through which a hotel sells, and which stays the master of its rooms and prices. */
export interface PmsProvider extends PmsWriter {
  /** A linked booking's `master`, and the system of its reference. */
  system: string;
  /** What staff call it. */
  title: string;
  propertyId: string;
  isPretend: boolean;
  /** False when a trial hotel is linked to a real system, so that its pretend payments are never posted there. */
  mayWrite: boolean;
  /** The id of a category's room type, if it has been matched. */
  roomTypeOf(category: Category): string | undefined;
  /** Tries the keys. */
  check(): Promise<PmsAccess>;
  property(): Promise<PmsProperty>;
  /** Only with full access. */
  rooms(): Promise<PmsRoom[]>;
  /** For one room. Each call counts against a limit of its own, so keep the answers. */
  offers(wish: { start: Day; finish: Day; adults: number; children: readonly number[] }): Promise<PmsOffer[]>;
  /** With no cursor it begins with all present and coming bookings, and goes on to those that change. */
  list(access: PmsAccess, cursor: string | null): Promise<PmsListing>;
  booking(access: PmsAccess, number: string, urgency: Urgency): Promise<PmsBooking>;
  guest(id: string, urgency: Urgency): Promise<PmsName | null>;
}
