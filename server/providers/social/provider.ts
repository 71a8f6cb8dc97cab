import { createHash } from 'node:crypto';
import type { SuggestedProfile } from '@contract/api/auth';
import { SECOND_MS } from '@contract/dates';
import type { Language } from '@contract/language';

const TIMEOUT_MS = 15 * SECOND_MS;

/** One trip to a network's sign-in page. */
export interface Attempt {
  state: string;
  verifier: string;
  redirectUri: string;
  language: Language;
}

export interface SocialIdentity extends SuggestedProfile {
  /** The network's own id for the person. */
  subject: string;
}

export interface SocialProvider {
  authorizeUrl(attempt: Attempt): string;
  /** Trades the code that the guest came back with for the guest's identity. Any failure throws. */
  identify(attempt: Attempt, code: string, deviceId: string | undefined): Promise<SocialIdentity>;
}

export type Fields = Record<string, unknown>;

export const challengeOf = (verifier: string): string => createHash('sha256').update(verifier).digest('base64url');

export function authorizationUrl(page: string, attempt: Attempt, more: Record<string, string>): string {
  const query = new URLSearchParams({
    response_type: 'code',
    redirect_uri: attempt.redirectUri,
    state: attempt.state,
    code_challenge: challengeOf(attempt.verifier),
    code_challenge_method: 'S256',
    ...more,
  });
  return `${page}?${query.toString()}`;
}

export const fieldsOf = (value: unknown): Fields => (typeof value === 'object' && value !== null ? { ...value } : {});

/** Networks leave fields out, and send ids now as numbers, now as strings. */
export const textOf = (value: unknown): string =>
  typeof value === 'string' || typeof value === 'number' ? String(value) : '';

/** An `error` field is a failure whatever the HTTP status says. */
export async function askNetwork(url: string, request: RequestInit): Promise<Fields> {
  const response = await fetch(url, { ...request, signal: AbortSignal.timeout(TIMEOUT_MS) });
  const reply = fieldsOf(await response.json().catch(() => null));
  if (response.ok && reply.error === undefined) return reply;
  throw new Error(`${new URL(url).pathname} answered ${response.status} ${textOf(reply.error)}`);
}

export function postForm(url: string, fields: Record<string, string>): Promise<Fields> {
  return askNetwork(url, { method: 'POST', body: new URLSearchParams(fields) });
}
