// What every command does first. It uses only Node's own modules, since nothing may be installed yet.
import '../../server/app/cli/node-version.cjs';
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, lstatSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isSqlitePrebuilt, missingCompiler } from './compiler.mjs';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/**
 * Runs a step, and ends this process if it fails. Its output goes to stderr, so stdout stays the command's own.
 * @param {string} command
 * @param {string[]} args
 * @param {() => void} [explainFailure]
 * @returns {void}
 */
function runStep(command, args, explainFailure) {
  const shell = process.platform === 'win32' && command === 'npm';
  const env = { ...process.env, VITE_CONFIG_NATIVE_IGNORE_WARNING: 'true' };
  const { status } = spawnSync(command, args, { cwd: root, stdio: ['ignore', 2, 2], shell, env });
  if (status === 0) return;
  explainFailure?.();
  process.exit(status ?? 1);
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

/** @returns {boolean} false too once Node has been changed, since the addon is built for one version of it */
function sqliteLoads() {
  try {
    createRequire(import.meta.url)(join(root, 'node_modules/better-sqlite3/build/Release/better_sqlite3.node'));
    return true;
  } catch {
    return false;
  }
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
  const isCurrent = wanted.every(
    ([path, { version, optional }]) => !path || optional || present[path]?.version === version,
  );
  if (isCurrent && sqliteLoads()) return;
  const lack = isSqlitePrebuilt ? undefined : missingCompiler();
  if (lack) {
    console.error(`On Node ${process.versions.node} SQLite has to be compiled, and ${lack}.`);
    console.error('Or install Node 24 from https://nodejs.org, which needs no compiler.');
    process.exit(1);
  }
  console.error(`Installing packages${isSqlitePrebuilt ? '' : ' and compiling SQLite, which takes a few minutes'}…`);
  runStep('npm', ['ci', '--include=dev', '--ignore-scripts=false', '--no-audit', '--no-fund'], () => {
    const missing = missingCompiler();
    if (missing) console.error(`\nIf better-sqlite3 could not be downloaded, it has to be compiled, and ${missing}.`);
  });
}

/** Each of these is many small modules, which Node would read one by one at every start, and keep in memory. */
const BUNDLED_PACKAGES = ['kysely', 'libphonenumber-js', 'typebox'];
const { dependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

/**
 * V8 keeps a script's text, and one Cyrillic letter in it doubles its size. esbuild escapes such letters in strings,
 * but not in regular expressions or comments.
 * @type {import('esbuild').Plugin}
 */
const writeAsAscii = {
  name: 'write-as-ascii',
  setup(build) {
    /** @type {(letter: string) => string} */
    const escaped = (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`;
    build.onEnd(({ outputFiles = [] }) => {
      for (const { path, text } of outputFiles) {
        const ascii = text.replace(/[\u0080-\uffff]/g, escaped);
        // Under `npm run dev` any write restarts the server.
        if (existsSync(path) && readFileSync(path, 'utf8') === ascii) continue;
        mkdirSync(dirname(path), { recursive: true });
        writeFileSync(path, ascii);
      }
    });
  },
};

/** @type {import('esbuild').BuildOptions} */
export const serverBundle = {
  absWorkingDir: root,
  entryPoints: ['server/app/cli/foyer.ts', 'server/platform/db/sqlite-thread.js'],
  entryNames: '[name]',
  outdir: 'out/server',
  splitting: true,
  chunkNames: '[name]',
  bundle: true,
  platform: 'node',
  target: 'node20',
  format: 'esm',
  external: Object.keys(dependencies).filter((name) => !BUNDLED_PACKAGES.includes(name)),
  banner: { js: '#!/usr/bin/env node' },
  write: false,
  plugins: [writeAsAscii],
};

/** @returns {Promise<void>} */
export async function buildServer() {
  await whenChanged(
    'out/.server-stamp',
    fingerprint(['server', 'contract', 'package.json', 'package-lock.json']),
    async () => {
      const { build } = await import('esbuild');
      await build(serverBundle);
    },
  );
}

/** @returns {Promise<void>} */
export async function buildApp() {
  const inputs = [
    'src',
    'electron',
    'contract',
    'package.json',
    'electron.vite.config.ts',
    'build/vite-plugins.ts',
    'build/fonts.ts',
    'build/mantine-styles.ts',
  ];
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
