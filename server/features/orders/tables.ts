import type { Generated } from 'kysely';
import type { Instant } from '@contract/dates';
import type { Language, Text } from '@contract/language';
import type { Kopecks } from '@contract/money';
import type { Delivery, Direction, OrderKind, OrderPayment, OrderStatus } from '@contract/orders';
import type { Json } from '../../platform/db/tables';

/** An item as it was sold. Later edits of the hotel file do not touch it. */
export interface OrderLine {
  id: string;
  name: Text;
  picture: string | null;
  quantity: number;
  /** Of one. */
  price: Kopecks;
}

export interface OrderDetails {
  room?: string;
  delivery?: Delivery;
  name?: string;
  persons?: number;
  ride?: { direction: Direction; place: string; placeName: Text; address: string };
}

export interface OrderTable {
  id: Generated<number>;
  kind: OrderKind;
  status: OrderStatus;
  version: Generated<number>;
  /** Null if staff ordered for a booking that has no account. */
  user_id: number | null;
  /** The booking during whose stay it was ordered, if any. */
  booking_id: number | null;
  /** Which of that booking's rooms it is for. */
  stay_id: number | null;
  starts_at: Instant;
  /** Later than `starts_at` only for a treatment. */
  ends_at: Instant;
  /** The last moment at which cancelling returns the prepayment. */
  free_until: Instant;
  lines: Json<OrderLine[]>;
  details: Json<OrderDetails>;
  comment: string;
  payment: OrderPayment;
  points: number;
  /** The price less points. */
  total: Kopecks;

  decline_reason: Generated<string>;
  language: Language;
  created_at: Instant;
  updated_at: Instant;
}

declare module '../../platform/db/tables' {
  interface Tables {
    orders: OrderTable;
    /** What staff have withdrawn from sale for now. */
    stop_list: { kind: OrderKind; item: string };
  }
}
