import { syncLink } from '../../domain/link/sync';
import { CLOCK } from '../../platform/base/actor';
import { notFound } from '../../platform/base/refusal';
import { newToken } from '../../platform/base/secrets';
import type { Context } from '../../platform/core/context';
import type { ServerModule } from '../../platform/core/module';
import { transact } from '../../platform/core/transaction';
import { writeMetaOnce } from '../../platform/db/meta';
import type { Api } from '../../platform/http/api';
import { recordAction } from '../../services/audit/record';
import { bookStay, followBooking, keepBooking } from './book-stay';
import { followListings } from './follow-listings';
import { readFeeds } from './incoming';
import { requireStay } from './listed-stays';
import { calendarNamer, FEED_SECRET_KEY, listingsOf, READ_FEEDS_EVERY_MS } from './listings';
import { handOverCalendar, showCalendar } from './outgoing';
import { presentChannels } from './present';
import { presentStay, presentStays } from './present-stays';
import { unreadFeeds } from './unread';

function serveFeeds(api: Api, ctx: Context): void {
  api.serve('GET /desk/channels', 'channels', ({ language }) => presentChannels(ctx, language));

  api.serve('POST /desk/channels/sync', 'channels', async ({ input: { emptied, cancelled }, caller, language }) => {
    const listed = cancelled === undefined ? undefined : await requireStay(ctx, cancelled);
    await Promise.all([readFeeds(ctx, { emptied, cancelled }), syncLink(ctx, { isAsked: true })]);
    await transact(ctx, caller.actor, async (tx) => {
      if (emptied !== undefined) await recordAction(tx, 'channel.emptied', {}, { reason: emptied });
      if (listed) {
        const about = { bookingId: listed.stay.booking_id };
        await recordAction(tx, 'feed.stay_cancelled', { channel: listed.listing.channel }, about);
      }
    });
    return presentChannels(ctx, language);
  });

  api.app.route<{ Params: { name: string } }>({
    method: ['GET', 'HEAD'],
    url: '/api/ical/:name',
    config: { access: 'owner' },
    async handler({ params, method, headers }, reply) {
      const calendarOf = await calendarNamer(ctx);
      const listing = listingsOf(ctx).find((candidate) => calendarOf(candidate) === params.name);
      if (!listing) throw notFound();
      // A HEAD request, or a person opening the address in a browser, does not count as the channel reading the
      // calendar.
      const isChannel = method === 'GET' && headers['sec-fetch-mode'] !== 'navigate';
      const calendar = await (isChannel ? handOverCalendar : showCalendar)(ctx, listing);
      return reply.type('text/calendar; charset=utf-8').send(calendar);
    },
  });
}

function serveStays(api: Api, ctx: Context): void {
  api.serve('GET /desk/feed-stays', 'bookings', ({ language }) => presentStays(ctx, language));

  api.serve('GET /desk/feed-stay', 'bookings', async ({ input, language }) =>
    presentStay(ctx, await requireStay(ctx, input.id), language),
  );

  api.serve('POST /desk/feed-stay/book', 'bookings', async ({ input, caller, language }) => ({
    number_booking: (await transact(ctx, caller.actor, (tx) => bookStay(tx, input, language))).number,
  }));

  api.serve('POST /desk/feed-stay/keep', 'bookings', async ({ input, caller }) => {
    await transact(ctx, caller.actor, (tx) => keepBooking(tx, input.id));
    return { ok: true };
  });
}

export const channels: ServerModule = {
  routes(api, ctx) {
    serveFeeds(api, ctx);
    serveStays(api, ctx);
  },
  reactions: {
    'settings.changed': followListings,
    'booking.relodged': followBooking,
    'booking.changed': followBooking,
    'booking.cancelled': followBooking,
  },
  jobs: [
    {
      name: 'read-feeds',
      everyMs: READ_FEEDS_EVERY_MS,
      followsSettings: true,
      duty: { ru: 'Чтение календарей площадок', en: 'Reading the channels’ calendars' },
      run: readFeeds,
    },
  ],
  warnings: unreadFeeds,
  features: ({ hotel }) => (hotel.channels.length > 0 ? ['channels'] : []),
  async prepare(ctx) {
    await writeMetaOnce(ctx.db, FEED_SECRET_KEY, newToken());
    await transact(ctx, CLOCK, followListings);
  },
};
