import { KOPECKS_PER_ROUBLE, toKopecks, type Kopecks } from '@contract/money';
import type {
  CardBinding,
  ProviderCard,
  ProviderPayment,
  ProviderReceipt,
  ProviderRefund,
  ProviderStatus,
  Receipt,
} from './provider';

interface WireMoney {
  value: string;
  currency: string;
}

export interface WirePaymentMethod {
  id: string;
  status?: string;
  saved?: boolean;
  card?: { last4: string; expiry_month: string; expiry_year: string; card_type?: string };
  confirmation?: { confirmation_url?: string };
}

export interface WireReceipt {
  id: string;
  status: string;
}

export interface WireRefund {
  id: string;
  status: string;
  receipt_registration?: string;
  cancellation_details?: { reason?: string };
}

export interface WirePayment extends WireRefund {
  amount: WireMoney;
  refunded_amount?: WireMoney;
  captured_at?: string;
  metadata?: { order?: string };
  confirmation?: { confirmation_url?: string; confirmation_data?: string };
  payment_method?: WirePaymentMethod;
}

const MAX_DESCRIPTION = 128;
const NO_VAT = 1;
/** By percent: the code for a sale, and the one for a prepayment, whose VAT is written as 22/122. */
const VAT_CODES: Record<number, [sale: number, prepayment: number]> = {
  0: [2, 2],
  5: [7, 9],
  7: [8, 10],
  10: [3, 5],
  20: [4, 6],
  22: [11, 12],
};

export function shortened(text: string): string {
  return text.length <= MAX_DESCRIPTION ? text : `${text.slice(0, MAX_DESCRIPTION - 1).replace(/\p{Cs}$/u, '')}…`;
}

export function wireMoney(amount: Kopecks): WireMoney {
  const kopecks = String(amount % KOPECKS_PER_ROUBLE).padStart(2, '0');
  return { value: `${Math.floor(amount / KOPECKS_PER_ROUBLE)}.${kopecks}`, currency: 'RUB' };
}

function readMoney({ value, currency }: WireMoney): Kopecks {
  if (currency !== 'RUB' || !/^\d+(\.\d{1,2})?$/.test(value)) throw new Error(`Unexpected sum: ${value} ${currency}`);
  return toKopecks(Number(value));
}

export function wireReceipt({ customer, mode, items, taxSystem }: Receipt): object {
  return {
    customer: {
      full_name: customer.name || undefined,
      email: customer.email || undefined,
      phone: customer.phone.replace('+', '') || undefined,
    },
    items: items.map(({ description, amount, vatPercent, subject }) => ({
      description: shortened(description),
      // A line's sum after discounts seldom divides evenly into units, so each line is one unit.
      quantity: 1,
      measure: 'piece',
      amount: wireMoney(amount),
      vat_code: vatPercent === null ? NO_VAT : VAT_CODES[vatPercent]?.[mode === 'full_payment' ? 0 : 1],
      payment_mode: mode,
      payment_subject: mode === 'full_payment' ? subject : 'payment',
    })),
    tax_system_code: taxSystem ?? undefined,
  };
}

function readStatus(status: string | undefined): ProviderStatus {
  if (status === 'succeeded' || status === 'active') return 'succeeded';
  return status === 'canceled' || status === 'inactive' ? 'failed' : 'pending';
}

function readCard(method: WirePaymentMethod | undefined): ProviderCard | null {
  if (!method?.saved || !method.card) return null;
  const { last4, expiry_month: month, expiry_year: year, card_type: brand = 'Unknown' } = method.card;
  return { id: method.id, brand, last4, expiry: `${year}-${month.padStart(2, '0')}` };
}

export const readReceipt = ({ id, status }: WireReceipt): ProviderReceipt => ({ id, status: readStatus(status) });

export function readRefund({
  id,
  status,
  cancellation_details: details,
  receipt_registration: receipt,
}: WireRefund): ProviderRefund {
  return {
    id,
    status: readStatus(status),
    reason: details?.reason ?? null,
    receipt: receipt ? readStatus(receipt) : null,
  };
}

export function readPayment(payment: WirePayment): ProviderPayment {
  return {
    ...readRefund(payment),
    key: payment.metadata?.order ?? null,
    amount: readMoney(payment.amount),
    refunded: payment.refunded_amount ? readMoney(payment.refunded_amount) : 0,
    paidAt: Date.parse(payment.captured_at ?? '') || null,
    url: payment.confirmation?.confirmation_url ?? null,
    qr: payment.confirmation?.confirmation_data ?? null,
    savedCard: readCard(payment.payment_method),
  };
}

export function readBinding(method: WirePaymentMethod): CardBinding {
  return {
    id: method.id,
    status: readStatus(method.status),
    url: method.confirmation?.confirmation_url ?? null,
    card: readCard(method),
  };
}
