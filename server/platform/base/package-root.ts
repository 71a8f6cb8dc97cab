import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

// A package can name itself, wherever this file or the bundle in out/server lies inside it.
const root = dirname(createRequire(import.meta.url).resolve('hotel-foyer/package.json'));

export function packagePath(...steps: string[]): string {
  return join(root, ...steps);
}
