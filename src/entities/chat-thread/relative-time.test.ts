import { expect, test } from 'vitest';
import { relativeTime } from './relative-time';

test.each([
  [-5, 'только что', 'just now'],
  [29, 'только что', 'just now'],
  [30, '1 минуту назад', '1 minute ago'],
  [3599, '59 минут назад', '59 minutes ago'],
  [3600, '1 час назад', '1 hour ago'],
  [86_399, '23 часа назад', '23 hours ago'],
  [86_400, '1 день назад', '1 day ago'],
  [172_799, '1 день назад', '1 day ago'],
  [172_800, '8 июня, 12:00', '8 June, 12:00'],
])('a message of %i seconds ago', (seconds, ru, en) => {
  const now = Date.parse('2027-06-10T09:00:00Z');
  const shown = (['ru', 'en'] as const).map((language) =>
    relativeTime(now - seconds * 1000, now, language, 'Europe/Moscow'),
  );
  expect(shown).toEqual([ru, en]);
});
