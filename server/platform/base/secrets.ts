import { createHash, randomBytes, randomInt } from 'node:crypto';
import { CODE_LENGTH } from '@contract/sign-in';

export function newToken(): string {
  return randomBytes(32).toString('base64url');
}

/** Tokens are long and random, so a fast hash is enough to make a stolen database useless for signing in. */
export function hashOf(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

/** A sign-in code. It is a string, since it may begin with zeros. */
export function randomCode(): string {
  return String(randomInt(10 ** CODE_LENGTH)).padStart(CODE_LENGTH, '0');
}
