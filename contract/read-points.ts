import { KOPECKS_PER_ROUBLE } from './money';
import { readMoney } from './read-money';
import { type Reading, refused } from './reading';

/** A point is a rouble, so points are written like a sum that has no kopecks. */
export function readPoints(typed: string): Reading<number> {
  const { value } = readMoney(typed.replace(/(gr|балл(а|ов)?|points?)\s*$/i, ''));
  return value === undefined || value % KOPECKS_PER_ROUBLE !== 0
    ? refused('Нужно целое число без минуса, например 500', 'Enter a whole number, such as 500')
    : { value: value / KOPECKS_PER_ROUBLE };
}
