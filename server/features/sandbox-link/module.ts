import { rememberLink } from '../../domain/inventory/linked';
import { toDocument } from '../../hotel/document';
import { hotelFrom } from '../../hotel/validate';
import { Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import type { ServerModule } from '../../platform/core/module';
import { transact, type Tx } from '../../platform/core/transaction';
import type { Api } from '../../platform/http/api';
import { pretendRoomType } from '../../providers/pms/pretend-books';
import { listProblemsIn } from '../../services/settings/refusals';
import { saveSettings } from '../../services/settings/save';
import { lockSettings, spreadSettings } from '../../services/settings/store';
import { bookPretend, cancelPretend, listPretend } from './bookings';

async function connectPretend(tx: Tx): Promise<void> {
  if (tx.providers.pms?.isPretend) return;
  if (tx.providers.pms)
    throw new Refusal(409, 'already_linked', { ru: 'TravelLine уже подключён', en: 'TravelLine is already connected' });
  const { revision, document } = await lockSettings(tx);
  const hotel = hotelFrom(document);
  for (const category of hotel.categories) category.travellineId = pretendRoomType(category);
  await rememberLink(tx);
  await saveSettings(tx, revision, toDocument(hotel));
}

function servePretend(api: Api, ctx: Context): void {
  api.serve('POST /sandbox/link/connect', 'settings', async ({ caller, language }) => {
    await transact(ctx, caller.actor, connectPretend).catch(listProblemsIn(language));
    await spreadSettings(ctx);
    return { ok: true };
  });
  api.serve('GET /sandbox/link/bookings', 'channels', () => listPretend(ctx));
  api.serve('POST /sandbox/link/book', 'channels', ({ input, caller }) =>
    transact(ctx, caller.actor, (tx) => bookPretend(tx, input, input.number)),
  );
  api.serve('POST /sandbox/link/cancel', 'channels', ({ input, caller }) =>
    transact(ctx, caller.actor, (tx) => cancelPretend(tx, input.number)),
  );
}

/** What a hotel's staff and guests would do in TravelLine itself. */
export const sandboxLink: ServerModule = {
  routes(api, ctx) {
    if (ctx.sandbox) servePretend(api, ctx);
  },
};
