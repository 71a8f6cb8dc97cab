import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { HOUR_MS, MINUTE_MS, SECOND_MS } from '@contract/dates';
import { TEST_HOTEL } from './hotel';
import { PROPERTY_ID, TravellineBooks } from './travelline-books';
import { type Body, Refused, route } from './travelline-routes';

export { dueOf, type Reservation, roomIdOf } from './travelline-books';

/** The test hotel, with its categories matched to the stand-in's room types. */
export const LINKED_SETTINGS = {
  categories: TEST_HOTEL.categories.map((category, index) => ({ ...category, travellineId: String(52 + index) })),
};

/** A status to answer with; or the call is `done` or not, and its reply is cut, or with `held` never comes. */
type Fault = number | { done: boolean; held?: () => void };

interface Answer {
  status: number;
  body: object | null;
  headers?: Record<string, number>;
}

const KEYS = {
  TRAVELLINE_CLIENT_ID: 'test-client',
  TRAVELLINE_CLIENT_SECRET: 'made-up secret',
  TRAVELLINE_PROPERTY_ID: PROPERTY_ID,
};
const TOKEN_PATH = '/auth/token';
const TOKEN_LIFE_MS = 15 * MINUTE_MS;
const WINDOWS = Object.entries({ second: SECOND_MS, minute: MINUTE_MS, hour: HOUR_MS });
/** Calls in each window, for the first pattern that a path fits. */
const LIMITS: [RegExp, number[]][] = [
  [/^\/auth\//, [3, 15, 300]],
  [/^\/api\/read-reservation\/.*\/bookings$/, [3, 100, 3000]],
  [/^\/api\/read-reservation\//, [10, 200, 4000]],
  [/^\/api\/search\//, [50, 200, 1000]],
  [/^/, [50, 200, 3000]],
];

const refusal = (status: number, message = 'Запрос отклонён'): Answer => ({
  status,
  body: { errors: [{ code: String(status), message }], warnings: null },
  headers: status === 429 ? { 'retry-after': 1 } : {},
});

/** TravelLine's APIs on loopback, by the test's clock. */
export class LocalTravelline extends TravellineBooks {
  env: Record<string, string> = {};
  /** With `read` the PMS API is not granted. */
  access: 'full' | 'read' = 'full';
  /** Other APIs that are not granted, such as `content`. */
  denied: string[] = [];
  isAway = false;
  propertyId = PROPERTY_ID;
  hasLimits = true;
  maySearch = true;
  omitsEmptyLists = false;
  repeatsPages = false;
  pageSize = 1000;
  /** Every key with one of these names is null in a reply. */
  nulls: string[] = [];
  faults: [path: string, fault: Fault][] = [];
  readonly calls: { method: string; path: string; query: string; body: Body; status: number; at: number }[] = [];
  /** How many calls went over a limit. */
  throttled = 0;
  private readonly tokens = new Map<string, number>();
  private readonly spent = LIMITS.map((): number[] => []);
  private readonly server = createServer((request, response) => void this.respond(request, response));

  static async open(options: Partial<Pick<LocalTravelline, 'access' | 'timezone' | 'roomTypes'>> = {}) {
    const tl = Object.assign(new LocalTravelline(), options);
    await once(tl.server.listen(0, '127.0.0.1'), 'listening');
    tl.env = { ...KEYS, TRAVELLINE_URL: `http://127.0.0.1:${(tl.server.address() as AddressInfo).port}` };
    return tl;
  }

  close() {
    this.server.close().closeAllConnections();
  }

  /** Spoils the next call whose path ends so. An empty path is any call but one for a token. */
  fail(path: string, fault: Fault) {
    this.faults.push([path, fault]);
  }

  expireTokens() {
    for (const token of this.tokens.keys()) this.tokens.set(token, 0);
  }

  private async respond(request: IncomingMessage, response: ServerResponse) {
    const { pathname: path, searchParams: query } = new URL(request.url!, 'http://127.0.0.1');
    const sent = await text(request).catch(() => null);
    if (sent === null) return;
    const isJson = request.headers['content-type'] === 'application/json';
    const body = (isJson ? JSON.parse(sent) : Object.fromEntries(new URLSearchParams(sent))) as Body;
    const spoilt = this.faults.find(([end]) => (end ? path.endsWith(end) : path !== TOKEN_PATH));
    this.faults = this.faults.filter((each) => each !== spoilt);
    const fault = this.isAway ? 503 : spoilt?.[1];
    const answer =
      typeof fault === 'number'
        ? refusal(fault)
        : fault?.done === false
          ? refusal(0)
          : this.limited(path, () => this.answer(request, path, query, body));
    const { status } = answer;
    this.calls.push({ method: request.method!, path, query: query.toString(), body, status, at: this.now() });
    if (typeof fault === 'object') return fault.held ? fault.held() : void request.socket.destroy();
    const nulls = path === TOKEN_PATH ? [] : this.nulls;
    const isOmitted = (value: unknown) => this.omitsEmptyLists && Array.isArray(value) && value.length === 0;
    const spoil = (key: string, value: unknown) => (nulls.includes(key) ? null : isOmitted(value) ? undefined : value);
    response
      .writeHead(status, {
        ...answer.headers,
        'content-type': 'application/json',
        date: new Date(this.now()).toUTCString(),
      })
      .end(answer.body ? JSON.stringify(answer.body, spoil) : undefined);
  }

  private limited(path: string, answer: () => Answer): Answer {
    if (!this.hasLimits) return answer();
    const index = LIMITS.findIndex(([pattern]) => pattern.test(path));
    const [limits, now] = [LIMITS[index]![1], this.now()];
    const spent = (this.spent[index] = this.spent[index]!.filter((at) => at > now - HOUR_MS && at <= now));
    const headers: Record<string, number> = {};
    for (const [place, [name, length]] of WINDOWS.entries()) {
      const within = spent.filter((at) => at > now - length);
      headers[`x-ratelimit-remaining-${name}`] = Math.max(0, limits[place]! - within.length - 1);
      if (within.length >= limits[place]!) headers['retry-after'] = Math.ceil((within[0]! + length - now) / SECOND_MS);
    }
    if (headers['retry-after']) this.throttled += 1;
    else spent.push(now);
    return { ...(headers['retry-after'] ? refusal(429) : answer()), headers };
  }

  private grant({ grant_type, client_id, client_secret }: Body): Answer {
    const isKnown = client_id === KEYS.TRAVELLINE_CLIENT_ID && client_secret === KEYS.TRAVELLINE_CLIENT_SECRET;
    if (!isKnown || grant_type !== 'client_credentials')
      return { status: 401, body: { error: 'unauthorized_client', error_description: 'Unknown keys' } };
    const access_token = `token-${this.tokens.size}`;
    this.tokens.set(access_token, this.now() + TOKEN_LIFE_MS);
    return { status: 200, body: { access_token, expires_in: TOKEN_LIFE_MS / SECOND_MS, token_type: 'Bearer' } };
  }

  private answer({ method = '', headers }: IncomingMessage, path: string, query: URLSearchParams, body: Body): Answer {
    if (path === TOKEN_PATH && method === 'POST') return this.grant(body);
    const expiresAt = this.tokens.get(headers.authorization?.replace('Bearer ', '') ?? '') ?? 0;
    if (expiresAt <= this.now()) return refusal(401);
    const [, name, version, property, rest] = /^\/api\/([^/]+)\/(v\d)\/properties\/([^/]+)\/?(.*)$/.exec(path) ?? [];
    if (!name) return refusal(404);
    const isGranted = !this.denied.includes(name) && (name !== 'pms' || this.access === 'full');
    if (property !== this.propertyId || !isGranted) return refusal(403);
    try {
      const segments = rest!.split('/').map(decodeURIComponent);
      const reply = route(this, { method, api: `${name}/${version}`, path: segments, query }, body);
      return { status: reply ? 200 : 204, body: reply };
    } catch (error) {
      if (error instanceof Refused) return refusal(error.status, error.message);
      throw error;
    }
  }
}
