import { NOT_OPEN_FEATURE } from '@contract/first-run';

import type { ServerModule } from '../../platform/core/module';
import { transact } from '../../platform/core/transaction';

import { checklist, tick } from './checklist';
import { admitFirstAdmin, checkLink } from './link';
import { serveTrialCopy } from './trial';

export const firstRun: ServerModule = {
  async routes(api, ctx) {
    api.serve('POST /setup/link', 'public', ({ input }) => checkLink(ctx, input.token));
    api.serve('POST /setup/admin', 'public', async ({ input, caller, language }) => ({
      token: await admitFirstAdmin(ctx, caller, input, language),
    }));
    api.serve('GET /desk/checklist', 'settings', () => checklist(ctx));
    api.serve('POST /desk/checklist', 'settings', async ({ input, caller }) => {
      await transact(ctx, caller.actor, (tx) => tick(tx, input.chore, input.ticked));
      return checklist(ctx);
    });
    await serveTrialCopy(api.app, ctx);
  },
  features: ({ hotelRevision }) => (hotelRevision === 0 ? [NOT_OPEN_FEATURE] : []),
};
