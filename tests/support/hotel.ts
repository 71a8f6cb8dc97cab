import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { stringify } from 'yaml';
import { HEADERS, type Role } from '@contract/protocol';
import { type RunningServer, startServer } from '../../server/app/start-server';
import { loadBookings } from '../../server/domain/bookings/stored';
import { createLog } from '../../server/platform/base/log';
import { packagePath } from '../../server/platform/base/package-root';
import { steadyClock } from '../../server/platform/core/steady-clock';
import { transact, type Tx } from '../../server/platform/core/transaction';
import type { Locks } from '../../server/platform/db/locks';
import { type Dialect, toJson } from '../../server/platform/db/tables';
import { identify } from '../../server/services/identity/identify';
import { HASH_COST } from '../../server/services/identity/passwords';
import { startSession } from '../../server/services/identity/sessions';
import { Client } from './client';
import { copyBlankSqlite, createBlankPostgres } from './blank-databases';

// At full cost, the demo's two passwords take longer than the rest of its start. A `foyer` process keeps that cost.
Object.assign(HASH_COST, { N: 2 ** 10, p: 1 });

export const DEMO_HOTEL = packagePath('resources', 'demo', 'hotel.yaml');

/** The hotel of most tests. `settings` replace its keys one by one. */
export const TEST_HOTEL = {
  name: 'Test Hotel',
  timezone: 'Europe/Moscow',
  categories: [
    { id: 'double', rooms: ['101', '102', '103'], adults: 2, children: 1, extraBeds: 1, price: 10000 },
    { id: 'single', rooms: ['201'], adults: 1, price: 6000 },
  ],
};

export interface HotelOptions {
  database?: Dialect;
  /** Keys of the hotel file, 'demo' for the demo hotel, or 'none' for no file. */ settings?:
    Record<string, unknown> | 'demo' | 'none';
  /** Files to put beside the hotel file. */
  files?: Record<string, string | Uint8Array>;
  /** Where the clock stands until the test moves it; 'running' follows the real one. */
  now?: string;
  sandbox?: boolean;
  /** Fills the hotel as `npm start` does, at the first `drain()`. It takes seconds. */
  demoGuests?: boolean;
  env?: Record<string, string>;
  locks?: Locks;
  /** Runs the outbox and the jobs by themselves, rather than at `drain()`. */
  background?: boolean;
}

/** A real server on loopback, with a database and a clock of its own. */
export class TestHotel {
  server!: RunningServer;
  url = '';
  /** Every line that the server has logged. */
  readonly logLines: string[] = [];
  readonly folder = mkdtempSync(join(tmpdir(), 'foyer-test-'));
  readonly dataDir = join(this.folder, 'data');
  readonly nobody = new Client(this);
  /** How far the machine's clock is ahead of `now`, the true time. */
  clockErrorMs = 0;
  hotelFile = '';
  env: Record<string, string> = {};
  private readonly base: () => number;
  private offsetMs = 0;
  private bootedAt = 0;
  private isRunning = false;
  private dropDatabase = async () => {};

  private constructor(private readonly options: HotelOptions) {
    const { now = '2027-06-01T09:00:00Z' } = options;
    this.base = now === 'running' ? Date.now : () => Date.parse(now);
  }

  static async open(options: HotelOptions = {}) {
    const hotel = new TestHotel(options);
    hotel.env = { ...options.env };
    if (options.database === 'postgres') {
      const database = await createBlankPostgres();
      hotel.env.DATABASE_URL = database.url;
      hotel.dropDatabase = database.drop;
    } else await copyBlankSqlite(hotel.dataDir);
    for (const [name, content] of Object.entries(options.files ?? {})) {
      mkdirSync(dirname(join(hotel.folder, name)), { recursive: true });
      writeFileSync(join(hotel.folder, name), content);
    }
    await hotel.start(options.settings ?? {}).catch(async (error: unknown) => {
      await hotel.close();
      throw error;
    });
    return hotel;
  }

  get ctx() {
    return this.server.ctx;
  }

  now = () => this.base() + this.offsetMs;

  advance(ms: number) {
    this.offsetMs += ms;
  }

  setTime(iso: string) {
    this.advance(Date.parse(iso) - this.now());
  }

  /** The machine is off for this long. After `stop()` alone, its uptime would show that the time has really passed. */
  async reboot(offForMs: number) {
    await this.stop();
    this.advance(offForMs);
    this.bootedAt = this.now();
    await this.start();
  }

  /** Runs every outbox task and job that is due by the clock. */
  drain() {
    return this.server.background.drain();
  }

  /** Starts again on the same port and database, with an edited hotel file if `settings` are given. */
  async start(settings?: HotelOptions['settings']) {
    await this.stop();
    if (settings) this.hotelFile = settings === 'demo' ? DEMO_HOTEL : join(this.folder, 'hotel.yaml');
    if (settings === 'none') this.hotelFile = '';
    if (typeof settings === 'object') writeFileSync(this.hotelFile, stringify({ ...TEST_HOTEL, ...settings }));
    this.server = await startServer({
      hotelFile: this.hotelFile || undefined,
      dataDir: this.dataDir,
      host: '127.0.0.1',
      port: this.url ? Number(new URL(this.url).port) : 0,
      sandbox: this.options.sandbox ?? true,
      demoGuests: this.options.demoGuests,
      env: this.env,
      now: steadyClock(
        () => this.now() + this.clockErrorMs,
        () => this.now() - this.bootedAt,
      ),
      locks: this.options.locks,
      manualBackground: !this.options.background,
      log: createLog('info', {
        write: (line) => {
          this.logLines.push(line);
          if (line.includes('"level":50') && process.env.SHOW_SERVER_ERRORS) console.error(line);
        },
      }),
    });
    this.url = this.server.url;
    this.isRunning = true;
  }

  async stop() {
    if (this.isRunning) await this.server.stop();
    this.isRunning = false;
  }

  async close() {
    await this.stop();
    await this.dropDatabase();
    rmSync(this.folder, { recursive: true, force: true });
  }

  async visitor() {
    return this.nobody.with({ [HEADERS.visitor]: await this.nobody.call('GET /booking/request') });
  }

  /** A signed-in guest with a complete profile. The same phone gives the same account. */
  guest(phone = '+79001112233', profile = { name: 'Анна', surname: 'Примерова', email: 'anna@example.com' }) {
    return this.signIn('guest', 'phone', phone, profile);
  }

  staff(role: Role = 'reception', login: string = role) {
    return this.signIn(role, 'login', login, { name: login });
  }

  /** Runs a command as reception, without the checks of a route. */
  async asStaff<Result>(command: (tx: Tx) => Promise<Result>) {
    const { actor } = await identify(this.ctx, (await this.staff()).headers, '');
    return transact(this.ctx, actor, command);
  }

  async booking(number: string) {
    const [booking] = await loadBookings(this.ctx, (query) => query.where('number', '=', number));
    return booking!;
  }

  private async signIn(role: Role, key: 'phone' | 'login', value: string, profile: object) {
    const { id } = await this.ctx.db
      .insertInto('users')
      .values({ [key]: value, ...profile, roles: toJson([role]), created_at: this.now() })
      .onConflict((row) => row.column(key).doUpdateSet({ [key]: value }))
      .returning('id')
      .executeTakeFirstOrThrow();
    return new Client(this, { [HEADERS.account]: await startSession(this.ctx, id, role) }, id);
  }
}
