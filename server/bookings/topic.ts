import { HEADERS } from '@contract/protocol';
import { createOnce } from '../core/idempotency';
import type { Topic } from '../core/topic';
import { transact } from '../core/transaction';
import { guestIdOf, headerText, identityOf, staffIdOf } from '../http/caller';
import { readStock } from '../inventory/stock';
import { paymentChoices } from '../payments/choices';
import { presentPrice } from '../pricing/present';
import { checkStay, priceStay } from '../pricing/price-stay';
import { cancelBooking } from './cancel';
import { createBooking } from './create';
import { findOwnBooking, listOwnBookings } from './ownership';
import { presentBooking } from './present';
import { loadBooking } from './stored';

export const bookings: Topic = {
  routes(api, ctx) {
    api.serve('POST /booking/quote', 'public', async ({ input, caller, language }) => {
      const checked = checkStay(ctx, input);
      const stay = priceStay(ctx.hotel, await readStock(ctx, input.start, input.finish), checked, {
        userId: guestIdOf(caller),
      });
      return { ...presentPrice(stay, language, ctx.now()), payments: paymentChoices(ctx, stay) };
    });

    api.serve('POST /booking/newbooking', 'visitor', async ({ input, caller, language, request }) => {
      const repeatable = {
        scope: `newbooking ${identityOf(caller)}`,
        key: headerText(request.headers, HEADERS.idempotency),
        body: input,
      };
      const id = await transact(ctx, (tx) =>
        createOnce(tx, repeatable, () => createBooking(tx, caller, input, language)),
      );
      return presentBooking(ctx, await loadBooking(ctx, id), language);
    });

    api.serve('POST /booking/mybooking', 'owner', async ({ input, caller, language }) =>
      presentBooking(ctx, await findOwnBooking(ctx, caller, input.number_booking), language),
    );

    api.serve('GET /booking/list', 'visitor', async ({ caller, language }) =>
      Promise.all((await listOwnBookings(ctx, caller)).map((booking) => presentBooking(ctx, booking, language))),
    );

    api.serve('POST /booking/cancelbooking', 'owner', async ({ input, caller, language }) => {
      const { id } = await findOwnBooking(ctx, caller, input.number_booking);
      await transact(ctx, (tx) => cancelBooking(tx, id, staffIdOf(caller)));
      return presentBooking(ctx, await loadBooking(ctx, id), language);
    });
  },
};
