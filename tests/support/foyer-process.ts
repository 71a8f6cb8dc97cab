import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { stringify } from 'yaml';
import { HEADERS } from '@contract/protocol';
import { buildServer } from '../../build/scripts/setup.mjs';
import { packagePath } from '../../server/platform/base/package-root';
import { openStore } from '../../server/platform/db/open';
import type { Db } from '../../server/platform/db/tables';
import { Client } from './client';
import { createDatabase } from './postgres';

const FOYER = packagePath('out', 'server', 'foyer.js');
const KEPT_LOG_CHARACTERS = 20_000;
let built: Promise<void> | undefined;

interface Launch {
  env?: Record<string, string>;
  /** Another build of the command, such as an installed one. */
  program?: string;
  /** Writes that would make any file larger than this fail, as on a full disk. */
  fileSizeLimit?: number;
  /** On Linux, asking for more writable memory than this many bytes fails. */
  memoryLimit?: number;
}

/** A running `foyer serve`. */
export class ServerProcess {
  url = '';
  stdout = '';
  /** The end of its log. */
  stderr = '';
  readonly nobody = new Client(this);
  private readonly exit: Promise<unknown[]>;

  constructor(readonly child: ChildProcess) {
    this.exit = once(child, 'close');
    child.stdout!.on('data', (chunk) => (this.stdout += chunk));
    child.stderr!.on('data', (chunk) => (this.stderr = (this.stderr + chunk).slice(-KEPT_LOG_CHARACTERS)));
  }

  async listening() {
    const failure = this.exit.then(() => new Error(`foyer serve ended:\n${this.stderr}`));
    while (!(this.url = /^Foyer is serving .* at (http\S+)\n/m.exec(this.stdout)?.[1] ?? '')) {
      const outcome = await Promise.race([once(this.child.stdout!, 'data'), failure]);
      if (outcome instanceof Error) throw outcome;
    }
    return this;
  }

  async visitor() {
    return this.nobody.with({ [HEADERS.visitor]: await this.nobody.call('GET /booking/request') });
  }

  /** Resolves to the exit code. */
  async stop(signal: NodeJS.Signals = 'SIGTERM') {
    this.child.kill(signal);
    return (await this.exit)[0];
  }
}

/** A hotel's folder and database, in which the real `foyer` command runs as a process of its own. */
export class Installation {
  readonly folder = mkdtempSync(join(tmpdir(), 'foyer-site-'));
  readonly dataDir = join(this.folder, 'data');
  databaseUrl = '';
  private readonly servers: ServerProcess[] = [];
  private dropDatabase = async () => {};

  /** `postgres` is the address of a server on which to make a database; without it, SQLite is used. */
  static async create(hotel?: object, postgres?: string) {
    const site = new Installation();
    if (hotel) site.write('hotel.yaml', stringify(hotel));
    if (postgres) ({ url: site.databaseUrl, drop: site.dropDatabase } = await createDatabase(postgres));
    await (built ??= buildServer());
    return site;
  }

  write(name: string, content: string | Uint8Array) {
    writeFileSync(join(this.folder, name), content);
  }

  private spawn(args: string[], { env, program = FOYER, fileSizeLimit, memoryLimit }: Launch) {
    const limits = [
      ...(fileSizeLimit ? [`ulimit -f ${Math.ceil(fileSizeLimit / 512)}`] : []),
      ...(memoryLimit && process.platform === 'linux' ? [`ulimit -d ${Math.ceil(memoryLimit / 1024)}`] : []),
    ];
    const limit = limits.length > 0 ? ['sh', '-c', `${limits.join(' && ')} && exec "$@"`, 'sh'] : [];
    const [command, ...rest] = [...limit, process.execPath, program, ...args];
    // Nothing else is inherited, so a developer's own database and providers stay out of reach.
    const { PATH, SystemRoot } = process.env;
    return spawn(command!, rest, {
      cwd: this.folder,
      env: { PATH, SystemRoot, DATABASE_URL: this.databaseUrl, ...env },
      stdio: ['ignore', 'pipe', 'pipe'],
    });
  }

  async run(args: string[], launch: Launch = {}) {
    const child = this.spawn(args, launch);
    const [stdout, stderr, [status]] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, 'close'),
    ]);
    return { status: status as number, stdout, stderr };
  }

  /** The output of a command that must succeed. */
  async foyer(...args: string[]) {
    const { status, stdout, stderr } = await this.run(args);
    if (status !== 0) throw new Error(`foyer ${args.join(' ')} failed:\n${stdout}${stderr}`);
    return stdout;
  }

  /** On a free port of loopback, and in the sandbox unless `live`. */
  serve({ live = false, ...launch }: Launch & { live?: boolean } = {}) {
    const server = new ServerProcess(this.spawn(['serve', '--port', '0', ...(live ? [] : ['--sandbox'])], launch));
    this.servers.push(server);
    return server.listening();
  }

  /** Looks into the database directly. */
  async read<Result>(query: (db: Db) => Promise<Result>) {
    const { db } = openStore(this.dataDir, this.databaseUrl);
    return query(db).finally(() => db.destroy());
  }

  async remove() {
    await Promise.all(this.servers.map((server) => server.stop('SIGKILL')));
    await this.dropDatabase();
    rmSync(this.folder, { recursive: true, force: true });
  }
}

export async function withInstallation<Result>(
  hotel: object | undefined,
  postgres: string | undefined,
  work: (site: Installation) => Promise<Result>,
) {
  const site = await Installation.create(hotel, postgres);
  return work(site).finally(() => site.remove());
}

/** The one-time link in what `foyer serve` printed. */
export const setupLinkIn = (output: string) => /http\S+\/setup#\S+/.exec(output)![0];
