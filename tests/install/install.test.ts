import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { addDays } from '@contract/dates';
import { HEADERS } from '@contract/protocol';
import { setUp } from '../../build/scripts/setup.mjs';
import manifest from '../../package.json';
import { packagePath } from '../../server/platform/base/package-root';
import { book } from '../support/bookings';
import { withInstallation } from '../support/foyer-process';

const INSTALL_TIMEOUT_MS = 600_000;
const NOT_IN_A_CLONE = ['node_modules', '.git', 'out', 'dist', 'data', 'test-results'].map((name) => packagePath(name));
const scratch = mkdtempSync(join(tmpdir(), 'foyer-install-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

async function run(cwd: string, command: string, ...args: string[]) {
  // What `npm test` and git's hooks put in the environment would point the command back at this checkout.
  const own = Object.entries(process.env).filter(
    ([name]) => !/^(npm_config_local_prefix|npm_package_|GIT_|NODE_ENV|VITEST)/.test(name),
  );
  const env = {
    ...Object.fromEntries(own),
    npm_config_better_sqlite3_local_prebuilds: scratch,
    npm_config_prefer_offline: 'true',
    npm_config_audit: 'false',
  };
  return (await promisify(execFile)(command, args, { cwd, env, shell: process.platform === 'win32' })).stdout;
}

// The SQLite addon's installer takes this checkout's binary, in place of a download or two minutes of compiling.
beforeAll(async () => {
  const name = `better-sqlite3-v${manifest.dependencies['better-sqlite3']}-node-v${process.versions.modules}-${process.platform}-${process.arch}.tar.gz`;
  await run(
    packagePath('node_modules', 'better-sqlite3'),
    'tar',
    '-czf',
    join(scratch, name),
    'build/Release/better_sqlite3.node',
  );
});

function installAndBook(source: string) {
  return withInstallation(undefined, undefined, async (site) => {
    site.write('package.json', JSON.stringify({ private: true, allowScripts: { 'better-sqlite3': true } }));
    await run(site.folder, 'npm', 'install', source);
    const installed = join(site.folder, 'node_modules', manifest.name);
    expect(existsSync(join(installed, 'build', 'systemd', 'foyer.service'))).toBe(true);
    await run(site.folder, 'npx', '--no-install', 'foyer', 'init');
    const hired = await run(site.folder, 'npx', '--no-install', 'foyer', 'staff', 'add', 'olga');

    const server = await site.serve({ live: true, program: join(installed, manifest.bin.foyer) });
    const page = await (await fetch(`${server.url}/booking/index`)).text();
    const script = await fetch(new URL(/<script[^>]* src="([^"]+)"/.exec(page)![1]!, `${server.url}/booking/index`));
    expect([script.status, script.headers.get('content-type')]).toEqual([200, expect.stringContaining('javascript')]);
    const { today } = await server.nobody.call('GET /hotel');
    const booking = await book(await server.visitor(), { start: addDays(today, 1), finish: addDays(today, 3) });
    expect(booking).toMatchObject({ status: 'confirmed', total: 2_000_000 });

    // A PDF needs its fonts, which are files of another package.
    const password = /Password: (\S+)/.exec(hired)![1]!;
    const { token } = await server.nobody.call('POST /login/loginauth', { login: 'olga', password });
    const { content } = await server.nobody
      .with({ [HEADERS.account]: token })
      .call('GET /desk/documents/pdf', { number_booking: booking.number_booking, kind: 'bill' });
    expect(atob(content)).toMatch(/^%PDF.*Onest/s);
  });
}

test(
  'from the npm pack tarball, foyer serves the portal and takes a booking',
  { timeout: INSTALL_TIMEOUT_MS },
  async () => {
    await setUp();
    const packed = await run(packagePath(), 'npm', 'pack', '--silent', '--pack-destination', scratch);
    await installAndBook(join(scratch, basename(packed.trim().split('\n').at(-1)!)));
  },
);

test(
  'from a git URL, foyer builds itself, serves the portal and takes a booking',
  { timeout: INSTALL_TIMEOUT_MS },
  async () => {
    const repository = join(scratch, 'repository');
    mkdirSync(repository);
    cpSync(packagePath(), repository, { recursive: true, filter: (path) => !NOT_IN_A_CLONE.includes(path) });
    await run(repository, 'git', 'init');
    await run(repository, 'git', 'add', '.');
    await run(
      repository,
      'git',
      '-c',
      'user.name=Test',
      '-c',
      'user.email=test@example.com',
      '-c',
      'commit.gpgsign=false',
      'commit',
      '-qm',
      'Test',
    );
    await installAndBook(`git+${pathToFileURL(repository).href}`);
  },
);
