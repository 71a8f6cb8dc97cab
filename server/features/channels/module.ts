import { MINUTE_MS } from '@contract/dates';
import { notFound } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import type { ServerModule } from '../../platform/core/module';
import { transact } from '../../platform/core/transaction';
import type { Api } from '../../platform/http/api';
import { recordAction } from '../../services/audit/record';
import { prepareFeeds, readFeeds } from './incoming';
import { calendarNamer, listingsOf } from './listings';
import { writeCalendar } from './outgoing';
import { presentChannels } from './present';

export const READ_FEEDS_EVERY_MS = 10 * MINUTE_MS;

function serveChannels(api: Api, ctx: Context): void {
  api.serve('GET /desk/channels', 'channels', ({ language }) => presentChannels(ctx, language));

  api.serve('POST /desk/channels/sync', 'channels', async ({ input, caller, language }) => {
    await readFeeds(ctx, input.emptied);
    if (input.emptied !== undefined) {
      await transact(ctx, caller.actor, (tx) => recordAction(tx, 'channel.emptied', {}, { reason: input.emptied }));
    }
    return presentChannels(ctx, language);
  });

  api.app.get<{ Params: { name: string } }>(
    '/api/ical/:name',
    { config: { access: 'owner' } },
    async (request, reply) => {
      const calendarOf = await calendarNamer(ctx);
      const listing = listingsOf(ctx).find((candidate) => calendarOf(candidate) === request.params.name);
      if (!listing) throw notFound();
      return reply.type('text/calendar; charset=utf-8').send(await writeCalendar(ctx, listing));
    },
  );
}

export const channels: ServerModule = {
  routes: serveChannels,
  jobs: [{ name: 'read-feeds', everyMs: READ_FEEDS_EVERY_MS, run: readFeeds }],
  features: ({ hotel }) => (hotel.channels.length > 0 ? ['channels'] : []),
  prepare: prepareFeeds,
};
