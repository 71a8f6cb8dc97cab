import { createHash, randomBytes } from 'node:crypto';
import { Readable } from 'node:stream';
import { expect, test } from 'vitest';
import { type Line, splitLines } from './lines';

const FILES = [0, 1, 2, 3, 100].map((size) => randomBytes(size));
const LOOK_ALIKE = 'Анна 😀 {"base64":"AAAA"}\n';
const rowsWith = (files: Buffer[]) => ({
  rows: [[LOOK_ALIKE, ...files.map((file) => ({ base64: file.toString('base64') }))], ['{']],
});
const LINES = [rowsWith(FILES), { table: 'next' }].map((line) => JSON.stringify(line));

async function split(chunkBytes: number, keepsFiles: boolean) {
  const bytes = Buffer.from(LINES.join('\n'));
  const chunks = Array.from({ length: Math.ceil(bytes.length / chunkBytes) }, (_, index) =>
    bytes.subarray(index * chunkBytes, (index + 1) * chunkBytes),
  );
  const lines: Line[] = [];
  for await (const line of splitLines(Readable.from(chunks), () => keepsFiles)) lines.push(line);
  return lines;
}

test.each([1, 2, 3, 5, 7, 11, 64, 1000])(
  "a backup's lines and files are the same in chunks of %i bytes",
  async (size) => {
    const empty = FILES.map(() => Buffer.alloc(0));
    for (const keepsFiles of [true, false]) {
      expect(await split(size, keepsFiles)).toMatchObject([
        { text: JSON.stringify(rowsWith(empty)), files: keepsFiles ? FILES : empty },
        { text: LINES[1], files: [], checksum: createHash('sha256').update(LINES[0]!).digest('hex') },
      ]);
    }
  },
);
