import type { Text } from './language';
import type { Kopecks } from './money';

// The words in which pages, letters, invoices and the desk say how a bill stands.

export const MONEY_WORDS = {
  penalty: { ru: 'Плата за позднюю отмену', en: 'Late cancellation penalty' },
  no_show_fee: { ru: 'Плата за незаезд', en: 'No-show fee' },
  paid: { ru: 'Оплачено', en: 'Paid' },
  refunded: { ru: 'Возвращено', en: 'Refunded' },
  refunding: { ru: 'Возврат в пути', en: 'Refund on its way' },
  refund_due: { ru: 'Отель должен вам', en: 'The hotel owes you' },
  site_refund_due: { ru: 'Вернёт площадка бронирования', en: 'To be refunded by the travel site' },
  company_refund_due: { ru: 'Отель должен компании', en: 'The hotel owes the company' },
  company_due: { ru: 'К оплате компанией', en: 'For the company to pay' },
  due: { ru: 'Осталось оплатить', en: 'Left to pay' },
  deposit: { ru: 'Залог (в счёт не входит)', en: 'Deposit held (not part of this bill)' },
} satisfies Record<string, Text>;

const OWED_TO_GUEST: Text = { ru: 'Отель должен гостю', en: 'The hotel owes the guest' };

/** Only a booking has these. */
interface BookingParts {
  /** A part of `penalty`. */
  no_show_fee: Kopecks;
  /** Two parts of `refund_due`. */
  site_refund_due: Kopecks;
  company_refund_due: Kopecks;
  /** A part of `due`. */
  company_due: Kopecks;
  deposit: Kopecks;
}

/** As the API gives them: `paid` is net of `refunded`, of which `refunding` is the part that is still on its way. */
export type Standing = Record<Exclude<keyof typeof MONEY_WORDS, keyof BookingParts>, Kopecks> & Partial<BookingParts>;

export type Reader = 'guest' | 'staff';

export interface StatementLine {
  kind: keyof Standing;
  label: Text;
  amount: Kopecks;
}

const REFUNDS_DUE: readonly (keyof Standing)[] = ['refund_due', 'site_refund_due', 'company_refund_due'];

export const isLeftToHandOver = (kind: keyof Standing): boolean => kind === 'due' || REFUNDS_DUE.includes(kind);

/** What is left to pay, less a company's part. */
export const ownDueOf = ({ due, company_due = 0 }: Standing): Kopecks => due - company_due;

/** What the hotel itself has to hand back to the guest. */
export const ownRefundOf = ({ refund_due, site_refund_due = 0, company_refund_due = 0 }: Standing): Kopecks =>
  refund_due - site_refund_due - company_refund_due;

/** What follows the price on any bill. Sums of zero are left out. */
export function statementOf(standing: Standing, reader: Reader = 'guest'): StatementLine[] {
  const { penalty, no_show_fee = 0, paid, refunded, refunding } = standing;
  const amounts = {
    ...standing,
    penalty: penalty - no_show_fee,
    paid: paid + refunded,
    refunded: refunded - refunding,
    refund_due: ownRefundOf(standing),
    due: ownDueOf(standing),
  };
  return (Object.keys(MONEY_WORDS) as (keyof Standing)[])
    .map((kind) => ({
      kind,
      label: kind === 'refund_due' && reader === 'staff' ? OWED_TO_GUEST : MONEY_WORDS[kind],
      amount: amounts[kind] ?? 0,
    }))
    .filter(({ amount }) => amount !== 0);
}

/** What has yet to go back, from the hotel and from a travel site, in words for staff. */
export const refundsDueOn = (standing: Standing): StatementLine[] =>
  statementOf(standing, 'staff').filter(({ kind }) => REFUNDS_DUE.includes(kind));

const WAYS = {
  hotel: { ru: 'В отеле при заезде', en: 'At the hotel, on arrival' },
  online: { ru: 'Онлайн', en: 'Online' },
  invoice: { ru: 'По счёту для компании', en: 'By company invoice' },
  part: { ru: 'Предоплата онлайн, остальное в отеле', en: 'Part online, the rest at the hotel' },
} satisfies Record<string, Text>;
const AT_RECEPTION: Text = { ru: 'В отеле', en: 'At the hotel' };

/** How a booking is to be paid for, or that it has been. Null when there neither is nor was anything to pay. */
export function paymentWords(booking: {
  payment: keyof typeof WAYS;
  status: string;
  paid: Kopecks;
  due: Kopecks;
}): Text | null {
  if (booking.due === 0) return booking.paid > 0 ? MONEY_WORDS.paid : null;
  const isAwaited = booking.status === 'confirmed' || booking.status === 'held';
  return booking.payment === 'hotel' && !isAwaited ? AT_RECEPTION : WAYS[booking.payment];
}

/** `Breakfast × 2`, or just `Breakfast` for one. */
export const withQuantity = (title: string, quantity: number): string =>
  quantity > 1 ? `${title} × ${quantity}` : title;
