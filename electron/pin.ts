import { randomBytes, scryptSync, timingSafeEqual } from 'node:crypto';
import type { PinVerdict } from '@contract/bridge';
import { HOUR_MS, MINUTE_MS } from '@contract/dates';
import type { Device } from './device';

const FREE_TRIES = 5;
const KEY_BYTES = 32;

export function hashPin(pin: string): string {
  const salt = randomBytes(16).toString('hex');
  return `${salt}:${scryptSync(pin, salt, KEY_BYTES).toString('hex')}`;
}

function isSamePin(pin: string, hash = ''): boolean {
  const [salt = '', key = ''] = hash.split(':');
  const expected = Buffer.from(key, 'hex');
  return expected.length === KEY_BYTES && timingSafeEqual(expected, scryptSync(pin, salt, KEY_BYTES));
}

/** The fifth wrong PIN in a row locks for a minute, and each later one doubles that. A restart forgets nothing. */
export function checkPin(device: Device, pin: string, now = Date.now()): PinVerdict {
  const { pinHash, pinFailures = { count: 0, lockedUntil: 0 } } = device.settings;
  // A lock that ends further ahead than the longest one was made under a wrong clock.
  if (pinFailures.lockedUntil > now && pinFailures.lockedUntil <= now + HOUR_MS) {
    return { isAccepted: false, lockedUntil: pinFailures.lockedUntil };
  }
  if (isSamePin(pin, pinHash)) {
    device.update({ pinFailures: undefined });
    return { isAccepted: true, lockedUntil: null };
  }
  const count = pinFailures.count + 1;
  const lockedUntil = count < FREE_TRIES ? null : now + Math.min(MINUTE_MS * 2 ** (count - FREE_TRIES), HOUR_MS);
  device.update({ pinFailures: { count, lockedUntil: lockedUntil ?? 0 } });
  return { isAccepted: false, lockedUntil };
}
