import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';

// One of OWASP's settings for scrypt: 16 MiB a hash. Each hash stores its own, so they can be raised later.
export const HASH_COST = { N: 2 ** 14, r: 8, p: 5 };
const KEY_BYTES = 32;

function derive(password: string, salt: string, cost: typeof HASH_COST): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    scrypt(password.normalize('NFKC'), salt, KEY_BYTES, cost, (error, key) => (error ? reject(error) : resolve(key)));
  });
}

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString('base64url');
  const key = await derive(password, salt, HASH_COST);
  return ['scrypt', HASH_COST.N, HASH_COST.r, HASH_COST.p, salt, key.toString('base64url')].join('$');
}

/** Takes as long with no hash as with one, so that the time tells nobody which logins exist. */
export async function isRightPassword(password: string, hash: string | null | undefined): Promise<boolean> {
  if (!hash) {
    await hashPassword(password);
    return false;
  }
  const [, N, r, p, salt = '', key = ''] = hash.split('$');
  const derived = await derive(password, salt, { N: Number(N), r: Number(r), p: Number(p) });
  return timingSafeEqual(derived, Buffer.from(key, 'base64url'));
}
