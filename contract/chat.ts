import { SECOND_MS } from './dates';
import type { Text } from './language';

export const MEGABYTE = 1024 * 1024;
/** A file must be smaller than this. */
export const CHAT_FILE_LIMIT_BYTES = 20 * MEGABYTE;
export const MAX_CHAT_FILES = 5;
export const MAX_CHAT_TEXT_LENGTH = 2000;

export const FILE_TOO_LARGE: Text = {
  ru: 'Размер файла должен быть меньше 20 МБ',
  en: 'The file must be smaller than 20 MB',
};
export const TOO_MANY_FILES: Text = {
  ru: `Не больше ${MAX_CHAT_FILES} файлов за раз`,
  en: `At most ${MAX_CHAT_FILES} files at a time`,
};

/** The socket.io namespace of guests' chats. A socket names its `webchat_id` in the handshake's `auth`. */
export const CHAT_NAMESPACE = '/webchat';

/** Whoever types says so again this often, and the other side stops showing it after twice as long. */
export const TYPING_REPEAT_MS = 4 * SECOND_MS;

/** Such as GMT+3, for the operator's hours. */
export function zoneName(timeZone: string, now: number): string {
  const parts = new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'shortOffset' }).formatToParts(now);
  return parts.find(({ type }) => type === 'timeZoneName')?.value ?? timeZone;
}
