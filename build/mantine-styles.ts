import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Plugin } from 'vite';

const CLASS = /\bm_[\da-f]+\b/g;
const PACKAGE_IMPORT = /import \{([^}]+)\} from ['"](@mantine\/\w+)['"]/g;
const FILE_IMPORT = /import ([^;]+) from "(\.[^"]+\.mjs)"/g;

const namesIn = (list: string): string[] => list.match(/\w+/g) ?? [];

/** The files of a Mantine package that hold these exports. */
function filesOf(name: string, exports: string[]): string[] {
  const folder = resolve('node_modules', name, 'esm');
  return [...readFileSync(join(folder, 'index.mjs'), 'utf8').matchAll(FILE_IMPORT)].flatMap(
    ([, imported = '', file = '']) =>
      namesIn(imported).some((one) => exports.includes(one)) ? join(folder, file) : [],
  );
}

/** Mantine's classes in the components that the sources under `folder` import, and in those that they are made of. */
export function mantineClassesIn(folder: string): Set<string> {
  const sources = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) => /\.tsx?$/.test(file));
  const files = new Set(sources.map((file) => resolve(folder, file)));
  const classes = new Set<string>();
  // The loop also visits the files that it adds.
  for (const file of files) {
    const code = readFileSync(file, 'utf8');
    for (const [name] of code.matchAll(CLASS)) classes.add(name);
    for (const [, , path = ''] of code.matchAll(FILE_IMPORT)) files.add(join(dirname(file), path));
    for (const [, names = '', name = ''] of code.matchAll(PACKAGE_IMPORT)) {
      for (const found of filesOf(name, namesIn(names))) files.add(found);
    }
  }
  return classes;
}

/** Leaves out the rules of Mantine's unused components, which are two thirds of its style sheet. */
export function trimMantineStyles(folder: string): Plugin {
  return {
    name: 'trim-mantine-styles',
    apply: 'build',
    config() {
      const used = mantineClassesIn(folder);
      const isUnused = (selector: string): boolean => selector.match(CLASS)?.every((name) => !used.has(name)) ?? false;
      const trim = {
        postcssPlugin: 'trim-mantine-styles',
        Rule(rule: { selectors: string[]; remove: () => void }) {
          if (rule.selectors.every(isUnused)) rule.remove();
        },
      };
      return { css: { postcss: { plugins: [trim] } } };
    },
  };
}
