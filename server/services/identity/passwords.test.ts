import { expect, test } from 'vitest';
import { HASH_COST, hashPassword, isRightPassword } from './passwords';

test('a password is hashed at full cost, and still opens after the cost has changed', async () => {
  const hash = await hashPassword('correct horse');
  expect(hash).toMatch(/^scrypt\$16384\$8\$5\$/);
  HASH_COST.p = 1;
  expect(await isRightPassword('correct horse', hash)).toBe(true);
  expect(await isRightPassword('wrong horse', hash)).toBe(false);
});
