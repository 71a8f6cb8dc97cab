import type { Generated } from 'kysely';
import type { StayAccess } from '@contract/api/arrival';
import type { BookingStatus } from '@contract/api/bookings';
import type { Discount, PaymentChoice } from '@contract/api/itinerary';
import type { Day, Instant, TimeOfDay } from '@contract/dates';
import type { Language } from '@contract/language';
import type { Kopecks } from '@contract/money';
import type { BookingSource, Origin } from '@contract/sources';
import type { TaxExemption } from '@contract/tax-exemptions';
import type { Json } from '../../platform/db/tables';
import type { Line, PromoRule, Sale, SoldRoom } from '../pricing/sale';
import type { ExtraWish } from '../pricing/wish';

/** Whoever bought. They need not sleep here, and need not have an account. */
export interface Contact {
  name: string;
  surname: string;
  phone: string;
  email: string;
}

/** The sale: who bought, through which source, on what terms. */
export interface BookingTable extends Contact {
  id: Generated<number>;
  number: string;
  /** The status and the dates follow from its room stays. They are kept here for lists and their indexes. */
  status: BookingStatus;
  start: Day;
  finish: Day;
  version: Generated<number>;
  source: BookingSource;
  /** Set if staff or an imported file have said where it came from, and for a travel site which one. */
  via: Origin | null;
  site_name: string | null;
  /** The system in which its rooms, dates and price are decided: `foyer`, or the name of a linked one. */
  master: Generated<string>;
  user_id: number | null;
  /** "surname name" through `foldText`, since SQLite cannot fold the case of Cyrillic. */
  folded_name: string;
  language: Language;
  wishes: string;
  arrival_time: TimeOfDay | null;
  payment: PaymentChoice;
  /** Set only while it is held. */
  hold_until: Instant | null;
  extras: Json<ExtraWish[]>;
  lines: Json<Line[]>;
  discounts: Json<Discount[]>;
  promo: Json<PromoRule> | null;
  /** The code again, so that its uses can be counted. */
  promo_code: string | null;
  total: Kopecks;
  /** Of the draft that it was made from, which can then never be booked again. */
  draft_hash: string | null;
  created_at: Instant;
}

/** One room of a booking, from its arrival to its departure. */
export interface RoomStayTable {
  id: Generated<number>;
  booking_id: number;
  /** Its place in the sale. Null once it has been given up and the rest of the booking has gone on without it. */
  position: number | null;
  status: BookingStatus;
  category: string;
  sold_as: Json<Omit<SoldRoom, 'start' | 'finish'>>;
  start: Day;
  finish: Day;
  check_in: TimeOfDay;
  check_out: TimeOfDay;
  /** Its latest door; `door_nights` has each night's. After an upgrade, the door's category is not the one sold. */
  door: string | null;
  door_category: string | null;
  /** What really happened. An imported stay may have none of these. */
  checked_in_at: Instant | null;
  checked_out_at: Instant | null;
  left_on: Day | null;
  tax_exemption: TaxExemption | null;
}

declare module '../../platform/db/tables' {
  interface Tables {
    bookings: BookingTable;
    room_stays: RoomStayTable;
    /** A booking's number in another system. An import's system is `import`. */
    booking_references: { system: string; number: string; booking_id: number };
    /** A change that waits for money. It takes effect when the booking's payments reach `paid_needed`. */
    pending_changes: {
      booking_id: number;
      sale: Json<Sale>;
      penalty: Kopecks;
      paid_needed: Kopecks;
      created_at: Instant;
      hold_until: Instant;
    };
    /** The visitors who may open a booking: the one who made it, and those who followed its link. */
    booking_grants: { visitor_id: number; booking_id: number };
    /** The visitors who may check a room in or out without owning its booking. */
    stay_grants: { visitor_id: number; stay_id: number; access: StayAccess };
    booking_notes: { id: Generated<number>; booking_id: number; staff_id: number; text: string; created_at: Instant };
    /** Bookings that guests made themselves, with the hash of where they came from and the size last allowed. */
    unverified_bookings: { booking_id: number; origin: string; at_kiosk: Flag; start: Day; finish: Day; rooms: number };
    /** Holds that ended unconfirmed, and are cleared away in time. */
    dropped_holds: { booking_id: number; dropped_at: Instant };
    /** Past trips that their guest no longer wants to see. The hotel's own records keep them. */
    removed_trips: { booking_id: number };
  }
}
