import type { Generated } from 'kysely';
import type { Instant } from '@contract/dates';
import type { Text } from '@contract/language';
import type { Kopecks } from '@contract/money';
import type { Json } from '../../platform/db/tables';

/** `card` and `sbp` go through the provider; the others are recorded by staff or come with an import. */
export type PaymentMethod = 'card' | 'sbp' | 'cash' | 'terminal' | 'transfer' | 'imported';

interface LedgerColumns {
  id: Generated<number>;
  order_id: number | null;
  staff_id: number | null;
  note: Generated<string>;
  created_at: Instant;
}

// Both are append-only: a refund is a negative payment, and a void is a negative charge.
declare module '../../platform/db/tables' {
  interface Tables {
    /** A row belongs to a booking or to an order. `reference` is the provider's id, which makes a repeat impossible. */
    payments: LedgerColumns & {
      booking_id: number | null;
      amount: Kopecks;
      method: PaymentMethod;
      reference: string | null;
    };
    /** What a booking's bill holds besides the stay. */
    charges: LedgerColumns & { booking_id: number; title: Json<Text>; amount: Kopecks; voids_id: number | null };
  }
}
