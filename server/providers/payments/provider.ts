import type { OnlineMethod } from '@contract/api/payments';
import type { Instant } from '@contract/dates';
import type { Language } from '@contract/language';
import type { Kopecks } from '@contract/money';
import type { KeyCheck } from '@contract/providers';

export interface ReceiptItem {
  description: string;
  amount: Kopecks;
  /** Null when the item is not subject to VAT. */
  vatPercent: number | null;
  subject: 'service' | 'commodity';
}

/** A fiscal receipt under 54-FZ. Its items add up to the sum that moves. */
export interface Receipt {
  customer: { name: string; email: string; phone: string };
  mode: 'full_prepayment' | 'partial_prepayment' | 'full_payment';
  items: ReceiptItem[];
  taxSystem: number | null;
}

export interface PaymentRequest {
  amount: Kopecks;
  method: OnlineMethod;
  description: string;
  language: Language;
  returnUrl: string;
  saveCard: boolean;
  /** The provider's id of a saved card, which is charged with no page to visit. */
  cardId: string | null;
  receipt: Receipt | null;
}

export interface ProviderCard {
  id: string;
  brand: string;
  last4: string;
  /** `yyyy-MM` */
  expiry: string;
}

export type ProviderStatus = 'pending' | 'succeeded' | 'failed';

export interface ProviderPayment {
  id: string;
  /** The key under which we created it. */
  key: string | null;
  status: ProviderStatus;
  amount: Kopecks;
  refunded: Kopecks;
  /** When the money was taken, if the provider says. */
  paidAt: Instant | null;
  url: string | null;
  qr: string | null;
  reason: string | null;
  savedCard: ProviderCard | null;
  /** How its receipt's registration stands. Null if the provider makes none. */
  receipt: ProviderStatus | null;
}

export interface ProviderRefund {
  id: string;
  status: ProviderStatus;
  reason: string | null;
  receipt: ProviderStatus | null;
}

export interface ProviderReceipt {
  id: string;
  status: ProviderStatus;
}

export interface CardBinding {
  id: string;
  status: ProviderStatus;
  url: string | null;
  card: ProviderCard | null;
}

/** The provider said no, and did nothing. After any other error the outcome is unknown. */
export class ProviderRejection extends Error {}

/** Whatever takes a `key` may be sent again with the same key, and then happens once. */
export interface PaymentProvider {
  /** How many of the outbox's tasks may call it at a time, in one process. */
  callsAtOnce?: number;
  /** Tries the keys, and moves no money. The sandbox has none. */
  check?(): Promise<KeyCheck>;
  createPayment(key: string, request: PaymentRequest): Promise<ProviderPayment>;
  getPayment(id: string): Promise<ProviderPayment>;
  /** Looks for a payment whose creation was never answered. */
  findPayment(key: string, createdAfter: Instant): Promise<ProviderPayment | null>;
  createRefund(key: string, paymentId: string, amount: Kopecks, receipt: Receipt | null): Promise<ProviderRefund>;
  getRefund(id: string): Promise<ProviderRefund>;
  /** Issues the second receipt, which sets a prepayment off against what was delivered. */
  closePrepayment(key: string, paymentId: string, receipt: Receipt): Promise<ProviderReceipt>;
  getReceipt(id: string): Promise<ProviderReceipt>;
  bindCard(key: string, returnUrl: string, language: Language): Promise<CardBinding>;
  getCardBinding(id: string): Promise<CardBinding>;
}
