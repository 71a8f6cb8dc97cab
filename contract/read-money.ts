import { type Kopecks, KOPECKS_PER_ROUBLE } from './money';
import { plainText, type Reading, refused } from './reading';

const MAX_ROUBLES = 1e9;
const ROUBLE_SIGN = /^(₽|ru[br])|(₽|ru[br]\.?|ro?ubles?|руб(лей|ля|ль)?\.?|[рp]\.?)$/gi;
/** Whole roubles, bare or in threes, and what follows the decimal mark. */
const SPELLINGS = [
  /^([1-9]\d{0,2}(?:,\d{3})+)(?:\.(\d*))?$/,
  /^([1-9]\d{0,2}(?:\.\d{3})+)(?:,(\d*))?$/,
  /^([1-9]\d*(?:[ '’]\d{3})+)(?:[.,](\d*))?$/,
  /^(\d+|(?=[.,]\d))(?:[.,](\d*))?$/,
];

/** A sum without its rouble sign and its spare spaces. */
export const digitsOf = (typed: string): string =>
  plainText(typed)
    .trim()
    .replace(ROUBLE_SIGN, '')
    .trim()
    .replace(/ +/g, ' ')
    .replace(/ ?([.,]) ?(?=\d\d?$)/, '$1')
    .replace(/^\+/, '');

/** A person who types 3,500 means thousands, since kopecks have two digits. A program may have meant 3.5. */
export const mayBeFraction = (typed: string): boolean => /^[1-9]\d{0,2}[.,]\d{3}$/.test(digitsOf(typed));

/** Reads 3500.5, 3 500,50, 3,500.50, 3.500,50 and 25,000, with or without a rouble sign. */
export function readMoney(typed: string): Reading<Kopecks> {
  const text = digitsOf(typed);
  if (/^[-(]/.test(text)) return refused('Сумма не может быть отрицательной', 'The amount cannot be negative');
  const [, whole, fraction = ''] = SPELLINGS.map((spelling) => spelling.exec(text)).find(Boolean) ?? [];
  if (whole === undefined)
    return refused(
      'Нужна сумма в рублях, например 3500 или 3500,50',
      'Enter an amount in roubles, such as 3500 or 3500.50',
    );
  // 2500,000 is more likely a slip in a larger sum than 2,500 with a spare zero.
  if (fraction.length > 2)
    return refused('В сумме не может быть долей копейки', 'The amount can have at most two decimal places');
  const roubles = Number(whole.replace(/\D/g, ''));
  if (roubles > MAX_ROUBLES)
    return refused('Сумма больше миллиарда рублей', 'The amount is over 1,000,000,000 roubles');
  return { value: roubles * KOPECKS_PER_ROUBLE + Number(fraction.padEnd(2, '0')) };
}
