import { HEADERS } from '@contract/protocol';
import { attachBookings, attachToKnownGuest } from '../../domain/bookings/attach';
import { loadBookings } from '../../domain/bookings/stored';
import { listCards } from '../../domain/payments/cards';
import { awardStay, reverseAward } from '../../domain/stays/awards';
import { updateProfile } from '../../features/accounts/profile';
import { notFound } from '../../platform/base/refusal';
import type { Topic } from '../../platform/core/module';
import { transact } from '../../platform/core/transaction';
import { headerText } from '../../platform/http/caller';
import { loadUser } from '../../services/identity/users';
import { findVisitor } from '../../services/identity/visitors';
import { presentProgramme } from '../../services/points/levels';
import { pointsHistory } from '../../services/points/points';
import { serveLanguages } from './languages';
import { presentUser } from './present';
import { listTrips, removeTrip, restoreTrip } from './trips';

export const profile: Topic = {
  routes(api, ctx) {
    serveLanguages(api, ctx);

    api.serve('GET /user/info', 'account', ({ caller }) => presentUser(ctx, caller.account));

    api.serve('POST /user/profile', 'account', async ({ caller, request: { headers } }) => ({
      ...(await presentUser(ctx, caller.account)),
      paycard: (await listCards(ctx, caller.account.userId)).length,
      token: headerText(headers, HEADERS.account) ?? '',
      token_request: headerText(headers, HEADERS.visitor) ?? null,
    }));

    api.serve('PUT /user/updateuser', 'guest', async ({ input, caller: { account }, language }) => {
      await transact(ctx, (tx) => updateProfile(tx, account.userId, input, language));
      return presentUser(ctx, account);
    });

    api.serve('POST /user/book', 'guest', async ({ input, caller }) => {
      const user = await loadUser(ctx, caller.account.userId);
      const visitorId = input.temporary ? await findVisitor(ctx, input.temporary) : caller.visitorId;
      const only = input.order?.toString();
      const attached = await transact(ctx, (tx) => attachBookings(tx, user, { visitorId, only }));
      if (only === undefined) return { attached };
      const own = await loadBookings(ctx, (query) => query.where('number', '=', only).where('user_id', '=', user.id));
      if (own.length === 0) throw notFound({ ru: 'Бронирование не найдено', en: 'The booking was not found' });
      return { attached: [only] };
    });

    api.serve('GET /user/trips', 'guest', async ({ caller: { account, visitorId }, language }) => {
      // A token lasts for weeks, in which its guest may have booked elsewhere without signing in.
      await transact(ctx, async (tx) => attachBookings(tx, await loadUser(tx, account.userId), { visitorId }));
      return listTrips(ctx, account.userId, language);
    });

    api.serve('GET /booking/deletefromlk', 'guest', async ({ input, caller }) => {
      await removeTrip(ctx, caller.account.userId, input.id);
      return { ok: true };
    });

    api.serve('GET /user/points', 'guest', ({ caller }) => pointsHistory(ctx, caller.account.userId));
    api.serve('GET /loyalty/programme', 'public', () => presentProgramme(ctx));
  },

  reactions: {
    async 'guest.signed_in'(tx, { user, visitorId }) {
      await attachBookings(tx, user, { visitorId });
    },
    async 'booking.created'(tx, { bookingId, staffId }) {
      if (staffId !== null) await attachToKnownGuest(tx, bookingId);
    },
    'booking.confirmed': (tx, { bookingId }) => restoreTrip(tx, bookingId),
    async 'booking.checked_in'(tx, { bookingId }) {
      await attachToKnownGuest(tx, bookingId);
      await restoreTrip(tx, bookingId);
    },
    async 'booking.checked_out'(tx, { bookingId }) {
      await attachToKnownGuest(tx, bookingId);
      await awardStay(tx, bookingId);
    },
    async 'booking.checkout_undone'(tx, { bookingId }) {
      await reverseAward(tx, bookingId);
      await restoreTrip(tx, bookingId);
    },
  },
};
