import type { Generated } from 'kysely';
import type { BookingStatus } from '@contract/api/bookings';
import type { Discount, ExtraChoice, PaymentChoice } from '@contract/api/stay';
import type { Day, Instant, TimeOfDay } from '@contract/dates';
import type { Language } from '@contract/language';
import type { Kopecks } from '@contract/money';
import type { Json } from '../../platform/db/tables';
import type { Line, PricedStay, PromoRule, SoldRoom } from '../pricing/sold';

export interface BookingTable {
  id: Generated<number>;
  number: string;
  status: BookingStatus;
  version: Generated<number>;
  source: 'portal' | 'kiosk' | 'desk' | 'import';
  external_number: string | null;
  user_id: number | null;
  start: Day;
  finish: Day;
  check_in: TimeOfDay;
  check_out: TimeOfDay;
  name: string;
  surname: string;
  phone: string;
  email: string;
  /** "surname name" through `foldText`, since SQLite cannot fold the case of Cyrillic. */
  folded_name: string;
  language: Language;
  wishes: string;
  arrival_time: TimeOfDay | null;
  payment: PaymentChoice;
  hold_until: Instant | null;
  extras: Json<ExtraChoice[]>;
  lines: Json<Line[]>;
  discounts: Json<Discount[]>;
  promo: Json<PromoRule> | null;
  /** The code again, so that its uses can be counted. */
  promo_code: string | null;
  total: Kopecks;
  /** Owed for whatever was cancelled late, on top of what remains. */
  penalty: Generated<Kopecks>;
  created_at: Instant;
}

declare module '../../platform/db/tables' {
  interface Tables {
    bookings: BookingTable;
    booking_rooms: { booking_id: number; position: number; category: string; sold_as: Json<SoldRoom> };
    /** A change that waits for money. It takes effect when the booking's payments reach `paid_needed`. */
    pending_changes: {
      booking_id: number;
      stay: Json<PricedStay>;
      penalty: Kopecks;
      paid_needed: Kopecks;
      created_at: Instant;
      hold_until: Instant;
    };
    /** The visitors who may open a booking: the one who made it, and those who followed its link. */
    booking_grants: { visitor_id: number; booking_id: number };
  }
}
