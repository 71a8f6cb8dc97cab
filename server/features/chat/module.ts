import { HOUR_MS } from '@contract/dates';
import type { ServerModule } from '../../platform/core/module';
import { apiOn } from '../../platform/http/api';
import { onlyWhile } from '../../platform/http/errors';
import { serveDeskReplies, serveInbox } from './desk-routes';
import { acceptForms } from './forms';
import { serveGuests } from './guest-routes';
import { revokeKeys, serveChatSockets } from './live';
import { presentManager } from './manager';
import { chatGuestData, forgetOldChats } from './retention';

export const chat: ServerModule = {
  async routes(api, ctx) {
    serveInbox(api, ctx);
    await api.app.register(async (scope) => {
      scope.addHook(
        'onRequest',
        onlyWhile(() => ctx.hotel.chat.enabled),
      );
      apiOn(scope).serve('GET /chat/info', 'public', ({ language }) => {
        const { url, greeting } = ctx.hotel.chat;
        return {
          url: url?.replace(/\/+$/, '') ?? null,
          greeting: greeting[language],
          manager: presentManager(ctx, language),
        };
      });
      await acceptForms(scope, ctx);
      serveGuests(apiOn(scope), ctx);
      serveDeskReplies(apiOn(scope), ctx);
    });
  },
  sockets: (_io, ctx) => serveChatSockets(ctx),
  reactions: { 'visit.ended': (tx, { visitorId }) => revokeKeys(tx, 'visitor_id', visitorId) },
  jobs: [{ name: 'forget-old-chats', everyMs: HOUR_MS, run: forgetOldChats }],
  guestData: chatGuestData,
  features: ({ hotel }) => (hotel.chat.enabled ? ['chat'] : []),
};
