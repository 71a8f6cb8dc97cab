import { isUtf8 } from 'node:buffer';
import { createRequire } from 'node:module';
import type * as Jschardet from 'jschardet';
import { SetupError } from '../platform/base/setup-error';

const ENCODINGS = ['UTF-8', 'UTF-16', 'UTF-16LE', 'UTF-16BE', 'windows-1251'];

/** Russian in UTF-8, or its byte order mark. Text in windows-1251 does not look like this. */
const LOOKS_LIKE_UTF8 = /^\uFEFF|[а-яё]{2}/i;

export interface Decoding {
  /** From `--encoding`. */
  encoding?: string;
  /** A guess of windows-1251 is used only if its confidence, from 0 to 1, is above this. */
  doubt?: number;
}

function guessEncoding(bytes: Buffer, doubt: number): string {
  // The library's models take 50 MB for the life of the server, so it is not loaded for the usual file.
  if (isUtf8(bytes) && !bytes.includes(0)) return 'utf-8';
  const { chardet } = createRequire(import.meta.url)('jschardet') as typeof Jschardet;
  const options = { includeEncodings: ENCODINGS, maxBytes: bytes.length, noMatchEncoding: 'utf-8' };
  const { encoding, confidence } = chardet.detect(bytes, options);
  // Any bytes are valid windows-1251, so a damaged UTF-8 file can be mistaken for it. Decoding it as UTF-8 reports the
  // damage, where windows-1251 would garble the text.
  if (encoding === 'Windows-1251' && (confidence <= doubt || LOOKS_LIKE_UTF8.test(bytes.toString()))) return 'utf-8';
  if (!encoding?.toLowerCase().startsWith('utf-16')) return encoding ?? 'utf-8';
  // The library can mistake the byte order of Russian text. The zero in any space, digit or line end gives it away.
  return bytes.findIndex((byte) => byte === 0) % 2 === 0 ? 'utf-16be' : 'utf-16le';
}

/** Reads the hotel file, a legal text or an import, which Notepad and Excel also save as UTF-16 and windows-1251. */
export function decodeOwnFile(name: string, bytes: Buffer, { encoding, doubt = 0 }: Decoding): string {
  const label = encoding ?? guessEncoding(bytes, doubt);
  try {
    return new TextDecoder(label, { fatal: true }).decode(bytes);
  } catch {
    throw new SetupError(
      `${name} has bytes that are not ${label.toUpperCase()} text. Save it again as UTF-8, or name its encoding, as in --encoding windows-1251.`,
    );
  }
}
