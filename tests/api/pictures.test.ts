import { rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DAY_MS } from '@contract/dates';
import { MAX_PICTURE_BYTES, PICTURE_WIDTHS } from '@contract/pictures';
import { writeBackup } from '../../server/platform/db/backup/write';
import { keepUpload } from '../../server/services/settings/files';
import { onBothDatabases, openHotel } from '../support/api';
import type { Client } from '../support/client';
import { TEST_HOTEL, type TestHotel } from '../support/hotel';
import { cornerOf, factsOf, HEIC, phonePhoto } from '../support/pictures';

async function get(hotel: TestHotel, path: string, headers = {}) {
  const reply = await fetch(`${hotel.url}/media/${path}`, { headers: { connection: 'close', ...headers } });
  return {
    status: reply.status,
    ...Object.fromEntries(reply.headers),
    bytes: Buffer.from(await reply.arrayBuffer()),
  } as {
    status: number;
    bytes: Buffer;
  } & Record<'etag' | 'cache-control', string>;
}

async function upload(hotel: TestHotel, { headers }: Client, body: Buffer) {
  const reply = await fetch(`${hotel.url}/api/desk/pictures`, { method: 'POST', headers, body: new Uint8Array(body) });
  return (await reply.json()) as { data: { path: string }; error?: object };
}

/** The status of an upload that announces `length` bytes and never sends them, or else sends `body` unannounced. */
function statusOf(hotel: TestHotel, { headers }: Client, sent: { length: number } | { body: Buffer }) {
  return new Promise((resolve, reject) => {
    const framing = 'body' in sent ? { 'transfer-encoding': 'chunked' } : { 'content-length': sent.length };
    const call = request(`${hotel.url}/api/desk/pictures`, { method: 'POST', headers: { ...headers, ...framing } });
    call.on('error', reject).on('response', ({ statusCode }) => {
      resolve(statusCode);
      call.destroy();
    });
    if ('body' in sent) call.end(sent.body);
    else call.flushHeaders();
  });
}

const sizesOf = async ({ ctx }: TestHotel) =>
  (await ctx.db.selectFrom('picture_sizes').select('width').execute()).length;

onBothDatabases('pictures', (open) => {
  test("an admin's upload is served for good in a few widths, which go when it does", async () => {
    const hotel = await open();
    const admin = await hotel.staff('admin');
    expect(await statusOf(hotel, hotel.nobody, { length: 1000 })).toBe(401);
    expect(await statusOf(hotel, await hotel.staff(), { length: 1000 })).toBe(403);
    expect(await statusOf(hotel, admin, { length: MAX_PICTURE_BYTES + 1 })).toBe(413);
    expect(await statusOf(hotel, admin, { body: Buffer.alloc(MAX_PICTURE_BYTES + 1) })).toBe(413);
    const photo = await phonePhoto();
    const replies = await Promise.all(
      [photo, HEIC, Buffer.alloc(0), photo, photo].map((file) => upload(hotel, admin, file)),
    );
    const { path } = replies[0]!.data;
    expect(replies).toMatchObject([
      { data: { path: expect.stringMatching(/^uploads\/\w{32}\.jpg$/) } },
      { error: { code: 'heic_picture', message: expect.stringContaining('Сохраните его как JPEG') } },
      { error: { code: 'empty_file' } },
      { data: { path } },
      { data: { path } },
    ]);

    const queries = ['?w=160', '?w=1', '?w=161', '?w=99999', '', '?w=wide'];
    const served = await Promise.all(queries.map((query) => get(hotel, path + query)));
    expect(await Promise.all(served.map(({ bytes }) => factsOf(bytes)))).toEqual([
      'webp 160×240',
      'webp 160×240',
      'webp 320×480',
      'webp 400×600',
      'jpeg 400×600',
      'jpeg 400×600',
    ]);
    expect(await sizesOf(hotel)).toBe(4);
    expect(served[0]).toMatchObject({
      'content-type': 'image/webp',
      'cache-control': expect.stringContaining('immutable'),
    });
    const known = { 'if-none-match': served[0]!.etag };
    expect((await get(hotel, `${path}?w=160`, known)).status).toBe(304);
    expect((await get(hotel, `${path}?w=320`, known)).status).toBe(200);
    expect((await fetch(`${hotel.url}/media/${path}`, { method: 'HEAD' })).status).toBe(200);

    const backup = join(hotel.folder, 'backup.jsonl.gz');
    const { counts } = await writeBackup({ db: hotel.ctx.db, dialect: hotel.ctx.dialect }, backup);
    expect(counts).toMatchObject({ hotel_files: 1, picture_sizes: 0 });

    const text = await keepUpload(hotel.ctx, Buffer.from('Rules'), 'md');
    for (const extension of ['md', 'svg', 'png'])
      expect((await get(hotel, text.replace(/md$/, extension))).status).toBe(404);

    await hotel.ctx.db.deleteFrom('hotel_files').execute();
    expect(await sizesOf(hotel)).toBe(0);
    const gone = await get(hotel, path);
    expect([gone.status, gone['cache-control']]).toEqual([404, undefined]);
  });
});

