import type { Settings } from '@contract/api/settings';
import { DAY_MS } from '@contract/dates';
import type { Language } from '@contract/language';
import type { Context } from '../../platform/core/context';
import { transactOnce } from '../../platform/core/idempotency';
import type { ServerModule } from '../../platform/core/module';
import type { Tx } from '../../platform/core/transaction';
import type { Api } from '../../platform/http/api';
import { forgetUnusedFiles } from './files';
import { readHistory } from './history';
import { catchUp } from './in-force';
import { describeLostSecrets } from './lost-secrets';
import { listProblemsIn } from './refusals';
import { restoreSettings, saveSettings } from './save';
import { CATCH_UP_EVENT, spreadSettings } from './store';
import { nothingStored, readRevision, readStored } from './stored';

/** Twice the largest hotel file, since JSON repeats every default. */
const MAX_SETTINGS_BYTES = 4 * 1024 * 1024;

async function readSettings({ db, lostFeeds }: Context): Promise<Settings> {
  const { revision, document } = (await readRevision(db)) ?? nothingStored();
  return { revision, hotel: document, ...(lostFeeds.size > 0 && { lost_listings: [...lostFeeds] }) };
}

function serveSettings(api: Api, ctx: Context): void {
  async function change(
    asked: Parameters<typeof transactOnce>[1] & { language: Language },
    work: (tx: Tx) => Promise<void>,
  ): Promise<Settings> {
    await transactOnce(ctx, asked, work).catch(listProblemsIn(asked.language));
    await spreadSettings(ctx);
    return readSettings(ctx);
  }

  api.serve('GET /desk/settings', 'settings', () => readSettings(ctx));
  api.serve(
    'POST /desk/settings',
    'settings',
    (asked) => change(asked, (tx) => saveSettings(tx, asked.input.revision, asked.input.hotel)),
    { bodyLimit: MAX_SETTINGS_BYTES },
  );
  api.serve('GET /desk/settings/history', 'settings', ({ input }) => readHistory(ctx, input.before));
  api.serve('POST /desk/settings/restore', 'settings', (asked) =>
    change(asked, (tx) => restoreSettings(tx, asked.input.revision, asked.input.to)),
  );
}

export const settings: ServerModule = {
  routes: serveSettings,
  sockets(io, ctx) {
    // A failure is ignored here: the next tick tries again, and logs the error.
    io.on(CATCH_UP_EVENT, (confirm: () => void) => void catchUp(ctx).then(confirm, () => confirm()));
  },
  prepare: async ({ db, fixed }) => describeLostSecrets(fixed.env, await readStored(db)),
  tick: catchUp,
  jobs: [{ name: 'forget-unused-files', everyMs: DAY_MS, run: forgetUnusedFiles }],
};
