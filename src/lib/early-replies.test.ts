import { afterEach, expect, test, vi } from 'vitest';
import { earlyReply, forgetEarlyReplies, mayReadEarly, readEarly } from './early-replies';

afterEach(() => {
  forgetEarlyReplies();
  vi.useRealTimers();
});

test('neither a command nor a promo code is sent ahead', () => {
  expect(mayReadEarly('POST /booking/quote', {})).toBe(true);
  expect(mayReadEarly('POST /booking/quote', { promo: undefined })).toBe(true);
  expect(mayReadEarly('POST /booking/quote', { promo: 'GUESS' })).toBe(false);
  expect(mayReadEarly('POST /booking/newbooking', {})).toBe(false);
});

test('a reply is dropped after 15 seconds, even in a tab whose timers have slept', async () => {
  vi.useFakeTimers();
  await readEarly('price', () => Promise.resolve(100)).reading;
  vi.setSystemTime(Date.now() + 14_999);
  expect(earlyReply('price')?.data).toBe(100);
  vi.setSystemTime(Date.now() + 1);
  expect(earlyReply('price')).toBeUndefined();
});

test('a failed read leaves no data, and throws nothing', async () => {
  await readEarly('price', () => Promise.reject(new Error('No reply'))).reading;
  expect(earlyReply('price')?.data).toBeUndefined();
});
