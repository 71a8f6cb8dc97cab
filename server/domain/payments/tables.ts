import type { Generated, Selectable } from 'kysely';
import type { OnlineMethod, PaymentStatus } from '@contract/api/payments';
import type { Instant } from '@contract/dates';
import type { Kopecks } from '@contract/money';
import type { Flag, Json } from '../../platform/db/tables';
import type { PaymentRequest, ProviderStatus, Receipt, ReceiptItem } from '../../providers/payments/provider';

/** One try at paying online. The folio gets an entry only when its money has arrived. */
interface AttemptTable {
  id: Generated<number>;
  /** Both the provider's idempotence key and the `order` that the guest checks. */
  key: string;
  booking_id: number | null;
  order_id: number | null;
  method: OnlineMethod;
  amount: Kopecks;
  status: PaymentStatus;
  /** Stored before it is sent, so that every retry is the same request. */
  request: Json<PaymentRequest>;
  /** It pays for a change that waits for money, and for nothing else. */
  for_change: Flag;
  /** Set for a guest's own share: whatever they no longer owe when it arrives goes back, and pays nobody else's debt. */
  payer: 'guest' | null;
  /** The signed-in guest who paid. */
  user_id: number | null;
  provider_id: string | null;
  url: string | null;
  qr: string | null;
  reason: string | null;
  closing_receipt: 'queued' | 'sent' | 'failed' | 'dismissed' | null;
  created_at: Instant;
}
export type Attempt = Selectable<AttemptTable>;

interface RefundTable {
  id: Generated<number>;
  key: string;
  attempt_id: number;
  amount: Kopecks;
  items: Json<ReceiptItem[]>;
  /** Null when it needs no receipt: the provider reverses a whole payment's receipt by itself. */
  receipt_mode: Receipt['mode'] | null;
  /** `replaced`: it failed, and the money has since been sent again or handed over. */
  status: ProviderStatus | 'replaced';
  provider_id: string | null;
  reason: string | null;
  created_at: Instant;
}
export type Refund = Selectable<RefundTable>;

/** A receipt that the provider has accepted and not registered. It is deleted once registered, or dealt with by staff. */
interface OpenReceiptTable {
  id: Generated<number>;
  attempt_id: number;
  kind: 'payment' | 'refund' | 'closing';
  /** That of the payment or the refund which carries it. Only a closing receipt has its own. */
  provider_id: string;
  amount: Kopecks;
  status: 'pending' | 'failed';
  created_at: Instant;
}
export type OpenReceipt = Selectable<OpenReceiptTable>;

interface SavedCardTable {
  id: Generated<number>;
  user_id: number;
  status: 'pending' | 'saved' | 'failed';
  provider_id: string | null;
  brand: Generated<string>;
  last4: Generated<string>;
  /** `yyyy-MM` */
  expiry: Generated<string>;
  wrong_tries: Generated<number>;
  created_at: Instant;
}
export type StoredCard = Selectable<SavedCardTable>;

declare module '../../platform/db/tables' {
  interface Tables {
    payment_attempts: AttemptTable;
    refunds: RefundTable;
    open_receipts: OpenReceiptTable;
    /** Bookings and orders that hold an excess which no provider can send back. */
    money_to_return: { id: Generated<number>; booking_id: number | null; order_id: number | null; created_at: Instant };
    saved_cards: SavedCardTable;
  }
}
