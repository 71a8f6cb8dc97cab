import { expect, test } from 'vitest';
import { explainRefusal } from './refusals';

test.each([
  ['SenderRefused', 'RCPT TO', '553 5.7.1 <hotel@example.com>: Sender address rejected: not owned by user desk'],
  ['SenderRefused', 'RCPT TO', '550 5.1.0 <hotel@example.com>: Sender address rejected: User unknown'],
  ['SenderRefused', 'RCPT TO', '504 5.5.2 <desk>: Helo command rejected: need fully-qualified hostname'],
  ['SenderRefused', 'RCPT TO', '554 5.7.1 <anna@example.com>: Relay access denied'],
  ['SenderRefused', 'RCPT TO', '554 5.7.1 <anna@example.com>: Recipient address rejected: Access denied'],
  ['SenderRefused', 'RCPT TO', '530 Authentication required'],
  ['SenderRefused', 'MAIL FROM', '550 No such sender'],
  ['SenderRefused', 'AUTH PLAIN', '535 5.7.8 Wrong password'],
  ['SenderRefused', 'DATA', '553 5.7.1 Sender address rejected: not owned by auth user'],
  ['Undeliverable', 'RCPT TO', '550 5.1.1 <sender@example.com>: Recipient address rejected: User unknown'],
  ['Undeliverable', 'RCPT TO', '550 5.7.1 No such user!'],
  ['Undeliverable', 'RCPT TO', '552 Mailbox full'],
  ['Undeliverable', 'DATA', '554 5.7.1 This looks like spam'],
  ['Error', 'RCPT TO', '450 4.1.8 <hotel@example.com>: Sender address rejected: Domain not found'],
])('%s: at %s, "%s"', (kind, command, response) => {
  const error = Object.assign(new Error(response), { command, response, responseCode: parseInt(response) });
  expect(explainRefusal(error).constructor.name).toBe(kind);
});
