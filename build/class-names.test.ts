import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const SRC = join(import.meta.dirname, '..', 'src');
const read = (path: string) => readFileSync(path, 'utf8');

// The type of a CSS module allows any name, so a class that was deleted leaves its element unstyled in silence.
test('every class that a component takes from a CSS module is defined there', () => {
  const files = readdirSync(SRC, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.tsx'));
  const uses = files.flatMap((file) => {
    const code = read(join(SRC, file));
    return [...code.matchAll(/^import (\w+) from '(.+\.module\.css)'/gm)].flatMap(([, name, path]) => {
      const sheet = read(path!.startsWith('@') ? join(SRC, path!.slice(1)) : join(SRC, dirname(file), path!));
      return [...code.matchAll(new RegExp(`(?<![\\w/.-])${name}\\.(\\w+)`, 'g'))].map(([use, className]) => ({
        where: `${file}: ${use}`,
        isDefined: new RegExp(`\\.${className}\\b`).test(sheet),
      }));
    });
  });
  expect(uses.length).toBeGreaterThan(100);
  expect(uses.filter(({ isDefined }) => !isDefined).map(({ where }) => where)).toEqual([]);
});
