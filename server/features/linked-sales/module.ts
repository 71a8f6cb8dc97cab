import { HOUR_MS } from '@contract/dates';
import { rememberLink } from '../../domain/inventory/linked';
import type { Context } from '../../platform/core/context';
import type { ServerModule } from '../../platform/core/module';
import { forgetOldOffers } from './cache';
import { findLinkedOffers } from './offers';

async function noteLink(ctx: Context): Promise<void> {
  if (ctx.providers.pms) await rememberLink(ctx);
}

export const linkedSales: ServerModule = {
  routes(api, ctx) {
    api.serve('POST /booking/linked-offers', 'public', ({ input, caller, language }) =>
      findLinkedOffers(ctx, caller, input, language),
    );
  },
  prepare: noteLink,
  reactions: { 'settings.changed': noteLink },
  jobs: [{ name: 'forget-linked-offers', everyMs: HOUR_MS, run: forgetOldOffers }],
};
