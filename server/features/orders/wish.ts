import type { Day, TimeOfDay } from '@contract/dates';
import type { Kopecks } from '@contract/money';
import type { Delivery, Direction, OrderKind, OrderPayment } from '@contract/orders';

/** Everything that decides an order's price. */
export interface Basket {
  kind: OrderKind;
  items: { id: string; quantity: number }[];
  /** Where a ride goes, or comes from. */
  place?: string;
  points?: number;
}

/** An order as a guest asks for it. Fields that belong to another kind of order are ignored. */
export interface OrderWish extends Basket {
  date: Day;
  time: TimeOfDay;
  payment: OrderPayment;
  /** The price that the guest saw. */
  total: Kopecks;
  /** Whether the guest was told that free cancellation had ended. */
  late?: boolean;
  comment?: string;
  room?: string;
  delivery?: Delivery;
  name?: string;
  persons?: number;
  direction?: Direction;
  address?: string;
}
