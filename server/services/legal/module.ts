import { notFound } from '../../platform/base/refusal';
import type { ServerModule } from '../../platform/core/module';
import { hashAt, keepUpload, readStoredFile } from '../settings/files';
import { legalTemplate, legalText, loadLegalTexts } from './legal';

const MAX_TEXT_BYTES = 1024 * 1024;

function subjectsOf(userId: number | null, bookingIds: readonly number[]): string[] {
  return [`user:${userId}`, ...bookingIds.map((id) => `booking:${id}`)];
}

export const legal: ServerModule = {
  routes(api, ctx) {
    api.serve('GET /legal', 'public', ({ input, language }) => legalText(ctx, input.document, language));
    api.serve('GET /desk/settings/text', 'settings', async ({ input: { path, document, language } }) => {
      if (path === undefined) return { markdown: legalTemplate(document, language) };
      const bytes = /\.(md|markdown|txt)$/i.test(path) && (await readStoredFile(ctx, hashAt(ctx, path) ?? ''));
      if (!bytes) throw notFound();
      return { markdown: bytes.toString() };
    });
    api.serve(
      'POST /desk/settings/text',
      'settings',
      async ({ input }) => ({ path: await keepUpload(ctx, Buffer.from(input.markdown.replace(/\r\n?/g, '\n')), 'md') }),
      { bodyLimit: MAX_TEXT_BYTES },
    );
  },
  guestData: {
    download: async ({ db }, { userId, bookingIds }) => ({
      consents: await db
        .selectFrom('consents')
        .select(['kind', 'text_version', 'given_at'])
        .where('subject', 'in', subjectsOf(userId, bookingIds))
        .orderBy('id')
        .execute(),
    }),
    async erase({ db }, { userId, bookingIds }) {
      await db.deleteFrom('consents').where('subject', 'in', subjectsOf(userId, bookingIds)).execute();
    },
  },
  prepare: (ctx) => Promise.resolve(loadLegalTexts(ctx)),
};
