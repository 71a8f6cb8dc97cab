import { SECOND_MS } from '@contract/dates';
import { LockError, type LockProblem } from './provider';

const CLOUD_TIMEOUT_MS = 15 * SECOND_MS;

export type Fields = Record<string, string | number>;

const PROBLEMS: [LockProblem, number[]][] = [
  ['account', [10000, 10001, 10003, 10004, 10007, 10011, 20002, -2018]],
  ['quota', [30006]],
  ['clock', [80000]],
  ['no_lock', [-1003]],
  ['offline', [-2012, -3002, -3036]],
  ['busy', [-3003, -3037]],
  ['exists', [-3007]],
  ['full', [-3009]],
];

export class TtlockError extends LockError {
  constructor(
    readonly errcode: number,
    path: string,
  ) {
    // TTLock's error text is left out, since it may quote a door code.
    super(
      PROBLEMS.find(([, codes]) => codes.includes(errcode))?.[0] ?? 'no_answer',
      `TTLock refused ${path}: ${errcode}`,
    );
  }
}

/** Errors come with the HTTP status 200, and a reply with data has no `errcode`. */
export async function postForm<Reply>(
  baseUrl: string,
  path: string,
  fields: Fields,
  timeoutMs = CLOUD_TIMEOUT_MS,
): Promise<Reply> {
  const reply: unknown = await fetch(baseUrl + path, {
    method: 'POST',
    body: new URLSearchParams(Object.entries(fields).map(([name, value]): [string, string] => [name, String(value)])),
    signal: AbortSignal.timeout(timeoutMs),
  })
    .then((response) => (response.ok ? response.json() : null))
    .catch(() => null);
  if (typeof reply !== 'object' || reply === null) throw new LockError('no_answer', `TTLock did not answer ${path}`);
  const errcode = Number('errcode' in reply ? reply.errcode : 0);
  if (errcode !== 0) throw new TtlockError(errcode, path);
  return reply as Reply;
}
