import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

// This file and the bundle in out/server both lie two folders below the package.
const root = fileURLToPath(new URL('../..', import.meta.url));

export function packagePath(...steps: string[]): string {
  return join(root, ...steps);
}
