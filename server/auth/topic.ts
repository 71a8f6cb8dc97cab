import { HEADERS } from '@contract/protocol';
import { endSession } from '../accounts/sessions';
import type { Topic } from '../core/topic';
import { transact } from '../core/transaction';
import { headerText } from '../http/caller';

export const auth: Topic = {
  routes(api, ctx) {
    api.serve('POST /login/logout', 'public', async ({ input, request }) => {
      const token = input.token ?? headerText(request.headers, HEADERS.account);
      if (token) await transact(ctx, (tx) => endSession(tx, token));
      return { ok: true };
    });
  },
};
