import { allocate, amountOf, type Kopecks, sum } from '@contract/money';
import { TAX_SYSTEMS } from '../../hotel/settings/payments';
import type { Hotel } from '../../hotel/settings/schema';
import type { Receipt, ReceiptItem } from '../../providers/payments/provider';
import type { Bill } from '../folios/bill';
import { type Money, sharesOfPayment } from '../folios/money';
import { rateNow } from '../pricing/taxes';
import type { Payable, PayableLine } from './payable';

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

/** One folio's part of a payment, and what that folio had been paid before it. */
export interface Portion {
  folioId: number;
  before: Kopecks;
  amount: Kopecks;
}

/** A payer's money goes to the sale first, over all of its lines, and then to each later line in turn. */
function linesPaidBy(lines: readonly PayableLine[], { folioId, before, amount }: Portion): PayableLine[] {
  const amountsOf = (some: readonly PayableLine[]): Kopecks[] => some.map((line) => line.amount);
  const own = lines.filter((line) => line.folioId === folioId);
  const turns = [own.filter(({ isLater }) => !isLater), ...own.filter(({ isLater }) => isLater).map((line) => [line])];
  // The bill may have shrunk since the earlier money came.
  const start = Math.max(0, Math.min(before, sum(amountsOf(own)) - amount));
  let reached = 0;
  return turns.flatMap((turn) => {
    const from = Math.max(start, reached);
    reached += sum(amountsOf(turn));
    const shares = allocate(Math.max(0, Math.min(reached, start + amount) - from), amountsOf(turn));
    return turn.map((line, index) => ({ ...line, amount: shares[index] ?? 0 }));
  });
}

/** A fiscal document is in Russian, whatever the guest's language. */
export function receiptItems(
  hotel: Hotel,
  { title, lines: all }: Payable,
  portions: readonly Portion[],
): ReceiptItem[] {
  const amount = amountOf(portions);
  const paidFor = portions.flatMap((portion) => linesPaidBy(all, portion));
  const lines = paidFor.some((line) => line.amount > 0) ? paidFor : all;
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

export function paymentReceipt(hotel: Hotel, payable: Payable, bill: Bill, money: Money): Receipt | null {
  if (!hotel.payments.receipts) return null;
  const shares = sharesOfPayment(bill, money);
  const portions = bill.folios.map(({ id, paid }) => ({ folioId: id, before: paid, amount: shares.get(id) ?? 0 }));
  const { name, email, phone } = payable.customer;
  const isPart = money.amount < payable.due + (payable.rest ?? 0);
  return {
    customer: { name, email, phone },
    mode: payable.isDelivered ? 'full_payment' : isPart ? 'partial_prepayment' : 'full_prepayment',
    items: receiptItems(hotel, payable, portions),
    taxSystem: hotel.taxes.system ? TAX_SYSTEMS.indexOf(hotel.taxes.system) + 1 : null,
  };
}
