import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The address that `npm run package -- --server` wrote into the app's manifest, or an empty text. */
export function bakedServerAddress(): string {
  const manifest = JSON.parse(readFileSync(join(__dirname, '../../package.json'), 'utf8')) as { foyerServer?: string };
  return manifest.foyerServer ?? '';
}
