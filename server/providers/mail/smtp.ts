import { createTransport, type NodemailerError } from 'nodemailer';
import { SECOND_MS } from '@contract/dates';
import { Undeliverable, type MailProvider } from './provider';

const TIMEOUT_MS = 20 * SECOND_MS;
const LOOPBACK = ['localhost', '127.0.0.1', '[::1]'];

/** A refused address or letter. A wrong password or sender is the hotel's to mend, and worth trying again. */
function isRefusedForGood({ responseCode = 0, command }: NodemailerError): boolean {
  return responseCode >= 500 && (command === 'RCPT TO' || command === 'DATA');
}

export function smtpMail(url: URL, from: string, replyTo: string | undefined): MailProvider {
  const secure = url.protocol === 'smtps:';
  const transport = createTransport({
    host: url.hostname.replace(/^\[|\]$/g, ''),
    port: Number(url.port) || (secure ? 465 : 587),
    secure,
    // Letters carry private links, so they cross a network only encrypted.
    requireTLS: !LOOPBACK.includes(url.hostname),
    ignoreTLS: LOOPBACK.includes(url.hostname),
    auth: url.username ? { user: decodeURIComponent(url.username), pass: decodeURIComponent(url.password) } : undefined,
    connectionTimeout: TIMEOUT_MS,
    greetingTimeout: TIMEOUT_MS,
    socketTimeout: TIMEOUT_MS,
    disableFileAccess: true,
    disableUrlAccess: true,
  });
  return {
    async send({ key, senderName, to, unsubscribeUrl, subject, text, html, attachments }) {
      const headers = unsubscribeUrl
        ? { 'List-Unsubscribe': `<${unsubscribeUrl}>`, 'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click' }
        : undefined;
      try {
        await transport.sendMail({
          messageId: `<${key}@${from.split('@')[1]}>`,
          from: { name: senderName, address: from },
          to: { name: '', address: to },
          replyTo,
          subject,
          text,
          html,
          attachments,
          headers,
        });
      } catch (error) {
        throw isRefusedForGood(error as NodemailerError) ? new Undeliverable((error as Error).message) : error;
      }
    },
  };
}
