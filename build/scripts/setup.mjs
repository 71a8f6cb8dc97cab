// What every command does first. It uses only Node's own modules, since nothing may be installed yet.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, lstatSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/**
 * Runs a step, and ends this process if it fails. Its output goes to stderr, so stdout stays the command's own.
 * @param {string} command
 * @param {string[]} args
 * @returns {void}
 */
function runStep(command, args) {
  const shell = process.platform === 'win32' && command === 'npm';
  const env = { ...process.env, VITE_CONFIG_NATIVE_IGNORE_WARNING: 'true' };
  const { status } = spawnSync(command, args, { cwd: root, stdio: ['ignore', 2, 2], shell, env });
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * The script behind a package's command, to be run by Node on any system.
 * @param {string} name
 * @param {string} command
 * @returns {string}
 */
export function binOf(name, command = name) {
  const folder = join(root, 'node_modules', name);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  return join(folder, typeof bin === 'string' ? bin : bin[command]);
}

/**
 * Does `work` unless it was last done for the same `inputs`.
 * @param {string} stampFile
 * @param {string} inputs
 * @param {() => void | Promise<void>} work
 * @returns {Promise<void>}
 */
async function whenChanged(stampFile, inputs, work) {
  const stamp = join(root, stampFile);
  const digest = createHash('sha256').update(inputs).digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;
  await work();
  mkdirSync(dirname(stamp), { recursive: true });
  writeFileSync(stamp, digest);
}

/**
 * @param {string[]} paths
 * @returns {string}
 */
function fingerprint(paths) {
  return paths
    .map((path) => {
      const stats = statSync(join(root, path));
      if (!stats.isDirectory()) return `${path} ${stats.size} ${stats.mtimeMs}`;
      return fingerprint(readdirSync(join(root, path)).map((name) => join(path, name)));
    })
    .join('\n');
}

/** @returns {Promise<void>} */
export async function install() {
  // A linked folder belongs to another checkout, and installing would empty it.
  if (lstatSync(join(root, 'node_modules'), { throwIfNoEntry: false })?.isSymbolicLink()) return;
  const installed = join(root, 'node_modules', '.package-lock.json');
  /** @type {(file: string) => Record<string, { version: string, optional?: boolean }>} */
  const packagesOf = (file) => (existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {});
  const present = packagesOf(installed);
  const wanted = Object.entries(packagesOf(join(root, 'package-lock.json')));
  if (wanted.every(([path, { version, optional }]) => !path || optional || present[path]?.version === version)) return;
  console.error('Installing packages…');
  runStep('npm', ['ci', '--include=dev', '--ignore-scripts=false', '--no-audit', '--no-fund']);
}

/** @type {import('esbuild').BuildOptions} */
export const serverBundle = {
  absWorkingDir: root,
  entryPoints: ['server/app/cli/foyer.ts'],
  outdir: 'out/server',
  splitting: true,
  chunkNames: '[name]',
  bundle: true,
  platform: 'node',
  target: 'node20',
  format: 'esm',
  packages: 'external',
  banner: { js: '#!/usr/bin/env node' },
};

/** @returns {Promise<void>} */
export async function buildServer() {
  await whenChanged('out/.server-stamp', fingerprint(['server', 'contract', 'package.json']), async () => {
    const { build } = await import('esbuild');
    await build(serverBundle);
  });
}

/** @returns {Promise<void>} */
export async function buildApp() {
  const inputs = ['src', 'electron', 'contract', 'package.json', 'electron.vite.config.ts', 'build/vite-plugins.ts'];
  await whenChanged('out/.app-stamp', fingerprint(inputs), () => {
    console.error('Building the app…');
    runStep(process.execPath, [binOf('electron-vite'), 'build', '--logLevel', 'warn']);
  });
}

/** @returns {Promise<void>} */
export async function setUp() {
  await install();
  await buildServer();
  await buildApp();
}
