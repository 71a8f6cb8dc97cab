import sharp from 'sharp';

const CAMERA = { IFD0: { Make: 'Examplephone' }, IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '55/1 45/1 0/1' } };

export const filled = (background: string, width = 60, height = 40) =>
  sharp({ create: { width, height, channels: 4, background } });

/** As a phone held upright stores it: on its side, in Display P3, with its place. Upright, the top half is `colour`. */
export async function phonePhoto(colour = '#c83232', width = 600, height = 400) {
  const half = { input: { create: { width: width / 2, height, channels: 3 as const, background: colour } } };
  const pixels = await filled('#fff', width, height)
    .composite([{ ...half, gravity: 'west' }])
    .jpeg({ quality: 100 })
    .toBuffer();
  return sharp(pixels).withExif(CAMERA).withMetadata({ orientation: 6 }).withIccProfile('p3').jpeg().toBuffer();
}

/** Only the box that names the format. */
export const HEIC = Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic', 'latin1');

/** The format, the size, and whatever metadata is left. */
export async function factsOf(bytes: Buffer) {
  const { format, width, height, ...rest } = await sharp(bytes).metadata();
  const left = (['exif', 'icc', 'xmp', 'iptc', 'orientation'] as const).filter((kind) => rest[kind] !== undefined);
  return [format, `${width}×${height}`, ...left].join(' ');
}

/** Red, green, blue and alpha as they are stored, to the nearest ten. */
export async function cornerOf(bytes: Buffer) {
  const pixels = await sharp(bytes, { ignoreIcc: true }).ensureAlpha().raw().toBuffer();
  return [...pixels.subarray(0, 4)].map((value) => Math.round(value / 10) * 10);
}
