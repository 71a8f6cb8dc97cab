import { MINUTE_MS } from '@contract/dates';
import { assertDatabaseAnswers } from '../../app/health';
import { checkAgainstBookings } from '../../app/hotel-edits';
import { today } from '../../hotel/lookup';
import { invalid, notFound, Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import type { Topic } from '../../platform/core/module';
import type { Api } from '../../platform/http/api';
import { recordStaffAction } from '../../services/audit/audit';
import { downloadGuestData } from '../privacy/download';
import { eraseGuest, previewErasure } from '../privacy/erase';
import { exportBookings } from '../transfer/export';
import { prepareFeeds, readFeeds } from './incoming';
import { calendarNamer, listingsOf } from './listings';
import { writeCalendar } from './outgoing';
import { presentChannels } from './present';

export const READ_FEEDS_EVERY_MS = 10 * MINUTE_MS;

function serveChannels(api: Api, ctx: Context): void {
  api.serve('GET /desk/channels', 'staff', ({ language }) => presentChannels(ctx, language));

  api.serve('POST /desk/channels/sync', 'staff', async ({ input, caller, language }) => {
    await readFeeds(ctx, input.emptied);
    if (input.emptied !== undefined) {
      const text = { ru: 'Подтверждён пустой календарь канала', en: "A channel's empty calendar was confirmed" };
      await recordStaffAction(ctx, { staffId: caller.account.userId, text, reason: input.emptied });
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

function serveGuestData(api: Api, ctx: Context): void {
  api.serve('GET /desk/export', 'staff', async ({ input, caller, language }) => {
    if (input.from && input.to && input.to < input.from) {
      throw invalid(
        'to',
        { ru: 'конец периода раньше его начала', en: 'the period ends before it begins' },
        'dates_reversed',
      );
    }
    const content = await exportBookings(ctx, language, input);
    const text = { ru: 'Бронирования выгружены в CSV', en: 'Bookings were exported to CSV' };
    await recordStaffAction(ctx, { staffId: caller.account.userId, text });
    return { filename: `bookings-${today(ctx)}.csv`, content };
  });

  api.serve('POST /desk/erasure/preview', 'staff', ({ input, language }) => previewErasure(ctx, input, language));

  api.serve('POST /desk/erasure', 'staff', async ({ input, caller }) => ({
    bookings: await eraseGuest(ctx, input, caller.account.userId),
  }));

  api.serve('GET /user/data', 'guest', ({ caller, language }) => {
    if (!caller.atKiosk) return downloadGuestData(ctx, caller.account.userId, language);
    throw new Refusal(403, 'not_at_kiosk', {
      ru: 'В киоске данные скачать нельзя. Войдите со своего телефона или компьютера',
      en: 'Your data cannot be downloaded at a kiosk. Sign in on your own phone or computer',
    });
  });
}

export const operations: Topic = {
  routes(api, ctx) {
    api.serve('GET /health', 'public', async () => {
      await assertDatabaseAnswers(ctx);
      return { ok: true };
    });
    serveChannels(api, ctx);
    serveGuestData(api, ctx);
  },
  jobs: [{ name: 'read-feeds', everyMs: READ_FEEDS_EVERY_MS, run: readFeeds }],
  features: ({ hotel }) => (hotel.channels.length > 0 ? ['channels'] : []),
  async prepare(ctx) {
    await prepareFeeds(ctx);
    return checkAgainstBookings(ctx);
  },
};
