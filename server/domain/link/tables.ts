import type { Generated, Selectable } from 'kysely';
import type { BookingStatus } from '@contract/api/bookings';
import type { WriteKind } from '@contract/api/link';
import type { Day, Instant } from '@contract/dates';
import type { LedgerMethod } from '@contract/ledger';
import type { Kopecks } from '@contract/money';
import type { Flag, Json } from '../../platform/db/tables';
import type { PmsAccess, PmsProblem, PmsProperty, PmsRoom, PmsStay } from '../../providers/pms/provider';

export interface Catalog extends PmsProperty {
  rooms: PmsRoom[];
}

export interface LinkStateTable {
  /** The system and the hotel's id in it. */
  property: string;
  access: PmsAccess | null;
  catalog: Json<Catalog> | null;
  checked_at: Instant | null;
  cursor: string | null;
  /** When the list of changes was last asked for, and when it was last had in full. */
  tried_at: Instant | null;
  read_at: Instant | null;
  problem: PmsProblem | null;
  problem_since: Instant | null;
  /** The first reading is over. */
  is_filled: Generated<Flag>;
}

export type BookingProblem =
  | 'room_type'
  | 'twin'
  | 'currency'
  | 'no_night'
  | 'unreadable'
  | 'missing'
  | 'silent'
  | 'no_balance'
  | 'room'
  | 'door_taken'
  | 'status';

/** What the desk is shown of a booking that is held back. It names nobody. */
export interface Outline {
  start: Day;
  finish: Day;
  total: Kopecks;
  roomTypeIds: string[];
}

export interface LinkBookingTable {
  id: Generated<number>;
  property: string;
  number: string;
  booking_id: number | null;
  /** Grows with each reading and each write, so that a reading which another has overtaken is dropped. */
  revision: Generated<number>;
  /** When to read it next. Null leaves it until it changes. */
  due_at: Instant | null;
  is_changed: Generated<Flag>;
  arrival: Day;
  read_at: Instant | null;
  /** The latest try gave its balance. */
  is_current: Generated<Flag>;
  failures: Generated<number>;
  problem: BookingProblem | null;
  outline: Json<Outline> | null;
  twin_id: number | null;
  /** What staff said of the twin. */
  verdict: 'same' | 'other' | null;
  /** Of each field of the contact as last read, so that a correction made here lasts until it changes there. */
  contact_hash: string | null;
  /** Money up to this folio entry has been accounted for in `link_writes`. */
  last_entry_id: Generated<number>;
  is_erased: Generated<Flag>;
}

/** A stay as it was last seen on each side. A side that differs from this has changed since. */
export interface LinkStayTable {
  stay_id: number;
  booking_id: number;
  their_id: string;
  their_status: PmsStay['status'];
  their_room: string | null;
  their_due: Kopecks;
  /** The most that was ever due beyond its price, which leaves out the taxes that are paid on arrival. */
  surcharge: Kopecks;
  guests_hash: string | null;
  our_status: BookingStatus;
  our_door: string | null;
}

export type HandCause =
  | 'no_call'
  | 'read_only'
  | 'refused'
  | 'unsure'
  | 'room'
  | 'method'
  | 'guest'
  | 'unlinked'
  | 'unread'
  | 'not_due'
  | 'cancelled';

export interface LinkWriteTable {
  id: Generated<number>;
  booking_id: number;
  stay_id: number | null;
  kind: WriteKind;
  /** `done` was by hand. A `dropped` one was undone here before it could matter there. */
  status: 'waiting' | 'sent' | 'by_hand' | 'done' | 'dropped';
  door: string | null;
  /** Of a payment, or below zero of a refund. */
  amount: Generated<Kopecks>;
  method: LedgerMethod | null;
  /** The folio entry of a payment or a refund. For documents, the revision of their registration. */
  entry_id: number | null;
  /** Both are fixed before a payment's first try. */
  method_id: string | null;
  paid_before: Kopecks | null;
  /** Tries whose outcome is unknown. */
  tries: Generated<number>;
  cause: HandCause | null;
  refusal: string | null;
  happened_at: Instant;
}

export type LinkedState = Selectable<LinkStateTable>;
export type LinkedBooking = Selectable<LinkBookingTable>;
export type LinkedStay = Selectable<LinkStayTable>;
export type Write = Selectable<LinkWriteTable>;

declare module '../../platform/db/tables' {
  interface Tables {
    link_state: LinkStateTable;
    /** Doors that staff have matched with a room of another name. */
    link_rooms: { door: string; room_id: string };
    link_bookings: LinkBookingTable;
    link_stays: LinkStayTable;
    link_writes: LinkWriteTable;
    /** Lets one process at a time read, and one write. */
    link_leases: { name: string; ends_at: Instant };
  }
}
