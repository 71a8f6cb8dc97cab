import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Windows shows an app's notifications only under the id that the installer gave its shortcut. */
export const APP_ID = 'app.foyer.hotel';

/** The address that `npm run package -- --server` wrote into the app's manifest, or an empty text. */
export function bakedServerAddress(): string {
  const manifest = JSON.parse(readFileSync(join(__dirname, '../../package.json'), 'utf8')) as { foyerServer?: string };
  return manifest.foyerServer ?? '';
}
