import { plainText, type Reading, refused } from './reading';

export function readPercent(typed: string): Reading<number> {
  const [, digits] = /^(\d+(?:[.,]\d{1,2})?) ?%?$/.exec(plainText(typed).trim()) ?? [];
  if (digits === undefined)
    return refused('Нужен процент, например 10 или 7,5', 'Enter a percentage, such as 10 or 7.5');
  const value = Number(digits.replace(',', '.'));
  return value > 100 ? refused('Не больше 100%', 'At most 100%') : { value };
}
