import { spawnSync } from 'node:child_process';
import { dirname, join } from 'node:path';
import { findElectron } from './programs.mjs';
import { binOf, root } from './setup.mjs';

const PROBE_TIMEOUT_MS = 20_000;
const NO_SANDBOX = /SUID sandbox helper|No usable sandbox/;

/** Chromium's sandbox refuses to start as root. */
export const rootFlags = process.getuid?.() === 0 ? ['--no-sandbox'] : [];

/**
 * Ubuntu's AppArmor denies the sandbox its namespaces, and Electron then aborts before any of our code runs.
 * The demo shows only its own pages, so it may go without. The installed app never gets this flag from us.
 * @param {string} electron
 * @returns {string[]}
 */
export function sandboxFlags(electron) {
  if (process.platform !== 'linux') return [];
  const { stderr } = spawnSync(electron, [...rootFlags, '--version'], { encoding: 'utf8', timeout: PROBE_TIMEOUT_MS });
  if (!NO_SANDBOX.test(stderr)) return rootFlags;
  const helper = `'${join(dirname(electron), 'chrome-sandbox').replaceAll("'", "'\\''")}'`;
  console.error(`
This system keeps Electron from starting its sandbox, as AppArmor does since Ubuntu 24.04.
The demo opens without it. To give it the sandbox, run once:

  sudo chown root ${helper} && sudo chmod 4755 ${helper}`);
  return ['--no-sandbox'];
}

/**
 * The Electron package fetches its binary on demand, and that may be out of reach.
 * @returns {string | undefined}
 */
export function fetchElectron() {
  if (findElectron()) return findElectron();
  console.error('Downloading Electron. If that takes over 30 seconds, its progress is shown…');
  spawnSync(process.execPath, [binOf('electron', 'install-electron')], { cwd: root, stdio: ['ignore', 2, 2] });
  if (!findElectron())
    console.error('Electron comes from GitHub. Where that is out of reach, set ELECTRON_MIRROR and run this again.');
  return findElectron();
}
