import { SECOND_MS } from './dates';

export const MEGABYTE = 1024 * 1024;
/** A file must be smaller than this. */
export const CHAT_FILE_LIMIT_BYTES = 20 * MEGABYTE;
export const MAX_CHAT_FILES = 5;
export const MAX_CHAT_TEXT_LENGTH = 2000;

/** The socket.io namespace of guests' chats. A socket names its `webchat_id` in the handshake's `auth`. */
export const CHAT_NAMESPACE = '/webchat';

/** Live topics for staff. Each carries a chat's id. */
export const CHAT_TOPICS = { changed: 'chat', typing: 'chat-typing', paused: 'chat-paused' } as const;

/** Whoever types says so again this often, and the other side stops showing it after twice as long. */
export const TYPING_REPEAT_MS = 4 * SECOND_MS;
