import type { ServerModule } from '../../platform/core/module';
import { legalText, loadLegalTexts } from './legal';

function subjectsOf(userId: number | null, bookingIds: readonly number[]): string[] {
  return [`user:${userId}`, ...bookingIds.map((id) => `booking:${id}`)];
}

export const legal: ServerModule = {
  routes(api, ctx) {
    api.serve('GET /legal', 'public', ({ input, language }) => legalText(ctx, input.document, language));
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
