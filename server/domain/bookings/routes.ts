import type { Booking } from '@contract/api/bookings';
import type { Language } from '@contract/language';
import { HEADERS } from '@contract/protocol';
import type { Context } from '../../platform/core/context';
import { createOnce } from '../../platform/core/idempotency';
import type { Topic } from '../../platform/core/module';
import { transact } from '../../platform/core/transaction';
import { assertAccess } from '../../platform/http/access';
import type { Api } from '../../platform/http/api';
import { guestIdOf, headerText, identityOf, staffIdOf } from '../../platform/http/caller';
import { recordStaffAction } from '../../services/audit/audit';
import { offerHandoff, takeHandoff } from '../../services/identity/handoffs';
import { followBookingLink } from '../../services/mailer/links';
import { presentPrice } from '../pricing/present';
import { limitPromoGuesses } from '../pricing/promo-codes';
import { cancelBooking, weighCancellation } from './cancel';
import { changeBooking, weighChange } from './change';
import { createBooking } from './create';
import { findOwnBooking, grantBooking, listOwnBookings } from './ownership';
import { dropPendingChange, pendingChange } from './pending-change';
import { presentBooking } from './present';
import { quoteStay } from './quote';
import { loadBooking, lockBooking } from './stored';

const HANDOFF_KIND = 'booking';

async function show(ctx: Context, id: number, language: Language): Promise<Booking> {
  return presentBooking(ctx, await loadBooking(ctx, id), language);
}

function serveBooking(api: Api, ctx: Context): void {
  api.serve('POST /booking/quote', 'public', async ({ input, caller, language }) => {
    await limitPromoGuesses(ctx, caller, input.promo);
    return quoteStay(ctx, guestIdOf(caller), input, language);
  });

  api.serve('POST /booking/newbooking', 'visitor', async ({ input, caller, language, request }) => {
    await limitPromoGuesses(ctx, caller, input.promo);
    const repeatable = {
      scope: `newbooking ${identityOf(caller)}`,
      key: headerText(request.headers, HEADERS.idempotency),
      body: input,
    };
    const id = await transact(ctx, (tx) =>
      createOnce(tx, repeatable, () => createBooking(tx, caller, input, language)),
    );
    return show(ctx, id, language);
  });
}

function serveOpening(api: Api, ctx: Context): void {
  api.serve('POST /booking/mybooking', 'owner', async ({ input, caller, language }) =>
    presentBooking(ctx, await findOwnBooking(ctx, caller, input.number_booking), language),
  );

  api.serve('GET /booking/list', 'visitor', async ({ caller, language }) =>
    Promise.all((await listOwnBookings(ctx, caller)).map((booking) => presentBooking(ctx, booking, language))),
  );

  api.serve('POST /booking/handoff', 'owner', async ({ input, caller }) => {
    const { id } = await findOwnBooking(ctx, caller, input.number_booking);
    return offerHandoff(ctx, caller, HANDOFF_KIND, id);
  });

  api.serve('POST /booking/open', 'visitor', async ({ input: { by, token }, caller, language }) => {
    // The booking is granted to the visit and never to an account, since a link may be forwarded.
    assertAccess('visitor', { ...caller, account: null });
    const id = await transact(ctx, async (tx) => {
      const bookingId = await (by === 'qr' ? takeHandoff(tx, HANDOFF_KIND, token) : followBookingLink(tx, token));
      if (caller.visitorId !== null) await grantBooking(tx, caller.visitorId, bookingId);
      return bookingId;
    });
    return show(ctx, id, language);
  });
}

function serveChanging(api: Api, ctx: Context): void {
  api.serve('POST /booking/mypricebooking', 'owner', async ({ input, caller, language }) => {
    const { number_booking, deleted, waive_penalty, ...changed } = input;
    const booking = await findOwnBooking(ctx, caller, number_booking);
    const weighed = await weighChange(ctx, booking, { changed, deleted, waive_penalty }, staffIdOf(caller) !== null);
    return { ...weighed, price: presentPrice(weighed.stay, language, ctx.now()) };
  });

  api.serve('POST /booking/changebooking', 'owner', async ({ input, caller, language, request }) => {
    const { id } = await findOwnBooking(ctx, caller, input.number_booking);
    const key = headerText(request.headers, HEADERS.idempotency);
    await transact(ctx, (tx) => {
      const change = (): Promise<number> => changeBooking(tx, id, input, staffIdOf(caller)).then(() => id);
      return key
        ? createOnce(tx, { scope: `changebooking ${identityOf(caller)}`, key, body: input }, change)
        : change();
    });
    return show(ctx, id, language);
  });

  api.serve('POST /booking/dropchange', 'owner', async ({ input, caller, language }) => {
    const { id } = await findOwnBooking(ctx, caller, input.number_booking);
    await transact(ctx, async (tx) => {
      await lockBooking(tx, id);
      const staffId = staffIdOf(caller);
      if (staffId !== null && (await pendingChange(tx, id))) {
        const text = { ru: 'Неоплаченное изменение отменено', en: 'An unpaid change was dropped' };
        await recordStaffAction(tx, { staffId, bookingId: id, text });
      }
      await dropPendingChange(tx, { bookingId: id });
    });
    return show(ctx, id, language);
  });

  api.serve('POST /booking/cancelpolice', 'owner', async ({ input, caller }) =>
    weighCancellation(ctx, await findOwnBooking(ctx, caller, input.number_booking), input, staffIdOf(caller) !== null),
  );

  api.serve('POST /booking/cancelbooking', 'owner', async ({ input, caller, language }) => {
    const { id } = await findOwnBooking(ctx, caller, input.number_booking);
    await transact(ctx, (tx) => cancelBooking(tx, id, staffIdOf(caller), input));
    return show(ctx, id, language);
  });
}

export const bookings: Topic = {
  routes(api, ctx) {
    serveBooking(api, ctx);
    serveOpening(api, ctx);
    serveChanging(api, ctx);
  },

  // A pending change was worked out from the booking as it then was.
  reactions: {
    'booking.changed': dropPendingChange,
    'booking.cancelled': dropPendingChange,
    'booking.checked_in': dropPendingChange,
    'booking.no_show': dropPendingChange,
  },
};
