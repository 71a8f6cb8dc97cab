import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { formatDayRange } from '../contract/dates';
import { formatMoney } from '../contract/money';
import { charactersOf, PARTS, WEIGHTS } from './fonts';

test('the styles ask only for weights that the pages have', () => {
  const files = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((name) => /\.(css|tsx?)$/.test(name));
  const asked = files.flatMap((name) =>
    [...readFileSync(join('src', name), 'utf8').matchAll(/(?:font-weight|\bfw)[:=]\W*(\d+)/g)].map((found) => found[1]),
  );
  expect(new Set(asked)).toEqual(new Set(Object.keys(WEIGHTS)));
});

test('prices and dates in either language need only the common part of the font', () => {
  const shown = (['ru', 'en'] as const).flatMap((language) => [
    formatMoney(-123_456_789, language),
    formatDayRange('2030-12-30', '2031-01-02', language, true),
  ]);
  const common = charactersOf(PARTS.common);
  expect(Array.from(shown.join('')).filter((character) => !common.includes(character))).toEqual([]);
});
