import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

/** An English text follows `en:`, or its Russian twin. */
const ENGLISH = /(?:\ben:|[а-яё][^'\n]*',)\s+(["`])(?:\\.|(?!\1).)*\1/gis;
const STRAIGHT = /[a-z}]'(s|t|re|ll|ve|d|m)\b|[a-z]s' [a-z]/;
/** Earlier releases answered with these very words. */
const RELEASED = /The provider refused a refund|documents were viewed/;

test('English texts have curly apostrophes, which ICU never takes for an escape', () => {
  const texts = ['src', 'server', 'contract', 'electron']
    .flatMap((root) => readdirSync(root, { recursive: true, encoding: 'utf8' }).map((file) => `${root}/${file}`))
    .filter((file) => /(?<!\.test)\.tsx?$/.test(file))
    .flatMap((file) => [...readFileSync(file, 'utf8').matchAll(ENGLISH)].map(([text]) => ({ file, text })));
  expect(texts.length).toBeGreaterThan(100);
  expect(texts.filter(({ text }) => STRAIGHT.test(text) && !RELEASED.test(text))).toEqual([]);
});
