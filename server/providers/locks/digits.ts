import { randomInt } from 'node:crypto';

const LENGTH = 6;
const RUNS = '0123456789 9876543210';

/** Not 111111 or 123456, which a passer-by would try. */
export function randomDigits(): string {
  const digits = String(randomInt(10 ** (LENGTH - 1), 10 ** LENGTH));
  return new Set(digits).size < 3 || RUNS.includes(digits) ? randomDigits() : digits;
}
