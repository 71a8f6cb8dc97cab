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
  send(message: Message): Promise<void>;
}

/** The mail server has refused this letter for good. */
export class Undeliverable extends Error {}
