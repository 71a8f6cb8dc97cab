import { HEADERS } from '@contract/protocol';
import { lockRoom } from '../../domain/bookings/stay-access';
import { createOnce } from '../../platform/core/idempotency';
import type { ServerModule } from '../../platform/core/module';
import { transact } from '../../platform/core/transaction';
import { headerText, originOf } from '../../platform/http/caller';
import { onlyWhile } from '../../platform/http/errors';
import { hasContacts, presentContacts } from './contacts';
import { feedbackGuestData, rateStay, readFeedback, saveFeedback } from './feedback';
import { fullOffer, listOffers } from './offers';

export const content: ServerModule = {
  routes(api, ctx) {
    api.serve('GET /offers/list', 'public', ({ language }) => listOffers(ctx, language));
    api.serve('GET /offers/fulloffer', 'public', ({ input, language }) => fullOffer(ctx, input.id, language));
    api.serve('GET /contacts', 'public', ({ language }) => presentContacts(ctx.hotel, language));
    api.serve('GET /desk/feedback', 'feedback', ({ input }) => readFeedback(ctx, input));
    const ifAsked = { onRequest: onlyWhile(() => ctx.hotel.feedback.enabled) };

    api.serve('GET /feedback/areas', 'public', () => [...new Set(ctx.hotel.feedback.areas)], ifAsked);
    api.serve(
      'POST /feedback/send',
      'public',
      async ({ input, caller, request }) => {
        const key = headerText(request.headers, HEADERS.idempotency);
        await transact(ctx, caller.actor, (tx) => {
          const save = (): Promise<number> => saveFeedback(tx, originOf(caller), input);
          // The reply holds no data, so idempotency keys need not be kept apart by caller.
          return key ? createOnce(tx, { scope: 'feedback', key, body: input }, save) : save();
        });
        return { ok: true };
      },
      ifAsked,
    );
    api.serve(
      'POST /departure/rate',
      'owner',
      async ({ input, caller }) => {
        await transact(ctx, caller.actor, async (tx) =>
          rateStay(tx, originOf(caller), await lockRoom(tx, caller, input), input),
        );
        return { ok: true };
      },
      ifAsked,
    );
  },
  guestData: feedbackGuestData,
  features: (ctx) => [
    ...(listOffers(ctx, 'ru').length > 0 ? ['offers'] : []),
    ...(hasContacts(ctx.hotel) ? ['contacts'] : []),
    ...(ctx.hotel.feedback.enabled ? ['feedback'] : []),
  ],
};
