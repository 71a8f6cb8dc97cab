import { type Instant, MINUTE_MS, SECOND_MS } from '@contract/dates';
import { hashOf } from '../../platform/base/secrets';
import type { Basics } from '../../platform/core/context';
import { PmsError, type PmsProblem, type Urgency } from './provider';
import { asCount, asText, field, listAt, textAt } from './travelline-fields';
import { forgetOldCalls, pauseQuota, type Quota, spendQuota } from './travelline-quotas';

declare module '../../platform/db/tables' {
  interface Tables {
    /** `account` is a hash of the credentials, so that changing them gets a new token. */
    link_tokens: { account: string; token: string; expires_at: Instant };
  }
}

const TIMEOUT_MS = 15 * SECOND_MS;
const TOKEN_LIFE_SECONDS = 900;
const MAX_REFUSAL_LENGTH = 300;

const APIS = {
  pms: 'pms/v2',
  read: 'read-reservation/v1',
  content: 'content/v1',
  search: 'search/v1',
};

const PROBLEMS: Record<number, PmsProblem> = {
  400: 'refused',
  401: 'keys',
  403: 'forbidden',
  404: 'missing',
  409: 'refused',
  422: 'refused',
  429: 'limit',
};

export interface TravellineAccount {
  url: string;
  clientId: string;
  clientSecret: string;
  propertyId: string;
}

export type Query = Record<string, string | readonly number[]>;

export interface Request {
  api: keyof typeof APIS;
  /** The segments after the property's id. */
  path: string[];
  query?: Query;
  write?: { method: 'POST' | 'PUT'; body: object };
  quota?: Quota;
  urgency: Urgency;
}

export interface Reply {
  body: unknown;
  /** By TravelLine's clock. */
  sentAt: Instant | null;
}

export type Call = (request: Request) => Promise<Reply>;

export const isProblem = (error: unknown, ...problems: PmsProblem[]): boolean =>
  error instanceof PmsError && problems.includes(error.problem);

/** Undefined for what is not JSON, such as a proxy's page. */
function parse(text: string): unknown {
  try {
    return text ? JSON.parse(text) : null;
  } catch {
    return undefined;
  }
}

async function send(basics: Basics, quota: Quota, urgency: Urgency, url: string, init: RequestInit): Promise<Reply> {
  await spendQuota(basics, quota, urgency);
  // A redirect would take the secret to another address.
  const { status, ok, headers, body } = await fetch(url, {
    ...init,
    redirect: 'error',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  })
    .then(async (got) => ({ status: got.status, ok: got.ok, headers: got.headers, body: parse(await got.text()) }))
    .catch(() => Promise.reject(new PmsError('away', 'TravelLine did not answer')));
  if (status === 429) await pauseQuota(basics, quota, headers.get('retry-after'));
  const errors = listAt(body, 'errors').filter(Boolean);
  if (ok && body !== undefined && errors.length === 0)
    return { body, sentAt: Date.parse(headers.get('date') ?? '') || null };
  const words = errors.map((error) => textAt(error, 'message') || textAt(error, 'code')).join('; ');
  const problem = ok && errors.length > 0 ? 'refused' : (PROBLEMS[status] ?? 'away');
  throw new PmsError(problem, asText(words.slice(0, MAX_REFUSAL_LENGTH)) || `HTTP ${status}`);
}

/** Gives the token, which all processes share. Name one that was `rejected` to get another. */
function tokensOf(basics: Basics, credentials: TravellineAccount): (rejected?: string) => Promise<string> {
  const { db, now } = basics;
  const { url, clientId, clientSecret } = credentials;
  const account = hashOf([url, clientId, clientSecret].join('\n'));

  async function renew(): Promise<string> {
    const form = { grant_type: 'client_credentials', client_id: clientId, client_secret: clientSecret };
    const { body } = await send(basics, 'token', 'now', `${url}/auth/token`, {
      method: 'POST',
      body: new URLSearchParams(form),
    }).catch((error: unknown) => {
      if (isProblem(error, 'refused')) throw new PmsError('keys');
      // A refused token must not be mistaken for a missing or forbidden booking.
      throw isProblem(error, 'missing', 'forbidden') ? new PmsError('away', 'TravelLine gave no token') : error;
    });
    const token = textAt(body, 'access_token');
    if (!token) throw new PmsError('away', 'TravelLine gave no token');
    const seconds = asCount(field(body, 'expires_in')) || TOKEN_LIFE_SECONDS;
    const kept = { token, expires_at: now() + seconds * SECOND_MS };
    await db
      .insertInto('link_tokens')
      .values({ account, ...kept })
      .onConflict((row) => row.column('account').doUpdateSet(kept))
      .execute();
    await forgetOldCalls(basics);
    return token;
  }

  let renewal: Promise<string> | undefined;
  return async (rejected) => {
    const kept = await db.selectFrom('link_tokens').selectAll().where('account', '=', account).executeTakeFirst();
    if (kept && kept.token !== rejected && kept.expires_at > now() + MINUTE_MS) return kept.token;
    return (renewal ??= renew().finally(() => (renewal = undefined)));
  };
}

export function travellineCalls(basics: Basics, account: TravellineAccount): Call {
  const tokenOf = tokensOf(basics, account);

  return async ({ api, path, query = {}, write, quota = 'standard', urgency }) => {
    const segments = [account.propertyId, ...path].map(encodeURIComponent).join('/');
    const search = new URLSearchParams(
      Object.entries(query).flatMap(([name, values]) =>
        [values].flat().map((value): [string, string] => [name, String(value)]),
      ),
    ).toString();
    const url = `${account.url}/api/${APIS[api]}/properties/${segments}${search && `?${search}`}`;
    const sendWith = (token: string): Promise<Reply> =>
      send(basics, quota, urgency, url, {
        method: write?.method ?? 'GET',
        headers: { authorization: `Bearer ${token}`, ...(write && { 'content-type': 'application/json' }) },
        body: write && JSON.stringify(write.body),
      });
    const token = await tokenOf();
    return sendWith(token).catch(async (error: unknown) => {
      if (isProblem(error, 'keys')) return sendWith(await tokenOf(token));
      throw error;
    });
  };
}
