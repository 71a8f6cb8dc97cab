import { spawnSync } from 'node:child_process';
import { findElectron } from './programs.mjs';
import { binOf, root } from './setup.mjs';

const DOWNLOAD_TIMEOUT_MS = 5 * 60 * 1000;

/** Chromium's sandbox refuses to start as root. */
export const rootFlags = process.getuid?.() === 0 ? ['--no-sandbox'] : [];

/**
 * The Electron package fetches its binary on demand, and that may be out of reach.
 * @returns {string | undefined}
 */
export function fetchElectron() {
  if (!findElectron()) {
    console.error('Fetching Electron…');
    const options = { cwd: root, stdio: /** @type {const} */ ('ignore'), timeout: DOWNLOAD_TIMEOUT_MS };
    spawnSync(process.execPath, [binOf('electron', 'install-electron')], options);
  }
  return findElectron();
}
