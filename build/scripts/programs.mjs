// Finds the programs that the commands and the tests can use, where they are installed.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { root } from './setup.mjs';

/**
 * @param {string[]} names
 * @returns {string | undefined}
 */
export function findOnPath(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const suffix = process.platform === 'win32' ? '.exe' : '';
  return names.flatMap((name) => folders.map((folder) => join(folder, name + suffix))).find(existsSync);
}

/** @returns {string | undefined} the folder of `initdb` and `pg_ctl` */
export function findPostgres() {
  const debian = '/usr/lib/postgresql';
  const versions = existsSync(debian) ? readdirSync(debian).sort((a, b) => Number(b) - Number(a)) : [];
  const initdb =
    findOnPath('initdb') ?? versions.map((version) => join(debian, version, 'bin', 'initdb')).find(existsSync);
  return initdb && dirname(initdb);
}

/** @returns {string | undefined} the headless shell if there is one, since it opens pages much faster */
export function findChromium() {
  const installed = [
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    join(process.env.ProgramFiles ?? '', 'Google', 'Chrome', 'Application', 'chrome.exe'),
  ];
  return (
    findOnPath('chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome') ?? installed.find(existsSync)
  );
}

/** @returns {string | undefined} */
export function findElectron() {
  if (process.env.ELECTRON_EXEC_PATH) return process.env.ELECTRON_EXEC_PATH;
  const folder = join(root, 'node_modules', 'electron');
  const pointer = join(folder, 'path.txt');
  return existsSync(pointer)
    ? [join(folder, 'dist', readFileSync(pointer, 'utf8').trim())].find(existsSync)
    : undefined;
}

/** @returns {boolean} */
export function hasDisplay() {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY ?? process.env.WAYLAND_DISPLAY);
}
