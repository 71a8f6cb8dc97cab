import { action, makeObservable, observableRef } from 'mobx';
import checkItineraryDraft from 'virtual:form/itineraryDraft';
import type { FormValues } from '@contract/api';
import type { NewBooking } from '@contract/api/bookings';
import type { Itinerary, Party } from '@contract/api/itinerary';
import { addDays, type Day } from '@contract/dates';
import { IdempotencyKeys } from '@/lib/idempotency';
import { platform } from '@/lib/platform';

export type ItineraryDraft = FormValues<'itineraryDraft'>;
export type RoomDraft = ItineraryDraft['rooms'][number];
export type Details = FormValues<'checkout'>;
export type TypedDetails = Partial<Omit<Details, 'guest'>> & { guest?: Partial<Details['guest']> };

const STORAGE_KEY = 'booking-draft';
const SENDING_KEY = 'booking-sending';

export const TWO_ADULTS: Party = { adults: 2, children: [] };

export function tonight(today: Day): ItineraryDraft {
  return {
    start: today,
    finish: addDays(today, 1),
    rooms: [{ party: TWO_ADULTS, choice: null }],
    extras: [],
    promo: '',
    points: 0,
  };
}

/** A room stays chosen only for as long as its guests are the same. */
export function withParties(rooms: readonly RoomDraft[], parties: readonly Party[]): RoomDraft[] {
  return parties.map((party, index) => ({ party, choice: rooms[index]?.party === party ? rooms[index].choice : null }));
}

/** What the server prices; null until every room has been chosen. */
export function itineraryOf({ start, finish, rooms, extras, promo, points }: ItineraryDraft): Itinerary | null {
  const chosen = rooms.flatMap(({ party, choice }) => (choice ? [{ ...choice, ...party }] : []));
  if (chosen.length < rooms.length) return null;
  return { start, finish, rooms: chosen, extras, ...(promo && { promo }), ...(points > 0 && { points }) };
}

function textsIn(value: unknown): Record<string, string> {
  const entries = typeof value === 'object' && value !== null ? Object.entries(value) : [];
  return Object.fromEntries(entries.filter((entry): entry is [string, string] => typeof entry[1] === 'string'));
}

/** A booking that is not made yet. It holds the guest's choices, never a price. */
export class BookingDraft {
  /** Null until something is chosen. Replaced whole, never changed in place. */
  itinerary: ItineraryDraft | null = null;
  /** Not observed: the form owns these while it is shown. */
  details: TypedDetails = {};
  /** The request that has had no answer yet. It is stored, so that a reload asks again and does not book again. */
  sending: { request: NewBooking; key: string } | null;
  private readonly keys = new IdempotencyKeys();

  constructor(
    saved?: unknown,
    private readonly storage?: Storage,
  ) {
    // Stored drafts and kiosks' calls to reception name the itinerary `stay`.
    const { stay: itinerary, guest, company, wishes, arrival_time, payment } = (saved ?? {}) as Record<string, unknown>;
    if (checkItineraryDraft(itinerary)) this.itinerary = itinerary as ItineraryDraft;
    // Consent is never carried over: whoever finishes the booking asks for it.
    this.details = { guest: textsIn(guest), ...textsIn({ wishes, arrival_time, payment }) };
    if (company) Object.assign(this.details, { company: textsIn(company) });
    this.sending = JSON.parse(storage?.getItem(SENDING_KEY) ?? 'null') as BookingDraft['sending'];
    makeObservable(this, { itinerary: observableRef, setItinerary: action, clear: action });
  }

  setItinerary(itinerary: ItineraryDraft): void {
    this.itinerary = itinerary;
    this.save();
  }

  setDetails(details: TypedDetails): void {
    this.details = details;
    this.save();
  }

  /** Returns the request's Idempotency-Key. */
  startSending(request: NewBooking): string {
    this.sending ??= { request, key: this.keys.keyFor(request) };
    this.storage?.setItem(SENDING_KEY, JSON.stringify(this.sending));
    return this.sending.key;
  }

  stopSending(): void {
    this.sending = null;
    this.storage?.removeItem(SENDING_KEY);
  }

  clear(): void {
    this.itinerary = null;
    this.details = {};
    this.keys.reset();
    this.storage?.removeItem(STORAGE_KEY);
  }

  /** Plain JSON that the constructor takes back. */
  snapshot(): Record<string, unknown> | undefined {
    const { consent: _consent, ...typed } = this.details;
    return this.itinerary ? { stay: this.itinerary, ...typed } : undefined;
  }

  private save(): void {
    this.storage?.setItem(STORAGE_KEY, JSON.stringify(this.snapshot() ?? {}));
  }
}

/** The guest's own draft. It outlives the booking screens, and so survives a sign-in. */
export const guestDraft = new BookingDraft(
  JSON.parse(platform.tabStorage?.getItem(STORAGE_KEY) ?? '{}'),
  platform.tabStorage,
);
