import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { type IncomingMessage, request, ServerResponse } from 'node:http';
import { buffer } from 'node:stream/consumers';
import sharp from 'sharp';
import { expect, onTestFinished, test, vi } from 'vitest';
import { MEGABYTE } from '@contract/chat';
import { STALL_MS } from '../../server/services/limits/in-flight';
import { openHotel } from '../support/api';
import { book } from '../support/bookings';
import { GuestChat, replyFromDesk } from '../support/chat';
import { formUpToFile, MULTIPART, unfinishedPost } from '../support/transfers';

const LIVE = { sandbox: false, env: { TRUST_PROXY: '127.0.0.1' } };
const AS_JSON = { 'content-type': 'application/json' };
const SEND = '/webchat/sendwebchat';
const from = (host: number) => ({ 'x-forwarded-for': `203.0.113.${host}` });
const scan = (bytes = MEGABYTE) => new File([Buffer.alloc(bytes, 7)], 'scan.pdf');

function begin(...post: Parameters<typeof unfinishedPost>) {
  const upload = unfinishedPost(...post);
  onTestFinished(() => void upload.sent.destroy());
  return upload;
}

const firstReply = (uploads: ReturnType<typeof begin>[]) => Promise.race(uploads.map(({ reply }) => reply));

test('every route refuses a body that is too large before any of it has come', async () => {
  const hotel = await openHotel();
  const { headers } = await hotel.staff('admin');
  const routes = hotel.server.routes.filter(({ method }) => method === 'POST');
  const taken = [];
  for (const { url } of routes) {
    const reply = await begin(hotel, url.slice('/api'.length), 501 * MEGABYTE, { ...MULTIPART, ...headers }).reply;
    if (![401, 403, 404, 413].includes(reply?.status ?? 0)) taken.push(url);
  }
  expect([routes.length > 100, taken]).toEqual([true, []]);
  expect(await begin(hotel, '/webchat/alldata', MEGABYTE, MULTIPART).reply).toMatchObject({ code: 'too_large' });
  expect(await begin(hotel, '/desk/pictures', 41 * MEGABYTE, headers).reply).toMatchObject({ code: 'file_too_large' });
});

test('the files of a chat that does not exist are not waited for', async () => {
  const hotel = await openHotel();
  const upload = begin(hotel, SEND, 100 * MEGABYTE, MULTIPART, formUpToFile({ webchat_id: 'made-up' }));
  expect(await upload.reply).toMatchObject({ status: 404, message: 'This chat has ended. Start a new one' });
});

test.each([100 * MEGABYTE, null])(
  "unfinished uploads of length %s spend only their sender's share, which comes back when they hang up",
  async (length) => {
    const hotel = await openHotel(LIVE);
    const uploads = [1, 2].map(() => begin(hotel, SEND, length, { ...MULTIPART, ...from(1) }, formUpToFile()));
    expect(await firstReply(uploads)).toMatchObject({
      status: 429,
      code: 'too_many_transfers',
      message: expect.stringContaining('try again in a minute'),
    });
    const other = await GuestChat.begin(hotel, hotel.nobody.with(from(2)));
    expect((await other.say('', [scan()])).messages[0]).toMatchObject({ fileSize: MEGABYTE });

    for (const { sent } of uploads) sent.destroy();
    const again = () => begin(hotel, SEND, length, { ...MULTIPART, ...from(1) }, formUpToFile({ webchat_id: 'gone' }));
    await expect.poll(() => again().reply).toMatchObject({ status: 404 });
    await expect.poll(() => readdirSync(hotel.dataDir).filter((name) => name.startsWith('scratch'))).toEqual([]);
    expect(hotel.logLines.filter((line) => line.includes('"level":50'))).toEqual([]);
  },
);

test("when many addresses fill the guests' budget, bookings and the desk's files still go through", async () => {
  const hotel = await openHotel(LIVE);
  const photos = Array.from({ length: 12 }, (_, host) =>
    begin(hotel, '/arrival/photo', 3_000_000, { ...AS_JSON, ...from(host) }),
  );
  expect(await firstReply(photos)).toMatchObject({ status: 429, code: 'busy' });
  expect((await book(await hotel.visitor())).status).toBe('confirmed');
  await (await GuestChat.begin(hotel, hotel.nobody)).say('Hello');
  const staff = await hotel.staff();
  await replyFromDesk(hotel, staff, '', [scan()]);
  expect((await staff.call('GET /desk/attention')).limits).toMatchObject([{ name: 'transfers' }]);
});

