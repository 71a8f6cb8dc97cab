import { createHash, randomUUID } from 'node:crypto';
import { copyFileSync, existsSync, mkdirSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { HEADERS } from '@contract/protocol';
import { VERSIONS } from '../../../../server/platform/db/migrations/migrate';
import { SQLITE_FILE } from '../../../../server/platform/db/open';
import type { Db } from '../../../../server/platform/db/tables';
import { Installation, type ServerProcess } from '../../../support/foyer-process';
import { count, secondsSince } from '../../harness';
import { addStaff } from '../../staff';
import { largeHotel, ROOMS, TODAY, type Size } from './hotel';
import { seed } from './seed';

/** Each has an allowance of calls of their own, and one alone would spend it. */
const MEMBERS_OF_STAFF = 10;
const SCHEMA = createHash('sha256').update(VERSIONS.join()).digest('hex').slice(0, 8);
const SETTLING_LIMIT_MS = 120_000;
/** Of the hundred in a second. */
const QUIET_TICKS = 3;

export interface SiteOptions {
  postgres: string | undefined;
  /** A folder for seeded SQLite files, which serve until the day or the schema changes. */
  keep: string | undefined;
  capMegabytes: number;
  env: Record<string, string>;
}

async function fill(site: Installation, size: Size, keep: string | undefined) {
  const file = join(site.dataDir, SQLITE_FILE);
  const kept = keep && !site.databaseUrl ? join(keep, `${size}-${TODAY}-${SCHEMA}.sqlite`) : undefined;
  if (kept && existsSync(kept)) {
    mkdirSync(site.dataDir);
    return copyFileSync(kept, file);
  }
  const began = performance.now();
  const [hotelFile, env] = [join(site.folder, 'hotel.yaml'), { DATABASE_URL: site.databaseUrl }];
  await seed({ hotelFile, dataDir: site.dataDir, sandbox: false, env }, ROOMS[size]);
  console.log(`Seeded ${count(ROOMS[size])} rooms in ${secondsSince(began)} s`);
  if (!keep || !kept) return;
  mkdirSync(keep, { recursive: true });
  copyFileSync(file, `${kept}.${process.pid}`);
  renameSync(`${kept}.${process.pid}`, kept);
}

/** A seeded hotel behind a live server, with the default limits. */
export class LargeSite {
  server!: ServerProcess;
  /** A visitor's token. */
  visitor: Record<string, string> = {};
  private readonly tokens = Array.from({ length: MEMBERS_OF_STAFF }, () => randomUUID());
  private turn = 0;

  constructor(
    readonly installation: Installation,
    readonly rooms: number,
    private readonly options: SiteOptions,
  ) {}

  static async open(size: Size, options: SiteOptions) {
    const installation = await Installation.create(largeHotel(ROOMS[size]), options.postgres);
    const site = new LargeSite(installation, ROOMS[size], options);
    try {
      await fill(installation, size, options.keep);
      for (const [n, token] of site.tokens.entries())
        await installation.read((db) => addStaff(db, `bench-${n}`, 'admin', token));
      await site.start();
      return site;
    } catch (error) {
      await installation.remove();
      throw error;
    }
  }

  get isRunning() {
    return this.server.child.exitCode === null && this.server.child.signalCode === null;
  }

  async start() {
    const { env, capMegabytes } = this.options;
    this.server = await this.installation.serve({ live: true, env, memoryLimit: capMegabytes * 2 ** 20 });
    this.visitor = (await this.server.visitor()).headers;
    await this.settle();
  }

  /** The headers of the next member of staff, for one call. */
  staff() {
    this.turn += 1;
    return { [HEADERS.account]: this.tokens[this.turn % MEMBERS_OF_STAFF]!, [HEADERS.idempotency]: randomUUID() };
  }

  /** Waits for the letters and jobs that an earlier step set going, which would count against the next. */
  async settle() {
    const end = Date.now() + SETTLING_LIMIT_MS;
    while (Date.now() < end) {
      const before = this.busyTicks();
      await sleep(1000);
      const isQuiet = this.busyTicks() - before <= QUIET_TICKS;
      const due = (db: Db) => db.selectFrom('outbox').select('id').where('run_at', '<', end).executeTakeFirst();
      if (!this.isRunning || (isQuiet && !(await this.installation.read(due)))) return;
    }
    console.log('The server is still busy with background work, which the next figures include.');
  }

  /** What Linux tells about the server's process, and nothing elsewhere. */
  private processFile(name: string) {
    const path = `/proc/${this.server.child.pid}/${name}`;
    return existsSync(path) ? readFileSync(path, 'utf8') : '';
  }

  private busyTicks() {
    const [user = 0, system = 0] = this.processFile('stat').split(') ')[1]?.split(' ').slice(11, 13).map(Number) ?? [];
    return user + system;
  }

  /** The most that it has ever had resident. */
  peakMegabytes() {
    const kilobytes = /^VmHWM:\s*(\d+)/m.exec(this.processFile('status'))?.[1];
    return kilobytes === undefined ? undefined : Number(kilobytes) / 1024;
  }
}
