/** Reads a file as people really save it: UTF-8 or UTF-16, with or without a BOM, or else windows-1251. */
export function decodeText(bytes: Uint8Array): string {
  const head = bytes.subarray(0, 1000);
  // Spaces, digits and Latin letters put a zero in the high byte of UTF-16; other encodings have no zeros.
  const zerosAt = (parity: number): number => head.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  const isWide = zerosAt(0) + zerosAt(1) > head.length / 20;
  if ((head[0] === 0xff && head[1] === 0xfe) || (isWide && zerosAt(1) > zerosAt(0)))
    return new TextDecoder('utf-16le').decode(bytes);
  if ((head[0] === 0xfe && head[1] === 0xff) || isWide) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1251').decode(bytes);
  }
}
