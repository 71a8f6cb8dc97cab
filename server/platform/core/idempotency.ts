import type { FastifyRequest } from 'fastify';
import { DAY_MS } from '@contract/dates';
import { HEADERS } from '@contract/protocol';
import { invalid, Refusal } from '../base/refusal';
import { hashOf } from '../base/secrets';
import { type Caller, headerText, identityOf } from '../http/caller';
import type { Context } from './context';
import { transact, type Tx } from './transaction';

const MAX_KEY_LENGTH = 200;

interface RepeatableRequest {
  /** The call and the caller: one caller's key never opens another's result. */
  scope: string;
  key: string | undefined;
  body: unknown;
}

function canonicalJson(value: unknown): string {
  return JSON.stringify(value, (_key, item: unknown) =>
    typeof item === 'object' && item !== null && !Array.isArray(item)
      ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => a.localeCompare(b)))
      : item,
  );
}

/** Runs `create` for a key's first request only. Every repeat gets the id that the first one made. */
export async function createOnce(tx: Tx, request: RepeatableRequest, create: () => Promise<number>): Promise<number> {
  if (!request.key || request.key.length > MAX_KEY_LENGTH) {
    throw invalid('Idempotency-Key', {
      ru: `нужен заголовок длиной до ${MAX_KEY_LENGTH} знаков`,
      en: `a header of up to ${MAX_KEY_LENGTH} characters is required`,
    });
  }
  const key = hashOf(`${request.scope}\n${request.key}`);
  const requestHash = hashOf(canonicalJson(request.body));
  await tx.lock(`request:${key}`);
  const earlier = await tx.db.selectFrom('idempotency_keys').selectAll().where('key', '=', key).executeTakeFirst();
  if (earlier?.request_hash === requestHash) return earlier.result_id;
  if (earlier) {
    const text = {
      ru: 'Этот Idempotency-Key уже использован для другого запроса',
      en: 'This Idempotency-Key was already used for a different request',
    };
    throw new Refusal(409, 'idempotency_key_reused', text, 'Idempotency-Key');
  }
  const id = await create();
  await tx.db
    .insertInto('idempotency_keys')
    .values({ key, request_hash: requestHash, result_id: id, created_at: tx.now() })
    .execute();
  return id;
}

/** A call that its sender may repeat, not knowing whether it went through. */
interface Sent {
  caller: Caller;
  request: FastifyRequest;
}

/** What `createOnce` needs of a call. `name` keeps its keys apart from those of other calls. */
export function repeatable(name: string, { caller, request }: Sent, body: unknown): RepeatableRequest {
  return { scope: `${name} ${identityOf(caller)}`, key: headerText(request.headers, HEADERS.idempotency), body };
}

/** Runs a command in a transaction. A repeat with the same Idempotency-Key and body succeeds without running it. */
export function transactOnce(
  ctx: Context,
  { caller, request }: Sent,
  command: (tx: Tx) => Promise<unknown>,
): Promise<unknown> {
  const { body, headers, routeOptions } = request;
  const key = headerText(headers, HEADERS.idempotency);
  // The body is part of the scope, so a client that reuses one key for different requests is not refused.
  const scope = `${routeOptions.url} ${identityOf(caller)} ${canonicalJson(body)}`;
  return transact(ctx, caller.actor, (tx) =>
    key ? createOnce(tx, { scope, key: hashOf(key), body }, () => command(tx).then(() => 0)) : command(tx),
  );
}

const MEMORY_MS = 30 * DAY_MS;

export async function forgetOldKeys({ db, now }: Context): Promise<void> {
  await db
    .deleteFrom('idempotency_keys')
    .where('created_at', '<', now() - MEMORY_MS)
    .execute();
}
