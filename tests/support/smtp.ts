import type { AddressInfo } from 'node:net';
import { type ParsedMail, simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { onTestFinished } from 'vitest';

/** A mail server that wants a password, and answers each recipient with `refusal` while there is one. */
export async function openSmtp() {
  const smtp = { inbox: [] as ParsedMail[], refusal: 0, reason: 'Not now', env: {} as Record<string, string> };
  const server = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    onAuth: ({ username, password }, _session, done) =>
      password === 'p@ss/word' ? done(null, { user: username }) : done(new Error('Wrong password')),
    onRcptTo: (_address, _session, done) =>
      done(smtp.refusal ? Object.assign(new Error(smtp.reason), { responseCode: smtp.refusal }) : null),
    onData: (stream, _session, done) => void simpleParser(stream).then((mail) => smtp.inbox.push(mail) && done()),
  });
  await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening));
  onTestFinished(() => new Promise<void>((closed) => server.close(closed)));
  const { port } = server.server.address() as AddressInfo;
  smtp.env = { SMTP_URL: `smtp://hotel:p%40ss%2Fword@127.0.0.1:${port}`, MAIL_FROM: 'booking@hotel.example' };
  return smtp;
}
