import type { NodemailerError } from 'nodemailer';
import { SenderRefused, Undeliverable } from './provider';

// Postfix keeps its verdict on the client, the greeting and the sender until RCPT TO (`smtpd_delay_reject`), and
// nodemailer then reports that "all recipients were rejected". So the reply decides whose fault it is, not the command.

/** 530 asks for a sign-in. 5.1.7 and 5.1.8 are the sender's address and domain, and 5.3.5 is the server's own set-up. */
const SENDERS_CODE = /^(530|\d{3}[ -]5\.(1\.[78]|3\.5))\b/;
const SENDERS_WORDS =
  /\b(sender (address rejected|verify failed)|client host rejected|helo command rejected|relay(ing)? (access denied|denied|not permitted))/i;
/** A refusal by policy. At RCPT TO it can only be about the sender, and at DATA it is about the letter. */
const POLICY_CODE = /^\d{3}[ -]5\.7\./;

/** Yandex, for one, puts a mistyped address under a policy's code. */
const RECIPIENTS_WORDS = /\b(no such (user|mailbox)|user unknown|unknown user|mailbox (not found|does not exist))/i;

/**
 * Classifies a permanent refusal as the sender's or the message's fault. Any other error is temporary, and is returned
 * as it is.
 */
export function explainRefusal(error: NodemailerError): Error {
  const { responseCode = 0, response = '', command, message } = error;
  if (responseCode < 500) return error;
  const isSenders =
    (command !== 'RCPT TO' && command !== 'DATA') ||
    SENDERS_CODE.test(response) ||
    SENDERS_WORDS.test(response) ||
    (command === 'RCPT TO' && POLICY_CODE.test(response) && !RECIPIENTS_WORDS.test(response));
  return isSenders ? new SenderRefused(response || message) : new Undeliverable(message);
}
