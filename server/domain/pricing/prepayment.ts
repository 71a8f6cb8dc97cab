import type { Tariff } from '../../hotel/settings/pricing';
import { plural, type Text } from '@contract/language';
import { type Kopecks, percentOf, SMALLEST_SUM, sum } from '@contract/money';
import { linesOf, totalOf } from './lines';
import type { CancellationRule, Line, Sale } from './sale';

export function prepayRuleOf({ prepayPercent, prepayNights }: Tariff): CancellationRule['prepay'] {
  if (prepayPercent !== undefined) return { percent: prepayPercent };
  return prepayNights === undefined ? undefined : { nights: prepayNights };
}

export function isPaidOnBooking(tariff: Tariff): boolean {
  return tariff.irrevocable || prepayRuleOf(tariff) !== undefined;
}

/** The tariff for a stay that was sold elsewhere. Never one that needs a code, since its guest could add nights on it. */
export function plainestOf(tariffs: readonly Tariff[]): Tariff | undefined {
  const open = tariffs.filter(({ codeOnly }) => !codeOnly);
  return (
    open.find((tariff) => !isPaidOnBooking(tariff) && tariff.minDaysAhead === undefined) ??
    open.find(({ irrevocable }) => !irrevocable) ??
    open[0]
  );
}

/** `lines` are one room's. A first night is prepaid with its beds and meals. */
export function roomPrepayment({ prepay }: CancellationRule, lines: readonly Line[]): Kopecks {
  if (!prepay) return 0;
  const nightly = lines.filter(({ night }) => night !== null);
  if ('percent' in prepay) return percentOf(totalOf(nightly), prepay.percent);
  const first = new Set([...new Set(nightly.map(({ night }) => night))].slice(0, prepay.nights));
  return totalOf(nightly.filter(({ night }) => first.has(night)));
}

/** One prepaid room makes the whole booking so. */
export const isPrepaid = ({ rooms }: Sale): boolean => rooms.some((room) => room.cancellation.prepaid);

/** Whether every room's tariff asks for a part prepayment. */
export const prepaysEachRoom = ({ rooms }: Sale): boolean => rooms.every((room) => room.cancellation.prepay);

/** What must be paid for a sale to be confirmed. Neither it nor the rest is a sum too small to pay online. */
export function prepaymentOf(sale: Sale): Kopecks {
  if (isPrepaid(sale)) return sale.total;
  const asked = sum(sale.rooms.map((room) => roomPrepayment(room.cancellation, linesOf(sale, room.position))));
  const part = asked === 0 ? 0 : Math.max(asked, SMALLEST_SUM);
  return part > 0 && sale.total - part < SMALLEST_SUM ? sale.total : part;
}

export function takesPart(sale: Sale): boolean {
  const prepayment = prepaymentOf(sale);
  return prepayment > 0 && prepayment < sale.total;
}

/** A tariff's prepayment in words, for when there are no dates yet. */
export function describePrepayment(tariff: Tariff): Text | null {
  if (tariff.irrevocable) return { ru: 'Полная предоплата.', en: 'Paid in full in advance.' };
  const rule = prepayRuleOf(tariff);
  if (!rule) return null;
  if ('percent' in rule)
    return { ru: `Предоплата ${rule.percent.toLocaleString('ru')}%.`, en: `${rule.percent}% is paid in advance.` };
  const { nights } = rule;
  if (nights === 1) return { ru: 'Предоплата за первую ночь.', en: 'The first night is paid in advance.' };
  return {
    ru: `Предоплата за первые ${nights} ${plural(nights, 'ru', { one: 'ночь', few: 'ночи', other: 'ночей' })}.`,
    en: `The first ${nights} nights are paid in advance.`,
  };
}
