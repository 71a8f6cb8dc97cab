import { action, makeObservable, observableRef } from 'mobx';
import checkItineraryDraft from 'virtual:form/itineraryDraft';
import type { FormValues } from '@contract/api';
import type { Itinerary, Party } from '@contract/api/itinerary';
import { addDays, type Day } from '@contract/dates';
import { randomKey } from '@/lib/idempotency';
import { Kept } from '@/lib/kept';
import { whenGuestLeaves } from '@/lib/session';

export type ItineraryDraft = FormValues<'itineraryDraft'>;
export type RoomDraft = ItineraryDraft['rooms'][number];
export type Details = FormValues<'deskCheckout'>;
export type TypedDetails = Partial<Omit<Details, 'guest'>> & { guest?: Partial<Details['guest']> };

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

/** A draft as plain JSON. One from a kiosk is checked as it is read. */
export type DraftSnapshot = Record<string, unknown>;

/** A booking that is not made yet. It holds the guest's choices, never a price. */
export class BookingDraft {
  /** The server makes at most one booking for each id, however many screens show the draft. */
  id: string;
  /** Null until something is chosen. Replaced whole, never changed in place. */
  itinerary: ItineraryDraft | null = null;
  /** An offer has been opened, and nothing chosen since, so the dates may be moved to suit it. */
  areDatesOpen = false;
  /** Not observed: the form owns these while it is shown. */
  details: TypedDetails = {};

  constructor(
    saved: DraftSnapshot | null,
    private readonly keeper: { write(snapshot: DraftSnapshot): void; forget(): void },
  ) {
    // Stored drafts and kiosks' calls to reception name the itinerary `stay`.
    const { id, stay: itinerary, guest, company, wishes, arrival_time, payment } = saved ?? {};
    this.id = typeof id === 'string' ? id : randomKey();
    if (checkItineraryDraft(itinerary)) this.itinerary = itinerary as ItineraryDraft;
    // Consent is never carried over: whoever finishes the booking asks for it.
    this.details = { guest: textsIn(guest), ...textsIn({ wishes, arrival_time, payment }) };
    if (company) Object.assign(this.details, { company: textsIn(company) });
    makeObservable(this, {
      itinerary: observableRef,
      areDatesOpen: observableRef,
      setItinerary: action,
      leaveDatesOpen: action,
      clear: action,
    });
  }

  setItinerary(itinerary: ItineraryDraft): void {
    this.itinerary = itinerary;
    this.areDatesOpen = false;
    this.save();
  }

  leaveDatesOpen(): void {
    this.areDatesOpen = true;
  }

  setDetails(details: TypedDetails): void {
    this.details = details;
    this.save();
  }

  /** Gives the draft a new id, so that the same choices can make a second booking. */
  rename(): void {
    this.id = randomKey();
    this.save();
  }

  clear(): void {
    this.id = randomKey();
    this.itinerary = null;
    this.details = {};
    this.keeper.forget();
  }

  snapshot(): DraftSnapshot | undefined {
    const { consent: _consent, ...typed } = this.details;
    return this.itinerary ? { id: this.id, stay: this.itinerary, ...typed } : undefined;
  }

  private save(): void {
    const snapshot = this.snapshot();
    if (snapshot) this.keeper.write(snapshot);
  }
}

const keptDraft = new Kept<DraftSnapshot>('booking-draft');

/** The guest's own draft. It outlives the booking screens, and so survives a sign-in. */
export const guestDraft = new BookingDraft(keptDraft.read(), keptDraft);
whenGuestLeaves(() => guestDraft.clear());
