import { createHash, randomBytes } from 'node:crypto';

export function newToken(): string {
  return randomBytes(32).toString('base64url');
}

/** Tokens are long and random, so a fast hash is enough to make a stolen database useless for signing in. */
export function hashOf(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}
