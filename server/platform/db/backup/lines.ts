import { createHash } from 'node:crypto';
import { pace } from '../pace';

// A file is one cell, and so its line can be tens of megabytes. Such a line is never held whole.

/** Marks the start of a file's bytes. It cannot occur inside a JSON string, where its quotes would be escaped. */
export const FILE_MARK = '{"base64":"';
/** A multiple of three, so that the base64 of the pieces can be joined with no padding between them. */
const PIECE_BYTES = 48 * 1024;

export async function* toBase64(parts: AsyncIterable<Buffer>): AsyncGenerator<string> {
  for await (const part of parts) {
    for (let from = 0; from < part.length; from += PIECE_BYTES) yield part.toString('base64', from, from + PIECE_BYTES);
  }
}

export interface Line {
  /** With every file's cell left empty. */
  text: string;
  files: Buffer[];
  /** Of all the lines before this one. */
  checksum: string;
}

/** While `keepsFiles` says no, files go into the checksum alone, and come out empty. */
export async function* splitLines(chunks: AsyncIterable<Buffer>, keepsFiles: () => boolean): AsyncGenerator<Line> {
  const hash = createHash('sha256');
  let checksum = hash.copy().digest('hex');
  let [text, files]: [Buffer[], Buffer[]] = [[], []];
  /** The pieces of the file that is being read. */
  let file: Buffer[] | null = null;
  let rest = Buffer.alloc(0);

  function take(length: number): Buffer {
    const taken = rest.subarray(0, length);
    rest = rest.subarray(length);
    hash.update(taken);
    return taken;
  }

  function endLine(length: number): Line {
    const line = { text: Buffer.concat([...text, take(length)]).toString(), files, checksum };
    [text, files, rest, checksum] = [[], [], rest.subarray(1), hash.copy().digest('hex')];
    return line;
  }

  for await (const chunk of chunks) {
    rest = Buffer.concat([rest, chunk]);
    for (;;) {
      await pace();
      if (file) {
        const end = rest.indexOf('"');
        const piece = take(end < 0 ? rest.length - (rest.length % 4) : end);
        if (keepsFiles()) file.push(Buffer.from(piece.toString('latin1'), 'base64'));
        if (end < 0) break;
        files.push(Buffer.concat(file));
        file = null;
      }
      const end = rest.indexOf('\n');
      const mark = (end < 0 ? rest : rest.subarray(0, end)).indexOf(FILE_MARK);
      if (mark >= 0) {
        text.push(take(mark + FILE_MARK.length));
        file = [];
      } else if (end >= 0) yield endLine(end);
      else {
        // The mark may lie across two chunks.
        text.push(take(Math.max(0, rest.length - FILE_MARK.length)));
        break;
      }
    }
  }
  if (rest.length > 0) yield endLine(rest.length);
}
