// The long work beside which a search must stay quick. Each resolves when it is over.
import { once } from 'node:events';
import { request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { SMTPServer } from 'smtp-server';
import { CHAT_FILE_LIMIT_BYTES, MAX_CHAT_FILES } from '@contract/chat';
import { addDays } from '@contract/dates';
import { toKopecks } from '@contract/money';
import { bookingRequest } from '../../../support/bookings';
import { load, timeOf } from '../load';
import { CATEGORIES, categoryId, personOf, roomsOf, roublesOf, SOLD_DAYS_AHEAD, TODAY } from './hotel';
import type { LargeSite } from './site';

const IMPORTED_PER_ROOM = 7.5;
const WRITING_SECONDS = 6;
const MAILING_LIMIT_MS = 180_000;
const UPLOADS = { count: 8, files: MAX_CHAT_FILES, fileBytes: CHAT_FILE_LIMIT_BYTES - 1000, heldMs: 3000 };

/** A mail server on loopback that takes every letter, and counts them. */
export async function openRelay() {
  const relay = { letters: 0, env: {} as Record<string, string>, close: () => server.close() };
  const server = new SMTPServer({
    disabledCommands: ['STARTTLS', 'AUTH'],
    disableReverseLookup: true,
    closeTimeout: 100,
    onData(stream, _session, done) {
      stream.resume().on('end', () => {
        relay.letters += 1;
        done();
      });
    },
  });
  // A server that is ended drops its connections.
  server.on('error', () => {});
  await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening));
  relay.env = { SMTP_URL: `smtp://127.0.0.1:${(server.server.address() as AddressInfo).port}` };
  return relay;
}

export type Relay = Awaited<ReturnType<typeof openRelay>>;

/** One member of staff after another books without a pause. */
export async function book(site: LargeSite) {
  let made = 0;
  await load(site.server.url, 1, WRITING_SECONDS, () => {
    made += 1;
    const kind = made % CATEGORIES;
    const start = addDays(TODAY, 2 * SOLD_DAYS_AHEAD + (Math.floor(made / CATEGORIES) % 300));
    const rooms = [{ category: categoryId(kind), tariff: 'standard', adults: 2, children: [] }];
    const body = bookingRequest({ start, finish: addDays(start, 2), rooms, total: 2 * toKopecks(roublesOf(kind)) });
    return { method: 'POST', path: '/api/booking/newbooking', headers: site.staff(), body };
  });
}

function fileToImport(rooms: number) {
  const all = roomsOf(rooms);
  const rows = Array.from({ length: rooms * IMPORTED_PER_ROOM }, (_, n) => {
    const start = addDays(TODAY, SOLD_DAYS_AHEAD + 1 + 2 * Math.floor(n / rooms));
    const { surname, name } = personOf(n);
    return [
      `X-${n + 1}`,
      'confirmed',
      start,
      addDays(start, 2),
      categoryId(all[n % rooms]!.kind),
      2,
      surname,
      name,
      10_000,
      0,
    ];
  });
  const heading = 'Booking number,Status,Arrival,Departure,Category,Adults,Surname,Name,Total,Paid';
  return Buffer.from([heading, ...rows].join('\n')).toString('base64');
}

/** The dry run, and then the import. */
export async function importFile(site: LargeSite) {
  const file = fileToImport(site.rooms);
  const { nobody } = site.server;
  const { plan, problems } = await nobody.call('POST /desk/import/preview', { file }, site.staff());
  if (!plan) throw new Error(`The file was not understood: ${JSON.stringify(problems)}`);
  const { added } = await nobody.call('POST /desk/import', { file, fingerprint: plan.fingerprint }, site.staff());
  if (added !== site.rooms * IMPORTED_PER_ROOM) throw new Error(`Only ${added} bookings were imported`);
}

export async function exportAll(site: LargeSite) {
  await timeOf(site.server.url, { method: 'GET', path: '/api/desk/export', headers: site.staff() });
}

export async function backUp(site: LargeSite) {
  await timeOf(site.server.url, { method: 'POST', path: '/api/desk/backup', headers: site.staff() });
}

export async function mailOffer(site: LargeSite, relay: Relay) {
  const [before, end] = [relay.letters, Date.now() + MAILING_LIMIT_MS];
  const offer = { language: 'ru', subject: 'Пробное предложение', text: 'Это пробная рассылка.' } as const;
  const { recipients } = await site.server.nobody.call('POST /desk/mail/offer', offer, site.staff());
  while (relay.letters - before < recipients) {
    if (Date.now() > end) throw new Error(`Only ${relay.letters - before} of ${recipients} letters came in time`);
    await sleep(100);
  }
}

/** Bodies of 100 MB for a chat that does not exist, none of which ever ends. */
export async function leaveUploadsUnfinished(site: LargeSite) {
  const bytes = Buffer.alloc(UPLOADS.fileBytes, 'x');
  const part = (rest: string) => `\r\n--edge\r\ncontent-disposition: form-data; ${rest}\r\n\r\n`;
  const uploads = Array.from({ length: UPLOADS.count }, () => {
    const headers = { 'content-type': 'multipart/form-data; boundary=edge' };
    return request(`${site.server.url}/api/webchat/sendwebchat`, { method: 'POST', headers, agent: false });
  });
  await Promise.all(
    uploads.map(async (upload) => {
      upload.on('error', () => {});
      upload.write(`${part('name="webchat_id"')}made-up`);
      for (let file = 0; file < UPLOADS.files; file += 1) {
        upload.write(part('name="files"; filename="scan.pdf"'));
        upload.write(bytes);
      }
      const sent = new Promise((done) => upload.write('x', done));
      // The server may read it all, refuse it, hang up, or stop reading.
      await Promise.race([
        sent,
        once(upload, 'response').catch(() => {}),
        sleep(5 * UPLOADS.heldMs, 0, { ref: false }),
      ]);
    }),
  );
  await sleep(UPLOADS.heldMs);
  for (const upload of uploads) upload.destroy();
}
