import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { INTERNAL_PASSPORT, zoneOf } from '../../tests/support/passports';
import { keyFor } from '../../tests/support/scanner';
import { type KeyPress, ScanListener } from './scan-listener';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** A field that holds "Ann", and takes every key that the listener lets through. */
function bench() {
  const seen = { field: 'Ann', scans: [] as string[] };
  const field = (before = seen.field) => ({
    undo: () => void (seen.field = before),
    type: (text: string) => void (seen.field += text),
  });
  const listener = new ScanListener(field, (scanned) => seen.scans.push(scanned));
  function type(text: string, gap: number, layout: 'ru' | 'en' = 'en', changes: Partial<KeyPress> = {}) {
    for (const sign of text) {
      vi.advanceTimersByTime(gap);
      const { key, code, modifiers } = keyFor(sign, layout);
      const press = { key, code, shiftKey: Boolean(modifiers), ctrlKey: false, altKey: false, metaKey: false };
      if (!listener.press({ ...press, repeat: false, timeStamp: Date.now(), ...changes }))
        seen.field += sign === '\n' ? sign : key;
    }
  }
  return { seen, type };
}

const LINK = 'https://hotel.example/check-in?pass=aZ-9_Qx#k';

test.each(['en', 'ru'] as const)('each scan arrives whole under the %s layout, and leaves nothing behind', (layout) => {
  const { seen, type } = bench();
  const scans = [INTERNAL_PASSPORT, LINK, zoneOf({}, 'card'), zoneOf({}, 'wide card'), zoneOf().replace('\n', '')];
  for (const line of scans.join('\n').split('\n')) {
    type(`${line}\n\n`, 30, layout);
    vi.advanceTimersByTime(700);
  }
  expect(seen).toEqual({ field: 'Ann', scans });
});

test('a scan that stumbles, loses a sign or a line, or has no Enter is still told once', () => {
  const { seen, type } = bench();
  const [first = '', second = ''] = INTERNAL_PASSPORT.split('\n');
  type(first.slice(1, 20), 5);
  type(first.charAt(20), 200);
  type(`${first.slice(21)}\n${second}\n`, 5);
  for (const text of [`${first}\n`, LINK]) {
    vi.advanceTimersByTime(700);
    type(text, 5);
    vi.advanceTimersByTime(2000);
  }
  expect(seen).toEqual({ field: 'Ann', scans: [INTERNAL_PASSPORT.slice(1), first, LINK] });
});

test('a person loses no key and no Enter, however fast a few of them come', () => {
  const { seen, type } = bench();
  type('a Primerova-Obraztsova\n', 70);
  type('ghbdtn', 20, 'ru');
  type('!\n', 300);
  type('x'.repeat(14), 30, 'en', { repeat: true });
  type('12345\n', 10);
  type('a long line with no end', 10);
  vi.advanceTimersByTime(2000);
  expect(seen).toEqual({
    field: `Anna Primerova-Obraztsova\nпривет!\n${'x'.repeat(14)}12345\na long line with no end`,
    scans: [],
  });
});
