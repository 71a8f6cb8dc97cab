import { useState } from 'react';

/** `crypto.randomUUID` is missing from pages served over plain HTTP. */
export function randomKey(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** For a form whose sender tries again by hand; `commit` needs none. Gives the same key for as long as the request is the same, so that a repeat after a lost reply acts once. */
class IdempotencyKeys {
  private last = { body: '', key: '' };

  keyFor(request: unknown): string {
    const body = JSON.stringify(request);
    if (body !== this.last.body) this.last = { body, key: randomKey() };
    return this.last.key;
  }

  /** Call it after a success: the same request then means a second one. */
  reset(): void {
    this.last = { body: '', key: '' };
  }
}

export function useIdempotencyKey(): IdempotencyKeys {
  return useState(() => new IdempotencyKeys())[0];
}
