import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '@contract/dates';

type Fields = Record<string, string>;

/** An error's code; or the call is `done` or not, and its reply is cut, or with `held` never comes. */
type Fault = number | { done: boolean; held?: () => void };

interface Code {
  keyboardPwdId: number;
  keyboardPwd: string;
  keyboardPwdName: string;
  lockId: number;
  startDate: number;
  endDate: number;
}

const ACCOUNT = {
  TTLOCK_CLIENT_ID: 'test-client',
  TTLOCK_CLIENT_SECRET: 'test-secret',
  TTLOCK_USERNAME: 'hotel@example.com',
  TTLOCK_PASSWORD: 'made-up password',
};
const TOKEN_LIFE_MS = 90 * DAY_MS;
/** Fewer than a client asks for, so that it has to turn pages. */
const PAGE_SIZE = 3;

const md5 = (value: string) => createHash('md5').update(value).digest('hex');
const refusal = (errcode: number) => ({ errcode, errmsg: 'failed' });

/** TTLock's cloud and the locks behind it, on loopback. */
export class LocalTtlock {
  env: Fields = {};
  now = Date.now;
  codes: Code[] = [];
  /** The locks that their gateways cannot reach. */
  readonly offline = new Set<number>();
  readonly grants: string[] = [];
  accessToken = '';
  refreshToken = '';
  private expiresAt = 0;
  private lastId = 0;
  private faults: [path: string, fault: Fault][] = [];
  private readonly server = createServer((request, response) => void this.respond(request, response));

  private constructor(private readonly locks: { lockId: number; lockAlias: string; hasGateway: 0 | 1 }[]) {}

  static async open(locks: LocalTtlock['locks']) {
    const cloud = new LocalTtlock(locks);
    await once(cloud.server.listen(0, '127.0.0.1'), 'listening');
    cloud.env = { ...ACCOUNT, TTLOCK_URL: `http://127.0.0.1:${(cloud.server.address() as AddressInfo).port}` };
    return cloud;
  }

  close() {
    this.server.close().closeAllConnections();
  }

  /** Spoils the next call whose path ends so. */
  fail(path: string, fault: Fault) {
    this.faults.push([path, fault]);
  }

  /** Every code that a lock would take at `at`, as `lockId:digits`. */
  opening(at = this.now()) {
    return this.codes
      .filter(({ startDate, endDate }) => startDate <= at && at < endDate)
      .map((code) => `${code.lockId}:${code.keyboardPwd}`);
  }

  private async respond(request: IncomingMessage, response: ServerResponse) {
    const fields = Object.fromEntries(new URLSearchParams(await text(request)));
    const found = this.faults.find(([path]) => request.url!.endsWith(path));
    this.faults = this.faults.filter((each) => each !== found);
    const fault = found?.[1];
    if (typeof fault !== 'object')
      return void response.end(JSON.stringify(fault ? refusal(fault) : this.answer(request.url!, fields)));
    if (fault.done) this.answer(request.url!, fields);
    if (fault.held) fault.held();
    else request.socket.destroy();
  }

  private grant({ clientSecret, grant_type = 'password', refresh_token, username, password }: Fields) {
    if (clientSecret !== ACCOUNT.TTLOCK_CLIENT_SECRET) return refusal(10001);
    if (grant_type === 'refresh_token') {
      if (refresh_token !== this.refreshToken) return refusal(10011);
    } else if (username !== ACCOUNT.TTLOCK_USERNAME || password !== md5(ACCOUNT.TTLOCK_PASSWORD)) return refusal(10007);
    const count = this.grants.push(grant_type);
    [this.accessToken, this.refreshToken, this.expiresAt] = [
      `access-${count}`,
      `refresh-${count}`,
      this.now() + TOKEN_LIFE_MS,
    ];
    return {
      access_token: this.accessToken,
      refresh_token: this.refreshToken,
      uid: 1,
      expires_in: TOKEN_LIFE_MS / 1000,
    };
  }

  private answer(path: string, fields: Fields): object {
    if (fields.clientId !== ACCOUNT.TTLOCK_CLIENT_ID) return refusal(10000);
    if (path === '/oauth2/token') return this.grant(fields);
    if (fields.accessToken !== this.accessToken) return refusal(10003);
    if (this.now() >= this.expiresAt) return refusal(10004);
    if (!(Math.abs(Number(fields.date) - this.now()) <= 5 * MINUTE_MS)) return refusal(80000);
    const paged = (all: object[]) => ({
      list: all.slice((Number(fields.pageNo) - 1) * PAGE_SIZE).slice(0, PAGE_SIZE),
      pages: Math.ceil(all.length / PAGE_SIZE),
      total: all.length,
    });
    if (path === '/v3/lock/list')
      return paged(this.locks.map((lock) => ({ ...lock, electricQuantity: 80, lockData: 'lock-secret' })));

    const lock = this.locks.find(({ lockId }) => lockId === Number(fields.lockId));
    if (!lock) return refusal(-1003);
    const { lockId } = lock;
    const own = this.codes.filter((code) => code.lockId === lockId);
    const period = { startDate: Number(fields.startDate), endDate: Number(fields.endDate) };
    const keep = (keyboardPwd: string) => {
      this.codes.push({
        lockId,
        keyboardPwd,
        keyboardPwdId: (this.lastId += 1),
        keyboardPwdName: fields.keyboardPwdName ?? '',
        ...period,
      });
      return this.lastId;
    };
    if (path === '/v3/lock/listKeyboardPwd') {
      const named = own.filter(({ keyboardPwdName }) => keyboardPwdName.includes(fields.searchStr ?? ''));
      return paged(
        named
          .reverse()
          .map(({ keyboardPwdId, keyboardPwd, keyboardPwdName }) => ({ keyboardPwdId, keyboardPwd, keyboardPwdName })),
      );
    }
    if (path !== '/v3/keyboardPwd/delete' && !(period.startDate < period.endDate)) return refusal(-3);
    if (path === '/v3/keyboardPwd/get') {
      if (fields.keyboardPwdType !== '3') return refusal(-3);
      for (const edge of ['startDate', 'endDate'] as const) period[edge] -= period[edge] % HOUR_MS;
      const keyboardPwd = `0${String(parseInt(md5(JSON.stringify([lockId, period])).slice(0, 12), 16)).slice(-7)}`;
      return { keyboardPwd, keyboardPwdId: keep(keyboardPwd) };
    }

    // Any other type changes only the cloud's record, and the door stays as it was.
    if ((fields.addType ?? fields.changeType ?? fields.deleteType) !== '2') return { errcode: 0 };
    if (!lock.hasGateway) return refusal(-2012);
    if (this.offline.has(lockId)) return refusal(-3002);
    if (path === '/v3/keyboardPwd/add') {
      if (!/^\d{4,9}$/.test(fields.keyboardPwd!)) return refusal(-3);
      return own.some(({ keyboardPwd }) => keyboardPwd === fields.keyboardPwd)
        ? refusal(-3007)
        : { keyboardPwdId: keep(fields.keyboardPwd!) };
    }
    const code = own.find(({ keyboardPwdId }) => keyboardPwdId === Number(fields.keyboardPwdId));
    if (!code) return refusal(-3);
    if (path === '/v3/keyboardPwd/change') Object.assign(code, period);
    else this.codes = this.codes.filter((each) => each !== code);
    return { errcode: 0 };
  }
}
