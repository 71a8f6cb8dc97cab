import { allocate, type Kopecks } from '@contract/money';
import { TAX_SYSTEMS } from '../../hotel/settings/payments';
import type { Hotel } from '../../hotel/settings/schema';
import type { Receipt, ReceiptItem } from '../../providers/payments/provider';
import { rateNow } from '../pricing/taxes';
import type { Payable } from './payable';

/** The most that YooKassa's own receipt service takes. */
const MAX_ITEMS = 80;

/** The same items in proportion, adding up to `amount` exactly. A receipt has no empty lines. */
export function scaleItems(items: readonly ReceiptItem[], amount: Kopecks): ReceiptItem[] {
  const shares = allocate(
    amount,
    items.map((item) => item.amount),
  );
  return items.map((item, index) => ({ ...item, amount: shares[index] ?? 0 })).filter((item) => item.amount > 0);
}

/** Adds up the items that a receipt cannot tell apart. Negative ones take from their like. */
export function mergeItems(items: readonly ReceiptItem[]): ReceiptItem[] {
  const merged = new Map<string, ReceiptItem>();
  for (const item of items) {
    const key = [item.description, item.vatPercent, item.subject].join('\n');
    merged.set(key, { ...item, amount: item.amount + (merged.get(key)?.amount ?? 0) });
  }
  return [...merged.values()].filter((item) => item.amount > 0);
}

/** A fiscal document is in Russian, whatever the guest's language. */
export function receiptItems(hotel: Hotel, { title, lines }: Payable, amount: Kopecks): ReceiptItem[] {
  const priced = lines.some((line) => line.amount > 0) ? lines : [{ title, amount, tax: rateNow(hotel, 'services') }];
  const items = mergeItems(
    priced.map((line) => ({
      description: line.title.ru,
      amount: line.amount,
      vatPercent: line.tax.vat,
      subject: line.tax.class === 'goods' ? 'commodity' : 'service',
    })),
  );
  const fitting =
    items.length > MAX_ITEMS ? mergeItems(items.map((item) => ({ ...item, description: title.ru }))) : items;
  return scaleItems(fitting, amount);
}

export function paymentReceipt(hotel: Hotel, payable: Payable, amount: Kopecks): Receipt | null {
  if (!hotel.payments.receipts) return null;
  const { name, email, phone } = payable.customer;
  return {
    customer: { name, email, phone },
    mode: payable.isDelivered ? 'full_payment' : amount < payable.due ? 'partial_prepayment' : 'full_prepayment',
    items: receiptItems(hotel, payable, amount),
    taxSystem: hotel.taxes.system ? TAX_SYSTEMS.indexOf(hotel.taxes.system) + 1 : null,
  };
}
