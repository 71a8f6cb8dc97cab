import Type from 'typebox';
import type { Context } from '../../platform/core/context';
import { type Api, languageOf } from '../../platform/http/api';
import { listSandboxCalls } from '../../providers/calls/sandbox';
import { SANDBOX_SOCIAL_PAGE, sandboxSocialPage } from '../../providers/social/sandbox';
import { requireAccountPhone } from '../../services/identity/phones';

const UrlSafe = Type.String({ pattern: '^[\\w-]{1,200}$' });

export function serveSandbox(api: Api, ctx: Context): void {
  api.serve('GET /sandbox/calls', 'public', async ({ input }) =>
    listSandboxCalls(ctx, await requireAccountPhone(ctx, input.phone, 'phone')),
  );

  api.app.get<{ Querystring: { state: string; code_challenge: string } }>(
    SANDBOX_SOCIAL_PAGE,
    { schema: { hide: true, querystring: Type.Object({ state: UrlSafe, code_challenge: UrlSafe }) } },
    (request, reply) =>
      reply
        .type('text/html; charset=utf-8')
        .header('cache-control', 'no-store')
        .send(sandboxSocialPage(request.query.state, request.query.code_challenge, languageOf(request))),
  );
}
