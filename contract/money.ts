import { LOCALES, type Language } from './language';

/** Always a whole number. */
export type Kopecks = number;

export const KOPECKS_PER_ROUBLE = 100;

/** A payment provider moves, and leaves on a payment, no less than this. */
export const SMALLEST_SUM: Kopecks = 100;

export function toKopecks(roubles: number): Kopecks {
  return Math.round(roubles * KOPECKS_PER_ROUBLE);
}

export function sum(amounts: readonly number[]): number {
  return amounts.reduce((total, amount) => total + amount, 0);
}

export const amountOf = (items: readonly { amount: Kopecks }[]): Kopecks => sum(items.map(({ amount }) => amount));

/** Rounds half up. Works in whole hundredths of a percent, so that floating point cannot lose a kopeck. */
export function percentOf(amount: Kopecks, percent: number): Kopecks {
  return Number((BigInt(amount) * BigInt(Math.round(percent * 100)) + 5000n) / 10_000n);
}

/** Splits `amount` in proportion to `weights`. The shares add up exactly; spare kopecks go to the largest remainders. */
export function allocate(amount: Kopecks, weights: readonly number[]): Kopecks[] {
  const whole = BigInt(sum(weights));
  if (whole === 0n) return weights.map(() => 0);
  const parts = weights.map((weight) => {
    const exact = BigInt(amount) * BigInt(weight);
    return { share: Number(exact / whole), remainder: Number(exact % whole) };
  });
  const spare = amount - sum(parts.map((part) => part.share));
  for (const part of parts.toSorted((a, b) => b.remainder - a.remainder).slice(0, spare)) part.share += 1;
  return parts.map((part) => part.share);
}

export const shareEvenly = (amount: number, parts: number): number[] => allocate(amount, Array<number>(parts).fill(1));

const formatters = new Map<string, Intl.NumberFormat>();

/** Whole sums are shown without kopecks. `amount` is in hundredths of `currency`. */
export function formatMoney(amount: Kopecks, language: Language, currency = 'RUB'): string {
  const digits = amount % KOPECKS_PER_ROUBLE === 0 ? 0 : 2;
  const key = `${language} ${currency} ${digits}`;
  const formatter =
    formatters.get(key) ??
    new Intl.NumberFormat(LOCALES[language], {
      style: 'currency',
      currency,
      currencyDisplay: 'narrowSymbol',
      minimumFractionDigits: digits,
      maximumFractionDigits: digits,
    });
  formatters.set(key, formatter);
  return formatter.format(amount / KOPECKS_PER_ROUBLE);
}
