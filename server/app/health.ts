import { SECOND_MS } from '@contract/dates';
import type { Context } from '../platform/core/context';
import type { ServerModule } from '../platform/core/module';
import { unavailable } from '../platform/http/errors';

const PATIENCE_MS = 3 * SECOND_MS;

/** A database that hangs is as much away as one that refuses. */
export async function assertDatabaseAnswers({ db }: Context): Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  const tooLate = new Promise((_resolve, reject) => (timer = setTimeout(reject, PATIENCE_MS)));
  try {
    await Promise.race([db.selectFrom('meta').select('key').limit(1).execute(), tooLate]);
  } catch {
    throw unavailable('database_away');
  } finally {
    clearTimeout(timer);
  }
}

export const health: ServerModule = {
  routes(api, ctx) {
    api.serve('GET /health', 'public', async () => {
      await assertDatabaseAnswers(ctx);
      return { ok: true };
    });
  },
};
