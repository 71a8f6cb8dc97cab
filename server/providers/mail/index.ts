import { formats } from '@contract/formats';
import { SetupError } from '../../platform/base/setup-error';
import type { Basics } from '../../platform/core/context';
import type { MailProvider } from './provider';
import { sandboxMail } from './sandbox';
import { smtpMail } from './smtp';

export function createMailProvider(basics: Basics): MailProvider | null {
  if (basics.sandbox) return sandboxMail(basics);
  const { SMTP_URL, MAIL_FROM } = basics.env;
  if (!SMTP_URL) {
    if (MAIL_FROM) throw new SetupError('MAIL_FROM is set, but SMTP_URL is not');
    return null;
  }
  if (!/^smtps?:\/\/[^/]/.test(SMTP_URL) || !URL.canParse(SMTP_URL) || /%(?![\da-f]{2})/i.test(SMTP_URL)) {
    throw new SetupError(
      'SMTP_URL: expected smtps://user:password@host:465 or smtp://…, with the password percent-encoded',
    );
  }
  const from = MAIL_FROM || basics.hotel.email;
  if (!from || !formats.email(from)) {
    throw new SetupError(
      "MAIL_FROM: expected the sender's address, such as booking@example.com, or `email` in the hotel file",
    );
  }
  return smtpMail(new URL(SMTP_URL), from, basics.hotel.email);
}
