import type { Metadata, Sharp, SharpOptions } from 'sharp';
import { damagedPicture, emptyFile, heicPicture, notAPicture, tooManyPixels } from './refusals';
import { type Format, formatOf } from './formats';
import { turns } from '../../platform/base/turns';

export interface Served {
  type: string;
  bytes: Buffer;
}

/** Stands for the width of a request that names none. */
export const UNASKED = 0;
const UNASKED_WIDTH = 1920;
const KEPT_SIDE = 2560;
const DRAWING_SIDE = 1920;
const MAX_WEBP_SIDE = 16_383;
/** A plain JPEG is shrunk while it is read. Anything else may have to fit in memory whole. */
const MAX_MEGAPIXELS = { plainJpeg: 210, other: 52 };
const MAX_SECONDS = 60;

/** One conversion at a time bounds the memory, and leaves a core for bookings. Each function here needs its turn. */
export const inTurn = turns(1);

async function loadSharp(): Promise<(bytes: Buffer, options?: SharpOptions) => Sharp> {
  // It takes 26 MB, which a hotel with only drawings never needs.
  const { default: sharp } = await import('sharp');
  sharp.cache(false);
  return sharp;
}

/** What comes out of `image` is upright, in sRGB and without metadata. */
async function open(
  bytes: Buffer,
  failOn: SharpOptions['failOn'],
): Promise<{ image: Sharp; format: Format; facts: Metadata }> {
  if (bytes.length === 0) throw emptyFile();
  const format = formatOf(bytes);
  if (!format) throw notAPicture();
  if (format === 'heic') throw heicPicture();
  const sharp = await loadSharp();
  const image = sharp(bytes, { failOn, autoOrient: true, limitInputPixels: false }).timeout({ seconds: MAX_SECONDS });
  const facts = await orDamaged(image.metadata());
  const { width, height } = facts.autoOrient;
  const limit = MAX_MEGAPIXELS[format === 'jpeg' && !facts.isProgressive ? 'plainJpeg' : 'other'];
  // An SVG is drawn straight at the size that is wanted, whatever size it claims.
  if (format !== 'svg' && width * height > limit * 1e6) throw tooManyPixels(width, height, limit);
  return { image, format, facts };
}

function orDamaged<Result>(reading: Promise<Result>): Promise<Result> {
  return reading.catch((cause: unknown) => Promise.reject(Object.assign(damagedPicture(), { cause })));
}

/** The copy of an upload that is kept. An SVG becomes pixels, so nothing in it can ever run. */
export async function cleanUpload(upload: Buffer): Promise<{ bytes: Buffer; extension: 'jpg' | 'png' }> {
  // Some phones' photos are whole, and still draw a decoder's warning.
  const { image, format, facts } = await open(upload, 'error');
  const side = format === 'svg' ? DRAWING_SIDE : KEPT_SIDE;
  image.resize(side, side, { fit: 'inside', withoutEnlargement: format !== 'svg' });
  if (format === 'jpeg') return { bytes: await orDamaged(image.jpeg({ quality: 88 }).toBuffer()), extension: 'jpg' };
  const { data, info } = await orDamaged(image.ensureAlpha().raw().toBuffer({ resolveWithObject: true }));
  const pixels = (await loadSharp())(data, { raw: { width: info.width, height: info.height, channels: 4 } });
  // A screenshot has an alpha channel, but uses none of it.
  return facts.hasAlpha && !(await pixels.stats()).isOpaque
    ? { bytes: await pixels.png().toBuffer(), extension: 'png' }
    : { bytes: await pixels.jpeg({ quality: 90, chromaSubsampling: '4:4:4' }).toBuffer(), extension: 'jpg' };
}

/** Null for an animation, which is left as it is. A picture is never enlarged. */
export async function resized(original: Buffer, width: number): Promise<Served | null> {
  // Browsers show what there is of a damaged picture, and so does this.
  const { image, format, facts } = await open(original, 'none');
  if ((format === 'gif' || format === 'webp') && (facts.pages ?? 1) > 1) return null;
  image.resize(width || UNASKED_WIDTH, MAX_WEBP_SIDE, { fit: 'inside', withoutEnlargement: true });
  // A program that knows nothing of widths may know nothing of WebP either.
  if (width === UNASKED && format === 'jpeg') return { type: 'image/jpeg', bytes: await image.jpeg().toBuffer() };
  if (width === UNASKED && (format === 'png' || format === 'gif'))
    return { type: 'image/png', bytes: await image.png().toBuffer() };
  const hasSharpEdges = format === 'png' || format === 'gif';
  const bytes = await image.webp({ quality: hasSharpEdges ? 85 : 75, smartSubsample: hasSharpEdges }).toBuffer();
  return { type: 'image/webp', bytes };
}
