/** The first bytes of each kind of file, read as Latin-1. An AVIF may also call itself HEIF, so it comes first. */
const SIGNS = {
  jpeg: /^\xFF\xD8\xFF/,
  png: /^\x89PNG/,
  gif: /^GIF8[79]a/,
  webp: /^RIFF.{4}WEBP/s,
  avif: /^.{4}ftyp(.{4}){0,8}avi[fs]/s,
  heic: /^.{4}ftyp(hei[cxms]|hev[cx]|m[is]f1)/s,
  svg: /^(\xEF\xBB\xBF)?\s*(<[?!](?!doctype html).*)?<svg[\s>]/is,
};
const HEAD_BYTES = 4096;

export type Format = keyof typeof SIGNS;

/** Names and media types are whatever the sender says. Nothing but these formats is shown to a decoder. */
export function formatOf(bytes: Buffer): Format | undefined {
  const head = bytes.toString('latin1', 0, HEAD_BYTES);
  return (Object.keys(SIGNS) as Format[]).find((format) => SIGNS[format].test(head));
}