test("the hotel file's pictures keep their addresses, lose their metadata and are prepared ahead", async () => {
  const [red, blue, logo] = [
    await phonePhoto(),
    await phonePhoto('#3232c8'),
    '<svg xmlns="http://www.w3.org/2000/svg"/>',
  ];
  const files = { 'фото/№ 1.JPG': red, 'odd.png': 'no picture', 'logo.svg': logo, 'in-text.jpg': red };
  const categories = [{ ...TEST_HOTEL.categories[0], photos: ['./фото/№ 1.JPG', 'odd.png'] }];
  const hotel = await openHotel({ files, settings: { categories, brand: { logo: 'logo.svg' } } });
  await hotel.drain();
  expect(await sizesOf(hotel)).toBe(PICTURE_WIDTHS.length + 1);

  // What the settings name comes from the database.
  rmSync(join(hotel.folder, 'фото/№ 1.JPG'));
  const before = await get(hotel, 'фото/№ 1.JPG');
  expect([await factsOf(before.bytes), before['cache-control']]).toEqual(['jpeg 400×600', 'public, max-age=60']);
  expect(await get(hotel, 'odd.png?w=800')).toMatchObject({
    'content-type': 'image/png',
    bytes: Buffer.from('no picture'),
  });
  expect(await get(hotel, 'logo.svg?w=800')).toMatchObject({
    'content-type': 'image/svg+xml',
    'content-security-policy': expect.stringMatching(/^default-src 'none'.*sandbox$/),
    'content-encoding': 'gzip',
    bytes: Buffer.from(logo),
  });
  expect(await get(hotel, 'logo.svg', { 'accept-encoding': 'identity' })).not.toHaveProperty('content-encoding');

  const inText = await get(hotel, 'in-text.jpg?w=160');
  expect(await factsOf(inText.bytes)).toBe('webp 160×240');
  for (const path of ['hotel.yaml', 'none.jpg', '', 'фото', 'x%2F..%2Fin-text.jpg', 'x%5C..%5Cin-text.jpg'])
    expect((await get(hotel, path)).status, path).toBe(404);

  for (const name of ['фото/№ 1.JPG', 'in-text.jpg']) writeFileSync(join(hotel.folder, name), blue);
  await hotel.start();
  for (const [path, { etag }] of [
    ['фото/№ 1.JPG', before],
    ['in-text.jpg?w=160', inText],
  ] as const)
    expect(await cornerOf((await get(hotel, path, { 'if-none-match': etag })).bytes)).toEqual([50, 50, 200, 260]);

  hotel.advance(31 * DAY_MS);
  await hotel.drain();
  expect(
    await hotel.ctx.db.selectFrom('picture_sizes').select('width').where('file_hash', 'is', null).execute(),
  ).toEqual([]);
});
