import { darken, luminance } from '@mantine/core';

/** Text of this luminance or less passes 4.5:1 on the darkest of our light surfaces. */
const MAX_BRAND_LUMINANCE = 0.12;

/** A pale brand colour is darkened until it can carry text. */
export function readableBrand(color: string): string {
  return luminance(color) > MAX_BRAND_LUMINANCE ? readableBrand(darken(color, 0.05)) : color;
}
