import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import subsetFont from 'subset-font';
import type { Plugin } from 'vite';

const PACKAGE = 'node_modules/@expo-google-fonts/onest';
const FOLDER = resolve('out/fonts');
const SHEET = join(FOLDER, 'fonts.css');

export const WEIGHTS = { 400: '400Regular', 500: '500Medium', 600: '600SemiBold' };

/** Ranges of Unicode, in hex. Where they overlap the later part wins, so most pages fetch only that one. */
export const PARTS = {
  names: 'A0-36F 400-52F 1E00-1EFF 2000-22FF',
  common: '20-7E A0 A3 A5 A9 AB B0 B2 B7 BB D7 401 410-44F 451 2009-2026 202F 203A 20AC 20BD 2116 2192 2212 2248',
};

export function charactersOf(ranges: string): string {
  const points = ranges.split(' ').flatMap((range) => {
    const [first = 0, last = first] = range.split('-').map((hex) => parseInt(hex, 16));
    return Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
  });
  return String.fromCodePoint(...points);
}

async function cutFonts(): Promise<void> {
  const { version } = JSON.parse(readFileSync(join(PACKAGE, 'package.json'), 'utf8')) as { version: string };
  const faces = Object.entries(WEIGHTS).flatMap(([weight, style]) =>
    Object.entries(PARTS).map(([part, ranges]) => ({ weight, style, ranges, file: `onest-${weight}-${part}.woff2` })),
  );
  const rules = faces.map(
    ({ weight, ranges, file }) => `@font-face {
  font-family: Onest;
  font-weight: ${weight};
  font-display: swap;
  src: url('./${file}');
  unicode-range: U+${ranges.replaceAll(' ', ', U+')};
}`,
  );
  const sheet = [`/* Onest ${version} */`, ...rules].join('\n');
  if (existsSync(SHEET) && readFileSync(SHEET, 'utf8') === sheet) return;

  mkdirSync(FOLDER, { recursive: true });
  for (const { style, ranges, file } of faces) {
    const whole = readFileSync(join(PACKAGE, style, `Onest_${style}.ttf`));
    writeFileSync(join(FOLDER, file), await subsetFont(whole, charactersOf(ranges), { targetFormat: 'woff2' }));
  }
  writeFileSync(SHEET, sheet);
}

/**
 * Makes `virtual:fonts.css`, with one small file for each weight that holds both alphabets. A variable font would do
 * with less code, but Chromium prepares one anew for every size and weight, which triples a new screen's layout.
 */
export function fonts(): Plugin {
  return { name: 'fonts', buildStart: cutFonts, resolveId: (id) => (id === 'virtual:fonts.css' ? SHEET : null) };
}
