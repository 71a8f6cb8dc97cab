import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

// Resolving the package by its own name finds its root both from the sources and from the bundle in out/server.
const root = dirname(createRequire(import.meta.url).resolve('hotel-foyer/package.json'));

export function packagePath(...steps: string[]): string {
  return join(root, ...steps);
}
