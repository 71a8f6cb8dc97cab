import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './setup.mjs';

/**
 * Copies the built app to `folder`, with a manifest of its own that lists none of the server's packages.
 * @param {string} folder
 * @param {string} [serverUrl] baked in, so that the app skips its first-run questions
 * @returns {void}
 */
export function stageApp(folder, serverUrl) {
  const { version, description, license, main } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  rmSync(folder, { recursive: true, force: true });
  for (const part of ['main', 'preload', 'renderer']) {
    // The compressed twins are for browsers.
    cpSync(join(root, 'out', part), join(folder, 'out', part), {
      recursive: true,
      filter: (file) => !/\.(gz|br)$/.test(file),
    });
  }
  const manifest = {
    name: 'foyer-app',
    productName: 'Foyer',
    desktopName: 'foyer-app.desktop',
    author: 'Foyer',
    homepage: serverUrl ?? 'https://example.com',
    version,
    description,
    license,
    main,
    foyerServer: serverUrl,
  };
  writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest, null, 2));
}
