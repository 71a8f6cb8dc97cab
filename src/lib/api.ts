import { FetchError, ofetch, type FetchOptions } from 'ofetch';
import type { CallName, Input, Output } from '@contract/api/index';
import type { Text } from '@contract/language';
import { HEADERS, type ErrorBody } from '@contract/protocol';
import { ApiError, isRefusal } from './api-error';
import { connection } from './connection';
import { notices } from './notices';
import { platform } from './platform/index';
import { session } from './session';
import { ui } from './ui';

export const HTTP_TIMEOUT_MS = 90_000;

const NO_REPLY: Text = {
  ru: 'Нет связи с отелем. Попробуйте ещё раз через минуту',
  en: 'The hotel cannot be reached. Try again in a minute',
};

/** The tokens of this client, as a request's headers or a socket's `auth`. */
export function credentials(): Record<string, string> {
  const deskKey = platform.storage.get('desk-key');
  return {
    [HEADERS.mode]: platform.mode,
    ...(session.token && { [HEADERS.account]: session.token }),
    ...(deskKey && { [HEADERS.desk]: deskKey }),
    ...(session.visitorToken && { [HEADERS.visitor]: session.visitorToken }),
  };
}

/** The one HTTP client. Use `api`, unless the body or the reply is not JSON. */
export const http = ofetch.create({
  baseURL: `${platform.serverUrl}/api`,
  timeout: HTTP_TIMEOUT_MS,
  retry: false,
  onRequest({ options }) {
    for (const [name, value] of Object.entries(credentials())) {
      if (!options.headers.has(name)) options.headers.set(name, value);
    }
    options.headers.set('accept-language', ui.language);
  },
});

const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** A refusal begins with the field's name on the wire, which means nothing to a guest. */
function inPlainWords(body: ErrorBody): ErrorBody {
  const sent = body.details?.problem as Text | undefined;
  if (!sent?.[ui.language]) return body;
  const problem = { ru: capitalised(sent.ru), en: capitalised(sent.en) };
  return { ...body, message: problem[ui.language], details: { ...body.details, problem } };
}

export function toApiError(error: unknown): ApiError {
  const reply = error instanceof FetchError ? (error as FetchError<{ error?: ErrorBody }>) : undefined;
  if (reply?.data?.error && reply.status) return new ApiError(reply.status, inPlainWords(reply.data.error));
  return new ApiError(0, { code: 'no_reply', message: NO_REPLY[ui.language] });
}

export interface CallOptions {
  /** Keep one key for all the repeats of one attempt: see `commit`. */
  idempotencyKey?: string;
  /** The caller shows the failure itself, or only logs it. */
  quiet?: boolean;
  /** An account's token to send in place of the session's. */
  token?: string;
  /** The call is made ahead of the guest's tap, so it asks for no visitor's token. */
  isEarly?: boolean;
}

async function send(name: CallName, input: unknown, { idempotencyKey, token }: CallOptions = {}): Promise<unknown> {
  const [method = '', path = ''] = name.split(' ');
  const sentToken = token ?? session.token;
  const payload: FetchOptions<'json'> = { [method === 'GET' ? 'query' : 'body']: input };
  const headers = {
    ...(idempotencyKey && { [HEADERS.idempotency]: idempotencyKey }),
    ...(token && { [HEADERS.account]: token }),
  };
  try {
    const { data } = await http<{ data: unknown }>(path, { method, headers, ...payload });
    connection.setAway(false);
    return data;
  } catch (thrown) {
    const error = toApiError(thrown);
    connection.setAway(error.status === 0 || error.code === 'database_away');
    if (error.code === 'not_signed_in' && sentToken !== null && sentToken === session.token) {
      notices.error(error.message);
      await session.setToken(null);
    }
    throw error;
  }
}

let visitStarting: Promise<void> | undefined;

/** A visitor's token is asked for when it is first needed, so an untouched kiosk starts no visits. */
export function ensureVisitor(): Promise<void> {
  if (session.visitorToken !== null) return Promise.resolve();
  visitStarting ??= send('GET /booking/request', undefined)
    .then((token) => session.setVisitorToken(token as string))
    .finally(() => (visitStarting = undefined));
  return visitStarting;
}

/** Asks for the token ahead of the call that needs it. That call asks again after a failure, and reports it. */
export function beginVisit(): void {
  ensureVisitor().catch(() => {});
}

/** A search asks for a visitor's token but does not wait for it: storing one may be held up by an import. */
const SEARCHES: CallName[] = ['POST /booking/available', 'POST /booking/calendar'];

async function sendInVisit(name: CallName, input: unknown, options: CallOptions): Promise<unknown> {
  if (options.isEarly) return send(name, input, options);
  if (SEARCHES.includes(name)) beginVisit();
  else if (!name.startsWith('GET') || name === 'GET /booking/list') await ensureVisitor();
  try {
    return await send(name, input, options);
  } catch (error) {
    if (!isRefusal(error, 'no_visitor_token')) throw error;
    await session.setVisitorToken(null);
    await ensureVisitor();
    return send(name, input, options);
  }
}

type Arguments<Name extends CallName> =
  Input<Name> extends undefined
    ? [input?: undefined, options?: CallOptions]
    : [input: Input<Name>, options?: CallOptions];

/** Makes a call of the contract. A failure shows its own text for five seconds, and rejects with an `ApiError`. */
export async function api<Name extends CallName>(
  name: Name,
  ...[input, options = {}]: Arguments<Name>
): Promise<Output<Name>> {
  try {
    return (await sendInVisit(name, input, options)) as Output<Name>;
  } catch (error) {
    if (!options.quiet && error instanceof ApiError) notices.error(error.message);
    throw error;
  }
}

/** The address of a picture or a file whose path the server gave. */
export function serverAddress(path: string): string {
  return path.startsWith('/') ? platform.serverUrl + path : path;
}
