import { type Kopecks, KOPECKS_PER_ROUBLE, toKopecks } from '@contract/money';
import { digitsOf, mayBeFraction, readMoney } from '@contract/read-money';
import { failCell } from './report';

const uncapitalised = (text: string): string => text.replace(/^./, (first) => first.toLowerCase());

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
  if (mayBeFraction(cell)) {
    failCell(
      'это могут быть тысячи или дробь. Напишите 3500 или 3,50',
      'this may be thousands or a fraction. Write it as 3500 or as 3,50',
    );
  }
  const { value, problem } = readMoney(withoutFloatTail(digits));
  return problem ? failCell(uncapitalised(problem.ru), uncapitalised(problem.en)) : value;
}

export function parseWhole(cell: string, minimum: number, maximum: number): number {
  const value = /^\+?\d+([.,]0{1,2})?$/.test(cell) ? Number.parseInt(cell) : NaN;
  if (value >= minimum && value <= maximum) return value;
  return failCell(
    `нужно целое число от ${minimum} до ${maximum}`,
    `expected a whole number from ${minimum} to ${maximum}`,
  );
}

/** For digits that name something, such as a phone, which a spreadsheet takes for a number. */
export function parseDigits(cell: string): string {
  if (/^\d[.,]?\d*E\+\d+$/i.test(cell)) {
    failCell(
      'таблица округлила эти цифры. Задайте столбцу текстовый формат и введите их заново',
      'a spreadsheet has rounded these digits. Format the column as text and enter them again',
    );
  }
  return cell.replace(/^(\d+)[.,]0$/, '$1');
}

const CURRENCY_CODES = new Set(Intl.supportedValuesOf('currency'));
const CURRENCY_NAME = /^(\p{L}{0,2}\p{Sc}|долл(ар\D*)?|евро|тенге|юан[ье]й?|грн|у\.е|(us )?dollars?|euros?)\.?$/iu;

/** For a currency's name, sign or code. 643 and 810 are the rouble's numbers. */
export const isRoubles = (text: string): boolean =>
  digitsOf(text) === '' || /^(643|810|(российский |russian )?(рубл[ьи]|ro?ubles?))$/i.test(text);

export const isForeignCurrency = (text: string): boolean =>
  (CURRENCY_CODES.has(text) || CURRENCY_NAME.test(text)) && !isRoubles(text);
