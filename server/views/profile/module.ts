import { HEADERS } from '@contract/protocol';
import { attachBookings } from '../../domain/bookings/attach';
import { loadBookings, noSuchBooking } from '../../domain/bookings/stored';
import { removeTrip } from '../../domain/bookings/trips';
import { listCards } from '../../domain/payments/cards';
import { updateProfile } from '../../features/accounts/profile';
import type { ServerModule } from '../../platform/core/module';
import { transact } from '../../platform/core/transaction';
import { headerText } from '../../platform/http/caller';
import { loadUser } from '../../services/identity/users';
import { findVisitor } from '../../services/identity/visitors';
import { serveLanguages } from './languages';
import { presentUser } from './present';
import { listTrips } from './trips';

export const profile: ServerModule = {
  routes(api, ctx) {
    serveLanguages(api, ctx);

    api.serve('GET /user/info', 'account', ({ caller }) => presentUser(ctx, caller.account));

    api.serve('POST /user/profile', 'account', async ({ caller, request: { headers } }) => ({
      ...(await presentUser(ctx, caller.account)),
      paycard: (await listCards(ctx, caller.account.userId)).length,
      token: headerText(headers, HEADERS.account) ?? '',
      token_request: headerText(headers, HEADERS.visitor) ?? null,
    }));

    api.serve('PUT /user/updateuser', 'guest', async ({ input, caller: { account, actor }, language }) => {
      await transact(ctx, actor, (tx) => updateProfile(tx, account.userId, input, language));
      return presentUser(ctx, account);
    });

    api.serve('POST /user/book', 'guest', async ({ input, caller }) => {
      const user = await loadUser(ctx, caller.account.userId);
      const visitorId = input.temporary ? await findVisitor(ctx, input.temporary) : caller.visitorId;
      const only = input.order?.toString();
      const attached = await transact(ctx, caller.actor, (tx) => attachBookings(tx, user, { visitorId, only }));
      if (only === undefined) return { attached };
      const own = await loadBookings(ctx, (query) => query.where('number', '=', only).where('user_id', '=', user.id));
      if (own.length === 0) throw noSuchBooking();
      return { attached: [only] };
    });

    api.serve('GET /user/trips', 'guest', async ({ caller: { account, actor, visitorId }, language }) => {
      // A token lasts for weeks, in which its guest may have booked elsewhere without signing in.
      await transact(ctx, actor, async (tx) => attachBookings(tx, await loadUser(tx, account.userId), { visitorId }));
      return listTrips(ctx, account.userId, language);
    });

    api.serve('GET /booking/deletefromlk', 'guest', async ({ input, caller }) => {
      await transact(ctx, caller.actor, (tx) => removeTrip(tx, caller.account.userId, input.id));
      return { ok: true };
    });
  },
};
