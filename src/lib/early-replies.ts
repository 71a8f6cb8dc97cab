import { observable, runInAction } from 'mobx';
import { createContext } from 'react';
import type { CallName } from '@contract/api/index';
import { SECOND_MS } from '@contract/dates';

/** These change nothing on the server, so they may be asked for a screen that nobody has opened. */
const HARMLESS: CallName[] = [
  'POST /booking/calendar',
  'POST /booking/available',
  'POST /booking/quote',
  'GET /booking/dopservices',
  'POST /category-room/price-dopbed',
  'GET /currency/rates',
  'GET /restaurant/menu',
  'GET /spa/treatments',
  'GET /services/list',
  'POST /orders/quote',
  'GET /orders/times',
];

/** Older replies are dropped. A screen that opens with an early reply also reads again at once. */
const EARLY_LIFE_MS = 15 * SECOND_MS;

/** A wrong promo code counts against the guest, so none is sent unasked. */
export const mayReadEarly = (name: CallName, input: unknown): boolean =>
  HARMLESS.includes(name) && !(input instanceof Object && 'promo' in input && input.promo);

export interface EarlyReply {
  /** Never rejects: after a failure there is just no data, and the screen asks for itself. */
  reading: Promise<unknown>;
  data?: unknown;
}

const replies = new Map<string, EarlyReply>();
let oldestAt = 0;
let expiry: ReturnType<typeof setTimeout> | undefined;

/** Goes up each time the replies are forgotten, so that whatever is drawn ahead asks again. */
export const earlyRound = observable.box(0);

/** Holds `earlyRound` inside `Ahead`, and null on the screen itself. */
export const AheadContext = createContext<number | null>(null);

export function forgetEarlyReplies(): void {
  clearTimeout(expiry);
  replies.clear();
  runInAction(() => earlyRound.set(earlyRound.get() + 1));
}

export function readEarly(key: string, read: () => Promise<unknown>): EarlyReply {
  const known = replies.get(key);
  if (known) return known;
  if (replies.size === 0) {
    oldestAt = Date.now();
    expiry = setTimeout(forgetEarlyReplies, EARLY_LIFE_MS);
  }
  const reply: EarlyReply = {
    reading: read().then(
      (data) => (reply.data = data),
      () => {},
    ),
  };
  replies.set(key, reply);
  return reply;
}

export function earlyReply(key: string): EarlyReply | undefined {
  // The timer is late in a tab that has slept.
  return Date.now() - oldestAt < EARLY_LIFE_MS ? replies.get(key) : undefined;
}
