import { type Kopecks, KOPECKS_PER_ROUBLE, toKopecks } from '@contract/money';
import { digitsOf, mayBeFraction, readMoney } from '@contract/read-money';
import { BadCell } from './report';

/** A spreadsheet may write 3,500.1 as 3,500.1000 or as 3500.0999999999999. */
function withoutFloatTail(digits: string): string {
  const [, whole = '', mark = '', tail = ''] = /^(.*\d)([.,])(\d{3,})$/.exec(digits) ?? [];
  const [fraction, { value }] = [Number(`0.${tail}`), readMoney(whole)];
  const isKopecks = Math.abs(fraction * KOPECKS_PER_ROUBLE - toKopecks(fraction)) <= 0.001;
  // In 1,234,000 the mark stands between thousands.
  if (value === undefined || whole.includes(mark) || !isKopecks) return digits;
  return ((value + toKopecks(fraction)) / KOPECKS_PER_ROUBLE).toFixed(2);
}

export function parseMoney(cell: string): Kopecks {
  const digits = digitsOf(cell);
  if (digits === '-') return 0;
  if (mayBeFraction(cell)) throw new BadCell('this may be thousands or a fraction. Write it as 3500 or as 3,50');
  const { value, problem } = readMoney(withoutFloatTail(digits));
  if (problem) throw new BadCell(problem.en.replace(/^./, (first) => first.toLowerCase()));
  return value;
}

export function parseWhole(cell: string, minimum: number, maximum: number): number {
  const value = /^\+?\d+([.,]0{1,2})?$/.test(cell) ? Number.parseInt(cell) : NaN;
  if (value >= minimum && value <= maximum) return value;
  throw new BadCell(`expected a whole number from ${minimum} to ${maximum}`);
}

/** For digits that name something, such as a phone, which a spreadsheet takes for a number. */
export function parseDigits(cell: string): string {
  if (/^\d[.,]?\d*E\+\d+$/i.test(cell)) {
    throw new BadCell('a spreadsheet has rounded these digits. Format the column as text and enter them again');
  }
  return cell.replace(/^(\d+)[.,]0$/, '$1');
}
