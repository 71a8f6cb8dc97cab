import type { SelectQueryBuilder } from 'kysely';
import { MINUTE_MS } from '@contract/dates';
import { guestIdOf } from '../../platform/base/actor';
import { Refusal } from '../../platform/base/refusal';
import { hashOf, newToken } from '../../platform/base/secrets';
import type { Context } from '../../platform/core/context';
import { flag, type Tables } from '../../platform/db/tables';
import type { Caller } from '../../platform/http/caller';
import { IDLE_LIMITS_MS } from '../../services/identity/sessions';
import type { ChatKey } from './tables';

/** Use extends a key at most this often, so that reading does not turn into writing. */
const EXTEND_EVERY_MS = MINUTE_MS;

/** A kiosk's key ends soon by itself, in case the wipe happened offline. */
const lifeOf = (atKiosk: boolean): number => IDLE_LIMITS_MS[atKiosk ? 'kiosk' : 'guest'];

export function noSuchChat(): Refusal {
  const text = { ru: 'Этот чат завершён. Начните новый', en: 'This chat has ended. Start a new one' };
  return new Refusal(404, 'not_found', text, 'webchat_id');
}

/** The keys that still open their chats. */
export function liveKeys({ db, now }: Context): SelectQueryBuilder<Tables, 'chat_keys', object> {
  return db
    .selectFrom('chat_keys')
    .where('chat_keys.expires_at', '>', now())
    .where(({ or, eb, exists, selectFrom }) =>
      or([
        eb('session_id', 'is', null),
        exists(
          selectFrom('sessions')
            .select('sessions.id')
            .whereRef('sessions.id', '=', 'chat_keys.session_id')
            .where('sessions.expires_at', '>', now()),
        ),
      ]),
    );
}

/** A kiosk's key ends with the visit, and a signed-in guest's with the sign-in. */
export function bindingsOf(caller: Caller): Pick<ChatKey, 'visitor_id' | 'session_id'> {
  return {
    visitor_id: caller.atKiosk ? caller.visitorId : null,
    session_id: guestIdOf(caller.actor) === null ? null : (caller.account?.sessionId ?? null),
  };
}

/** With no caller, the key is tied to no kiosk and no sign-in. */
export async function issueKey(ctx: Context, chatId: number, caller: Caller | null): Promise<string> {
  const [token, atKiosk] = [newToken(), caller?.atKiosk ?? false];
  await ctx.db
    .insertInto('chat_keys')
    .values({
      token_hash: hashOf(token),
      chat_id: chatId,
      at_kiosk: flag(atKiosk),
      ...(caller && bindingsOf(caller)),
      expires_at: ctx.now() + lifeOf(atKiosk),
    })
    .execute();
  return token;
}

export async function findKey(ctx: Context, token: string): Promise<ChatKey | undefined> {
  const key = await liveKeys(ctx).selectAll().where('token_hash', '=', hashOf(token)).executeTakeFirst();
  if (!key) return undefined;
  const extended = ctx.now() + lifeOf(key.at_kiosk === 1);
  if (extended - key.expires_at > EXTEND_EVERY_MS) {
    await ctx.db.updateTable('chat_keys').set({ expires_at: extended }).where('id', '=', key.id).execute();
  }
  return key;
}

export async function requireKey(ctx: Context, token: string): Promise<ChatKey> {
  const key = await findKey(ctx, token);
  if (!key) throw noSuchChat();
  return key;
}
