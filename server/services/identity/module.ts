import { HEADERS } from '@contract/protocol';
import type { Topic } from '../../platform/core/module';
import { transact } from '../../platform/core/transaction';
import { headerText } from '../../platform/http/caller';
import { endVisit, startVisit } from './visitors';

export const visits: Topic = {
  routes(api, ctx) {
    api.serve('GET /booking/request', 'public', () => startVisit(ctx));

    api.serve('GET /booking/delete-request', 'public', async ({ input, request }) => {
      const token = input.token_request ?? headerText(request.headers, HEADERS.visitor);
      if (token) await transact(ctx, (tx) => endVisit(tx, token));
      return { ok: true };
    });
  },
};
