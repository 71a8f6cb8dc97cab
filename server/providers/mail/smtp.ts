import type { NodemailerError, Transporter } from 'nodemailer';
import { SECOND_MS } from '@contract/dates';
import { isLoopback } from '@contract/loopback';
import type { MailProvider } from './provider';
import { explainRefusal } from './refusals';

const TIMEOUT_MS = 20 * SECOND_MS;

const APP_PASSWORD = {
  ru: 'Яндексу, Mail.ru и Gmail нужен пароль приложения, а не пароль от почты',
  en: 'Yandex, Mail.ru and Gmail need an app password, not the mailbox’s own',
};
const HOST_AND_PORT = {
  ru: 'Проверьте адрес сервера и порт: обычно это 465 или 587. Сервер должен поддерживать шифрование',
  en: 'Check the server and the port, which is usually 465 or 587. The server must offer encryption',
};

export function smtpMail(url: URL, from: string, replyTo: string | undefined): MailProvider {
  const secure = url.protocol === 'smtps:';
  const options = {
    host: url.hostname.replace(/^\[|\]$/g, ''),
    port: Number(url.port) || (secure ? 465 : 587),
    secure,
    // Letters carry private links, so they cross a network only encrypted.
    requireTLS: !isLoopback(url.hostname),
    ignoreTLS: isLoopback(url.hostname),
    auth: url.username ? { user: decodeURIComponent(url.username), pass: decodeURIComponent(url.password) } : undefined,
    connectionTimeout: TIMEOUT_MS,
    greetingTimeout: TIMEOUT_MS,
    socketTimeout: TIMEOUT_MS,
    disableFileAccess: true,
    disableUrlAccess: true,
  };
  // The library is loaded at the first letter, which keeps the server's start quick.
  const openTransport = async (): Promise<Transporter> => (await import('nodemailer')).createTransport(options);
  return {
    // Each letter is a connection, and a shared relay allows one client only a few.
    callsAtOnce: 3,
    async check() {
      try {
        const transport = await openTransport();
        await transport.verify();
        return { outcome: 'works', notes: [] };
      } catch (error) {
        const isRefused = (error as NodemailerError).code === 'EAUTH';
        return { outcome: isRefused ? 'refused' : 'away', notes: [isRefused ? APP_PASSWORD : HOST_AND_PORT] };
      }
    },
    async send({ key, senderName, to, unsubscribeUrl, subject, text, html, attachments }) {
      const headers = unsubscribeUrl
        ? { 'List-Unsubscribe': `<${unsubscribeUrl}>`, 'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click' }
        : undefined;
      try {
        const transport = await openTransport();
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
        throw explainRefusal(error as NodemailerError);
      }
    },
  };
}
