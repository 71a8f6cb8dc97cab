import sharp from 'sharp';
import { Dice } from './harness';

const [WIDTH, HEIGHT] = [4032, 3024];
/** Blotches of each size, in pixels, and their strength. A photo has detail at every scale, down to the sensor's grain. */
const OCTAVES = [
  [256, 22],
  [64, 16],
  [24, 14],
  [10, 16],
  [4, 12],
  [1, 5],
] as const;

async function noise(dice: Dice, cell: number) {
  const raw = { width: Math.ceil(WIDTH / cell), height: Math.ceil(HEIGHT / cell), channels: 1 as const };
  const cells = Buffer.alloc(raw.width * raw.height).map(() => dice.below(256));
  return sharp(cells, { raw })
    .resize(WIDTH, HEIGHT, { fit: 'fill', kernel: 'cubic' })
    .extractChannel(0)
    .raw()
    .toBuffer();
}

/** Gives a function that turns a drawing into 12 megapixels with a photo's edges, textures and grain. */
export async function camera() {
  const dice = new Dice(1);
  const texture = new Float32Array(WIDTH * HEIGHT);
  for (const [cell, strength] of OCTAVES) {
    const layer = await noise(dice, cell);
    for (let at = 0; at < texture.length; at += 1) texture[at]! += ((layer[at]! - 128) / 128) * strength;
  }
  return async (drawing: Buffer) => {
    const scene = await sharp(drawing).resize(WIDTH, HEIGHT).flatten({ background: '#fff' }).raw().toBuffer();
    const pixels = Uint8ClampedArray.from(scene);
    for (let at = 0; at < pixels.length; at += 1) pixels[at]! += texture[Math.floor(at / 3)]!;
    return sharp(pixels, { raw: { width: WIDTH, height: HEIGHT, channels: 3 } })
      .jpeg({ quality: 94 })
      .toBuffer();
  };
}
