import type { KeyCheck } from '@contract/providers';

export interface Attachment {
  filename: string;
  contentType: string;
  content: string;
  /** Without it, the content is text. */
  encoding?: 'base64';
  /** The name by which the letter's HTML shows it. */
  cid?: string;
}

export interface Message {
  /** The same for every attempt at one letter, so that a mail program can drop a duplicate. */
  key: string;
  senderName: string;
  to: string;
  subject: string;
  text: string;
  html: string;
  attachments: Attachment[];
  unsubscribeUrl?: string;
  /** It holds a door code, so no copy may enter a backup. */
  isSecret?: boolean;
}

export interface MailProvider {
  /** How many of the outbox's tasks may call it at a time, in one process. */
  callsAtOnce?: number;
  /** Signs in, and sends nothing. The sandbox has no need to. */
  check?(): Promise<KeyCheck>;
  send(message: Message): Promise<void>;
}

/** The mail server has refused this letter for good. */
export class Undeliverable extends Error {}

/** The mail server takes nothing from the hotel, until its address or its login is put right. */
export class SenderRefused extends Error {}
