import sharp from 'sharp';
import { expect, test } from 'vitest';
import { cornerOf, factsOf, filled, HEIC, phonePhoto } from '../../../tests/support/pictures';
import { cleanUpload, resized } from './convert';
import { turns } from '../../platform/base/turns';

const svg = (side: number, inside: string) =>
  Buffer.from(
    `<?xml version="1.0"?>\n<svg xmlns="http://www.w3.org/2000/svg" width="${side}" height="${side / 4}">${inside}</svg>`,
  );

test("a phone's photo is turned upright, bounded, converted to sRGB and stripped", async () => {
  const photo = await phonePhoto('#c83232', 3000, 300);
  expect(await factsOf(photo)).toBe('jpeg 3000×300 exif icc orientation');
  expect(await cornerOf(photo)).not.toEqual([200, 50, 50, 260]);
  const { bytes, extension } = await cleanUpload(photo);
  expect([extension, await factsOf(bytes), await cornerOf(bytes)]).toEqual([
    'jpg',
    'jpeg 256×2560',
    [200, 50, 50, 260],
  ]);
  const { data } = await sharp(bytes)
    .extract({ left: 0, top: 2550, width: 1, height: 1 })
    .raw()
    .toBuffer({ resolveWithObject: true });
  expect([...data]).toEqual([255, 255, 255]);
});

test.each([
  ['a transparent logo', () => filled('#0000').png(), 'png 60×40', 0],
  ['a screenshot', () => filled('#123').png(), 'jpeg 60×40', 260],
  ['grey of 16 bits', () => filled('#8880').toColourspace('grey16').png(), 'png 60×40', 0],
  ['a JPEG for print', () => filled('#123').toColourspace('cmyk').jpeg(), 'jpeg 60×40', 260],
  ['WebP', () => filled('#0000').webp(), 'png 60×40', 0],
  ['AVIF', () => filled('#123').avif({ effort: 0 }), 'jpeg 60×40', 260],
  ['GIF', () => filled('#123').gif(), 'jpeg 60×40', 260],
])('%s is kept, with its transparency', async (_name, make, facts, alpha) => {
  const { bytes } = await cleanUpload(await make().toBuffer());
  const small = await resized(bytes, 160);
  expect([await factsOf(bytes), (await cornerOf(bytes))[3], (await cornerOf(small!.bytes))[3]]).toEqual([
    facts,
    alpha,
    alpha,
  ]);
});

test.each([40, 20_000])('an SVG %i wide becomes pixels, and its script is gone', async (side) => {
  const { bytes } = await cleanUpload(svg(side, '<script>alert(1)</script><circle cx="50%" cy="50%" r="4"/>'));
  expect([await factsOf(bytes), (await cornerOf(bytes))[3], bytes.includes('alert')]).toEqual([
    'png 1920×480',
    0,
    false,
  ]);
});

test('each kind of bad file has its own refusal', async () => {
  const [photo, png] = [await phonePhoto(), await filled('#123', 600, 400).png().toBuffer()];
  const huge = await filled('#123').jpeg().toBuffer();
  const sides = huge.indexOf('ffc0', 0, 'hex') + 5;
  huge.writeUInt16BE(20_000, sides);
  huge.writeUInt16BE(30_000, sides + 2);
  const refused: [Buffer, string][] = [
    [Buffer.alloc(0), 'empty_file'],
    [Buffer.from('%PDF-1.7'), 'not_a_picture'],
    [Buffer.from('<!DOCTYPE html><html><svg ></svg></html>'), 'not_a_picture'],
    [Buffer.from('\0\0\0\x14ftypqt  \0\0\0\0qt  ', 'latin1'), 'not_a_picture'],
    [HEIC, 'heic_picture'],
    [photo.subarray(0, 100), 'damaged_picture'],
    [photo.subarray(0, -300), 'damaged_picture'],
    [png.subarray(0, png.length / 2), 'damaged_picture'],
    [svg(40, '<g>'), 'damaged_picture'],
    [huge, 'too_many_pixels'],
  ];
  for (const [bytes, code] of refused) await expect(cleanUpload(bytes)).rejects.toMatchObject({ code });
  await expect(cleanUpload(huge)).rejects.toThrow('30000 × 20000');
  // In a hotel file, what there is of it is still shown, and still loses its metadata.
  expect(await factsOf((await resized(photo.subarray(0, -300), 160))!.bytes)).toBe('webp 160×240');
});

test('an animation is not resized into a still', async () => {
  const frames = await Promise.all(['#123', '#fed'].map((colour) => filled(colour).png().toBuffer()));
  expect(
    await resized(
      await sharp(frames, { join: { animated: true } })
        .gif()
        .toBuffer(),
      160,
    ),
  ).toBeNull();
});

test('work takes turns in order, and a failure gives its turn on', async () => {
  const [inTurn, seen] = [turns(2), [] as string[]];
  let running = 0;
  await Promise.allSettled(
    ['a', 'b', 'c', 'd'].map((name) =>
      inTurn(async () => {
        seen.push(`${name}${++running}`);
        await new Promise(setImmediate);
        running -= 1;
        throw new Error(name);
      }),
    ),
  );
  expect(seen).toEqual(['a1', 'b2', 'c2', 'd2']);
});