test("files that fill an address's share leave the bookings of others behind it alone", async () => {
  const hotel = await openHotel(LIVE);
  const photos = [1, 2, 3].map(() => begin(hotel, '/arrival/photo', 2 * MEGABYTE, { ...AS_JSON, ...from(1) }));
  expect(await firstReply(photos)).toMatchObject({ status: 429, code: 'too_many_transfers' });
  expect((await book((await hotel.visitor()).with(from(1)))).status).toBe('confirmed');
});

test('new chats give an address no more messages or storage, and the desk hears when storage is full', async () => {
  const hotel = await openHotel({
    ...LIVE,
    settings: { chat: { messagesPerHour: 1, storageMb: 2, storagePerChatMb: 1 } },
  });
  const send = async (host: number, files?: File[]) =>
    (await (await GuestChat.begin(hotel, hotel.nobody.with(from(host)))).post('sendwebchat', { message: 'Hi' }, files))
      .status;
  const texts = [];
  while (texts.length < 6) texts.push(await send(1));
  expect(texts).toEqual([200, 200, 200, 200, 200, 429]);
  const files = [];
  for (const host of [2, 2, 3, 4]) files.push(await send(host, [scan()]));
  expect(files).toEqual([200, 429, 200, 413]);
  expect((await (await hotel.staff()).call('GET /desk/attention')).limits).toMatchObject([{ name: 'chat-storage' }]);
});

test('a body that stops coming is cut off, and the uploads of staff who waited behind it go on', async () => {
  const hotel = await openHotel(LIVE);
  const { headers } = await hotel.staff('admin');
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  const stalled = [
    begin(hotel, '/desk/pictures', 40 * MEGABYTE, headers),
    begin(hotel, '/desk/pictures', 40 * MEGABYTE, headers),
    begin(hotel, '/booking/quote', 1000, AS_JSON),
    begin(hotel, SEND, MEGABYTE, MULTIPART, formUpToFile()),
  ];
  await expect.poll(() => vi.getTimerCount()).toBe(stalled.length);
  const body = new Uint8Array(
    await sharp({ create: { width: 400, height: 400, channels: 3, background: 'teal' } })
      .png({ compressionLevel: 0 })
      .toBuffer(),
  );
  const waiting = fetch(`${hotel.url}/api/desk/pictures`, { method: 'POST', headers, body });
  vi.advanceTimersByTime(STALL_MS);
  expect(await Promise.all(stalled.map(({ reply }) => reply))).toEqual([null, null, null, null]);
  expect((await waiting).status).toBe(200);
  vi.useRealTimers();
});

test('downloads that nobody reads spend the same share until they are cut off, and a large file comes back whole', async () => {
  const hotel = await openHotel(LIVE);
  const chat = await GuestChat.begin(hotel, hotel.nobody);
  const { id } = (await chat.say('', [scan(19 * MEGABYTE)])).messages[0]!;
  const timeouts = vi.spyOn(ServerResponse.prototype, 'setTimeout');
  onTestFinished(() => timeouts.mockRestore());
  async function download() {
    const sent = request(`${hotel.url}/api/webchat/file`, {
      method: 'POST',
      agent: false,
      headers: { ...AS_JSON, ...from(1) },
    });
    onTestFinished(() => void sent.destroy());
    sent.end(JSON.stringify({ webchat_id: chat.id, id: String(id) }));
    return (await once(sent, 'response'))[0] as IncomingMessage;
  }
  const downloads: IncomingMessage[] = [];
  while (downloads.length < 7) downloads.push(await download());
  expect(downloads.map(({ statusCode }) => statusCode)).toEqual([200, 200, 200, 200, 200, 200, 429]);

  // A socket's timer cannot be faked, so one is made to run out now.
  const { socket } = timeouts.mock.contexts[1] as ServerResponse;
  expect(socket?.timeout).toBe(STALL_MS);
  await once(socket!.setTimeout(1), 'close');
  await expect(buffer(downloads[1]!)).rejects.toThrow('aborted');
  expect((await download()).statusCode).toBe(200);
  expect((await buffer(downloads[0]!)).equals(Buffer.alloc(19 * MEGABYTE, 7))).toBe(true);
});
