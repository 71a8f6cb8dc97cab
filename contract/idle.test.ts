import { beforeEach, expect, test, vi } from 'vitest';
import { IdleTimer } from './idle';

beforeEach(() => {
  vi.useFakeTimers({ now: 0 });
  return () => vi.useRealTimers();
});

/** The seconds at which the timer warned and expired, after `handle` has run and time has gone on. */
function timeline(handle: (timer: IdleTimer) => void) {
  const events: string[] = [];
  const note = (event: string) => events.push(`${event} ${Date.now() / 1000}`);
  handle(new IdleTimer({ onWarning: (resetAt) => note(resetAt ? 'warn' : 'calm'), onExpired: () => note('reset') }));
  vi.runAllTimers();
  return events;
}

test('an untouched kiosk stays still', () => {
  expect(timeline((timer) => timer.setPace('brief'))).toEqual([]);
});

test.each([
  ['ordinary', ['warn 60', 'reset 80']],
  ['brief', ['warn 20', 'reset 40']],
  ['patient', ['warn 180', 'reset 200']],
] as const)('the %s pace', (pace, expected) => {
  const events = timeline((timer) => {
    timer.touch();
    timer.setPace(pace);
  });
  expect(events).toEqual(expected);
});

test('a touch calls the countdown off', () => {
  const events = timeline((timer) => {
    timer.touch();
    vi.advanceTimersByTime(70_000);
    timer.touch();
  });
  expect(events).toEqual(['warn 60', 'calm 70', 'warn 130', 'reset 150']);
});

test('the access mode triples both stages, for one guest', () => {
  const events = timeline((timer) => {
    timer.setUnhurried(true);
    vi.runAllTimers();
    timer.touch();
  });
  expect(events).toEqual(['warn 180', 'reset 240', 'warn 300', 'reset 320']);
});

test('a pause outlasts touches and changes of pace', () => {
  const events = timeline((timer) => {
    timer.pause();
    timer.touch();
    timer.setPace('brief');
    vi.advanceTimersByTime(600_000);
    timer.resume();
  });
  expect(events).toEqual(['warn 620', 'reset 640']);
});
