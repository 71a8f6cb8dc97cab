import { execFile, execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { buildServer } from '../../build/scripts/setup.mjs';
import manifest from '../../package.json';
import { packagePath } from '../../server/platform/base/package-root';

/** What Node 22.0 to 22.11, and everything before 20.19, cannot do. */
const AS_OLD_NODE = '--no-experimental-require-module';
const INSTALL = "await (await import('./build/scripts/setup.mjs')).install()";
const onLinux = test.skipIf(process.platform !== 'linux');

/** The commands' scripts in a folder of their own, on a machine whose only programs are those given to `program`. */
function laptop() {
  const folder = mkdtempSync(join(tmpdir(), 'foyer-laptop-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const copy = (...paths: string[]) =>
    paths.forEach((path) => cpSync(packagePath(path), join(folder, path), { recursive: true }));
  copy('build/scripts', 'server/app/cli/node-version.cjs', 'package.json', 'package-lock.json');
  const write = (path: string, text: string) => {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text, { mode: 0o755 });
  };
  const node = (args: string[], env: object = {}) =>
    new Promise<{ code: unknown; output: string }>((resolve) => {
      const options = { cwd: folder, env: { PATH: join(folder, 'bin'), HOME: folder, ...env } };
      execFile(process.execPath, args, options, (error, stdout, stderr) =>
        resolve({ code: error?.code ?? 0, output: stderr + stdout }),
      );
    });
  return {
    folder,
    copy,
    write,
    node,
    program: (name: string, script = '') => write(`bin/${name}`, `#!/bin/sh\n${script}`),
    run: (code: string, env?: object) => node(['--input-type=module', '-e', code], env),
  };
}

const onNode = (version: string, code: string) =>
  `Object.defineProperty(process.versions, 'node', { value: '${version}' }); ${code}`;

test('on a Node that is too old, each command says at once which one to install', async () => {
  await buildServer();
  const { node } = laptop();
  const { start, test: check, build } = manifest.scripts;
  const commands = [
    ...[start, check, build].map((script) => script.split(' ').slice(1)),
    [packagePath(manifest.bin.foyer)],
  ];
  for (const command of commands) {
    const output = expect.stringMatching(/^Foyer cannot run on Node [\d.]+: .*\nInstall Node 24.*\n$/);
    expect(await node([AS_OLD_NODE, ...command])).toEqual({ code: 1, output });
  }
});

onLinux('where SQLite has to be compiled, the missing tools are named before anything is installed', async () => {
  const { program, run } = laptop();
  program('npm', 'echo "npm $1"; exit $NPM_STATUS');
  program('python3');
  const stopped = await run(onNode('20.19.0', INSTALL));
  expect(stopped).toEqual({
    code: 1,
    output: expect.stringMatching(/lacks make and a C\+\+ compiler .*apt install[^]*Node 24/),
  });
  expect(stopped.output).not.toContain('npm ci');

  expect(await run(onNode('24.0.0', INSTALL))).toEqual({ code: 0, output: 'Installing packages…\nnpm ci\n' });
  expect(await run(onNode('24.0.0', INSTALL), { NPM_STATUS: '7' })).toEqual({
    code: 7,
    output: expect.stringMatching(/npm ci[^]*could not be downloaded.*lacks make/),
  });

  for (const name of ['make', 'g++']) program(name);
  expect(await run(onNode('20.19.0', INSTALL))).toEqual({
    code: 0,
    output: expect.stringMatching(/compiling SQLite.*\nnpm ci/),
  });
});

onLinux('packages are installed again when this Node cannot load the SQLite that another one built', async () => {
  const { copy, write, program, run } = laptop();
  const addon = 'node_modules/better-sqlite3/build/Release/better_sqlite3.node';
  program('npm', 'echo "npm $1"');
  write('node_modules/.package-lock.json', readFileSync(packagePath('package-lock.json'), 'utf8'));
  copy(addon);
  expect(await run(onNode('24.0.0', INSTALL))).toEqual({ code: 0, output: '' });
  write(addon, 'built for another Node');
  expect((await run(onNode('24.0.0', INSTALL))).output).toContain('npm ci');
});

onLinux('where Electron aborts for want of its sandbox, npm start names the remedy and opens the demo', async () => {
  const { folder, write, program, node } = laptop();
  // The server and the build have tests of their own.
  write('build/scripts/demo-server.mjs', "export const startDemoServer = async () => 'http://127.0.0.1:1';");
  write('build/scripts/setup.mjs', "export const root = '.', setUp = () => {}, binOf = () => {};");
  const abort =
    'echo "FATAL: The SUID sandbox helper binary was found, but is not configured correctly." >&2; exit 133';
  const start = () =>
    node(['build/scripts/start.mjs'], { DISPLAY: ':none', ELECTRON_EXEC_PATH: join(folder, 'bin/electron') });
  program('electron', `case "$*" in *--no-sandbox*--demo*) echo "opened $*";; *) ${abort};; esac`);
  const { code, output } = await start();
  expect([code, output]).toEqual([0, expect.stringContaining('opened . --no-sandbox --demo')]);
  expect(output).toContain(`sudo chmod 4755 '${folder}/bin/chrome-sandbox'`);

  program('electron', 'echo "opened $*"');
  const sound = (await start()).output;
  expect([sound.includes('opened'), sound.includes('sudo'), sound.includes('--no-sandbox')]).toEqual([
    true,
    false,
    process.getuid?.() === 0,
  ]);
});

onLinux("a download of Electron that fails shows the installer's own error, and what to try", async () => {
  const { folder, copy, run } = laptop();
  const mirror = createServer((_request, response) => response.writeHead(503).end()).listen(0, '127.0.0.1');
  await once(mirror, 'listening');
  onTestFinished(() => mirror.close().closeAllConnections());
  copy(...['install.js', 'package.json', 'checksums.json'].map((name) => `node_modules/electron/${name}`));
  symlinkSync(packagePath('node_modules', '@electron'), join(folder, 'node_modules', '@electron'));
  const { output } = await run("console.log((await import('./build/scripts/electron.mjs')).fetchElectron())", {
    ELECTRON_MIRROR: `http://127.0.0.1:${(mirror.address() as AddressInfo).port}/`,
  });
  expect(output).toMatch(/Downloading Electron[^]*503[^]*set ELECTRON_MIRROR[^]*undefined\n$/);
});

test('a checkout with autocrlf keeps its LF, and its fixtures byte for byte', () => {
  const { folder, copy } = laptop();
  const paths = [
    'package.json',
    '.ci/run',
    'build/icon.png',
    'tests/fixtures/channel.ics',
    'tests/fixtures/bookings.csv',
  ];
  copy('.gitattributes', ...paths);
  // Inside a git hook, these would point git back at this checkout.
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('GIT_')));
  const git = (...args: string[]) =>
    execFileSync('git', ['-c', 'core.autocrlf=true', ...args], { cwd: folder, env, stdio: 'ignore' });
  git('init');
  git('add', '.gitattributes', ...paths);
  git('checkout-index', '--all', '--prefix=clone/');
  const changed = paths.filter(
    (path) => !readFileSync(join(folder, 'clone', path)).equals(readFileSync(packagePath(path))),
  );
  expect(changed).toEqual([]);
});
