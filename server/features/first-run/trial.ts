import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { FastifyInstance } from 'fastify';
import { MAX_TRIAL_BYTES, TRIAL_TOO_LARGE } from '@contract/first-run';
import { Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import { copySettingsFrom } from '../../services/settings/copy';

const tooLarge = (): Refusal => new Refusal(413, 'too_large', TRIAL_TOO_LARGE);

async function* limited(body: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let bytes = 0;
  for await (const chunk of body) {
    bytes += chunk.length;
    if (bytes > MAX_TRIAL_BYTES) throw tooLarge();
    yield chunk;
  }
}

/** A backup holds guests' data, so it lies in a private folder, and only while it is read. */
async function withUpload(body: AsyncIterable<Buffer>, read: (file: string) => Promise<void>): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'foyer-trial-'));
  try {
    const file = join(folder, 'backup');
    await writeFile(file, limited(body));
    await read(file);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

export async function serveTrialCopy(app: FastifyInstance, ctx: Context): Promise<void> {
  await app.register((scope, _options, done) => {
    // The body is the file, whatever type a browser gives it, and the handler streams it.
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser('*', (_request, _body, parsed) => parsed(null));
    const schema = { summary: "Replace the settings and pictures with those in a trial's backup, which is the body" };
    scope.post(
      '/api/desk/settings/copy',
      { config: { access: 'settings', upload: { maxBytes: MAX_TRIAL_BYTES, keptIn: 'disk', tooLarge } }, schema },
      async ({ raw, caller }) => {
        await withUpload(raw, (file) => copySettingsFrom(ctx, caller.actor, file));
        return { data: { ok: true } };
      },
    );
    done();
  });
}
