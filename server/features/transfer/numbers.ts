import { toKopecks, type Kopecks } from '@contract/money';
import { BadCell } from './report';

const MAX_ROUBLES = 1e9;
const CURRENCY = /^(₽|rub|rur)|(₽|rub|rur|руб(лей|ля|ль)?\.?|р\.?)$/gi;

/** Reads 3500.5, 3 500,50, 3,500.50 and 3.500,50, with or without a rouble sign. */
export function parseMoney(cell: string): Kopecks {
  const text = cell.replace(/[\s'’]/g, '').replace(CURRENCY, '');
  if (/^[-–—]$/.test(text)) return 0;
  if (/^[-−(]/.test(text)) throw new BadCell('a sum cannot be negative');
  if (/^[1-9]\d{0,2}[.,]\d{3}$/.test(cell.replace(CURRENCY, '').trim())) {
    throw new BadCell('this may be thousands or a fraction. Write it as 3500 or as 3,50');
  }
  const parts =
    /^\+?(\d+)(?:[.,](\d*))?$/.exec(text) ??
    /^\+?(\d{1,3}(?:,\d{3})+)(?:\.(\d*))?$/.exec(text) ??
    /^\+?(\d{1,3}(?:\.\d{3})+)(?:,(\d*))?$/.exec(text);
  if (!parts) throw new BadCell('expected a sum in roubles, such as 3500,50');
  const roubles = Number(`${parts[1]?.replace(/\D/g, '')}.${parts[2] ?? ''}`);
  if (roubles > MAX_ROUBLES) throw new BadCell('the sum is above 1,000,000,000 roubles');
  // A spreadsheet may write 3500.1 as 3500.0999999999999.
  if (Math.abs(roubles * 100 - toKopecks(roubles)) > 0.001) throw new BadCell('a sum cannot hold part of a kopeck');
  return toKopecks(roubles);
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
