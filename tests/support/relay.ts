import type { AddressInfo } from 'node:net';
import { SMTPServer } from 'smtp-server';
import type { Db } from '../../server/platform/db/tables';
import { inBatches } from '../../server/platform/db/batches';

const MAX_CONNECTIONS = 10;

/** A mail server that turns an eleventh connection away, and takes each letter once `accepts` has resolved. */
export async function startRelay(accepts: (recipient: string) => Promise<unknown> | void = () => {}) {
  const seen = { recipients: [] as string[], refusals: 0, mostConnections: 0 };
  const open = new Set<string>();
  const server = new SMTPServer({
    disabledCommands: ['STARTTLS', 'AUTH'],
    disableReverseLookup: true,
    closeTimeout: 1,
    onConnect({ id }, done) {
      if (open.size === MAX_CONNECTIONS) {
        seen.refusals += 1;
        return done(Object.assign(new Error('Too many connections'), { responseCode: 421 }));
      }
      seen.mostConnections = Math.max(seen.mostConnections, open.add(id).size);
      done();
    },
    onClose: ({ id }) => void open.delete(id),
    onData(stream, { envelope }, done) {
      const { address } = envelope.rcptTo[0]!;
      stream.resume().once('end', () => {
        void Promise.resolve(accepts(address)).then(() => seen.recipients.push(address) && done());
      });
    },
  });
  await new Promise<void>((listening) => server.on('error', () => {}).listen(0, '127.0.0.1', listening));
  const { port } = server.server.address() as AddressInfo;
  return {
    seen,
    env: { SMTP_URL: `smtp://127.0.0.1:${port}`, MAIL_FROM: 'booking@hotel.example' },
    close: () => new Promise<void>((closed) => server.close(closed)),
  };
}

/** Puts `reader-0@example.com` and so on among the English subscribers. */
export async function addReaders(db: Db, people: number) {
  const emails = Array.from({ length: people }, (_, index) => `reader-${index}@example.com`);
  for (const batch of inBatches(emails)) {
    const rows = batch.map((email) => ({ email, language: 'en' as const, created_at: 0 }));
    await db.insertInto('subscribers').values(rows).execute();
  }
  return emails;
}

export const OFFER = { language: 'en', subject: 'Winter', text: 'Snow.\n\nAnd a sauna.' } as const;
