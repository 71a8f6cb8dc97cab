import type { Generated, Selectable } from 'kysely';
import type { ChatAnswer } from '@contract/api/chat';
import type { Day, Instant } from '@contract/dates';
import type { Language } from '@contract/language';
import type { Flag, Json } from '../../platform/db/tables';

/** An answer as it was offered, with what it does. An edit of the hotel file cannot change a button already shown. */
export interface OfferedAnswer extends ChatAnswer {
  next?: string;
  into?: 'nights' | 'adults';
  language?: Language;
  /** The arrival day that a list answer picks. */
  arrival?: Day;
}

export interface RobotState {
  /** The id of the message that waits for an answer. */
  question?: number;
  arrival?: Day;
  nights?: number;
  adults?: number;
}

interface ChatTable {
  id: Generated<number>;
  /** Reception sees a chat only once it has left the robot. */
  status: 'robot' | 'open' | 'closed';
  language: Language;
  user_id: number | null;
  kiosk: string | null;
  name: Generated<string>;
  surname: Generated<string>;
  phone: Generated<string>;
  email: Generated<string>;
  /** The four fields above through `foldText`, since SQLite cannot fold the case of Cyrillic. */
  folded_person: Generated<string>;
  robot: Json<RobotState>;
  /** Whether the guest has been told that their message goes to an operator. */
  noticed: Generated<Flag>;
  updated_at: Instant;
  /** The latest message that the guest or staff wrote, by which the inbox is ordered. */
  last_said_id: number | null;
}
export type Chat = Selectable<ChatTable>;

/** A `webchat_id`. Each device has its own, so that a kiosk's can end while the phone's goes on. */
interface KeyTable {
  id: Generated<number>;
  token_hash: string;
  chat_id: number;
  at_kiosk: Flag;
  /** The visit or the sign-in with which the key ends. */
  visitor_id: number | null;
  session_id: number | null;
  expires_at: Instant;
}
export type ChatKey = Selectable<KeyTable>;

interface MessageTable {
  id: Generated<number>;
  chat_id: number;
  /** `choice` is the guest's answer to the robot. */
  author: 'guest' | 'choice' | 'robot' | 'staff';
  staff_id: number | null;
  text: string;
  answers: Json<OfferedAnswer[]>;
  special: 'transfer' | null;
  file_name: string | null;
  /** The media type that the bytes showed, never the one that the sender named. */
  file_type: string | null;
  file_size: number | null;
  client_id: string | null;
  is_read: Flag;
  created_at: Instant;
}
export type Message = Selectable<MessageTable>;

declare module '../../platform/db/tables' {
  interface Tables {
    chats: ChatTable;
    chat_keys: KeyTable;
    chat_messages: MessageTable;
    chat_files: { message_id: number; content: Buffer };
  }
}
