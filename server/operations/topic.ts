import { Refusal } from '../core/refusal';
import type { Topic } from '../core/topic';

export const operations: Topic = {
  routes(api, ctx) {
    api.serve('GET /health', 'public', async () => {
      try {
        await ctx.db.selectFrom('meta').select('key').limit(1).execute();
      } catch {
        throw new Refusal(503, 'database_away', { ru: 'База данных недоступна', en: 'The database is not answering' });
      }
      return { ok: true };
    });
  },
};
