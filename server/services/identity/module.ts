import { HOUR_MS } from '@contract/dates';
import { HEADERS } from '@contract/protocol';
import type { Context } from '../../platform/core/context';
import type { ServerModule } from '../../platform/core/module';
import { transact } from '../../platform/core/transaction';
import { headerText } from '../../platform/http/caller';
import { FAILURE_MEMORY_MS } from './by-password';
import { closeEndedSockets } from './staff-sockets';
import { endVisit, startVisit } from './visitors';

/** Only frees space: all of this has already expired by the clock. */
async function forgetExpired({ db, now }: Context): Promise<void> {
  await db.deleteFrom('sessions').where('expires_at', '<', now()).execute();
  await db.deleteFrom('visitors').where('expires_at', '<', now()).execute();
  await db.deleteFrom('handoffs').where('expires_at', '<', now()).execute();
  await db
    .deleteFrom('password_failures')
    .where('tried_at', '<', now() - FAILURE_MEMORY_MS)
    .execute();
}

export const identity: ServerModule = {
  routes(api, ctx) {
    api.serve('GET /booking/request', 'public', () => startVisit(ctx));

    api.serve('GET /booking/delete-request', 'public', async ({ input, caller, request }) => {
      const token = input.token_request ?? headerText(request.headers, HEADERS.visitor);
      if (token) await transact(ctx, caller.actor, (tx) => endVisit(tx, token));
      return { ok: true };
    });
  },
  tick: closeEndedSockets,
  jobs: [{ name: 'forget-tokens', everyMs: HOUR_MS, run: forgetExpired }],
};
