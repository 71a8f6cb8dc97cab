import { HEADERS } from '@contract/protocol';
import { createOnce } from '../../platform/core/idempotency';
import type { Topic } from '../../platform/core/module';
import { transact } from '../../platform/core/transaction';
import { headerText } from '../../platform/http/caller';
import { legalText, loadLegalTexts } from '../../services/legal/legal';
import { hasContacts, presentContacts } from './contacts';
import { feedbackGuestData, readFeedback, saveFeedback } from './feedback';
import { fullOffer, listOffers } from './offers';

export const content: Topic = {
  routes(api, ctx) {
    api.serve('GET /legal', 'public', ({ input, language }) => legalText(ctx, input.document, language));
    api.serve('GET /offers/list', 'public', ({ language }) => listOffers(ctx, language));
    api.serve('GET /offers/fulloffer', 'public', ({ input, language }) => fullOffer(ctx, input.id, language));
    api.serve('GET /contacts', 'public', ({ language }) => presentContacts(ctx.hotel, language));
    api.serve('GET /desk/feedback', 'staff', ({ input }) => readFeedback(ctx, input));
    if (!ctx.hotel.feedback.enabled) return;

    api.serve('GET /feedback/areas', 'public', () => [...new Set(ctx.hotel.feedback.areas)]);
    api.serve('POST /feedback/send', 'public', async ({ input, caller, request }) => {
      const key = headerText(request.headers, HEADERS.idempotency);
      await transact(ctx, (tx) => {
        const save = (): Promise<number> => saveFeedback(tx, caller, input);
        // The reply tells nothing, so all callers can share one scope.
        return key ? createOnce(tx, { scope: 'feedback', key, body: input }, save) : save();
      });
      return { ok: true };
    });
  },
  guestData: feedbackGuestData,
  features: (ctx) => [
    ...(listOffers(ctx, 'ru').length > 0 ? ['offers'] : []),
    ...(hasContacts(ctx.hotel) ? ['contacts'] : []),
    ...(ctx.hotel.feedback.enabled ? ['feedback'] : []),
  ],
  prepare: (ctx) => Promise.resolve(loadLegalTexts(ctx)),
};
