import type { Order } from '@contract/api/orders';
import type { Language } from '@contract/language';
import { OPEN_STATUSES } from '@contract/orders';
import type { Context } from '../../platform/core/context';
import { createOnce, repeatable } from '../../platform/core/idempotency';
import { transact } from '../../platform/core/transaction';
import type { Api } from '../../platform/http/api';
import { guestBuyer } from './buyer';
import { presentRestaurant, presentServices, presentSpa } from './catalog';
import { assertChangeable } from './change-rules';
import { cancelTerms } from './money';
import { presentMyStays } from './my-stays';
import { changeOrder, placeOrder } from './place';
import { presentOrder, presentQuote } from './present';
import { cancelOrder } from './status';
import { assertStatus, listOrders, loadOrder } from './stored';
import { timesFor } from './times';

export function serveCatalog(api: Api, ctx: Context): void {
  api.serve('GET /spa/treatments', 'public', ({ language }) => presentSpa(ctx, language));
  api.serve('GET /restaurant/menu', 'public', ({ language }) => presentRestaurant(ctx, language));
  api.serve('GET /services/list', 'public', ({ language }) => presentServices(ctx, language));
  api.serve('GET /taxi/description', 'public', async ({ language }) =>
    ctx.hotel.services ? (await presentServices(ctx, language)).rides : [],
  );

  api.serve('GET /orders/times', 'guest', async ({ input, caller }) => {
    const changed = input.order === undefined ? undefined : await loadOrder(ctx, input.order, caller.account.userId);
    return timesFor(ctx, input, changed);
  });
}

export function serveGuestOrders(api: Api, ctx: Context): void {
  const show = async (id: number, userId: number, language: Language): Promise<Order> =>
    presentOrder(ctx, await loadOrder(ctx, id, userId), language);

  api.serve('POST /orders/quote', 'guest', async ({ input, caller: { account }, language }) => {
    const changed = input.order === undefined ? undefined : await loadOrder(ctx, input.order, account.userId);
    if (changed) assertChangeable(ctx, changed);
    return presentQuote(ctx, await guestBuyer(ctx, account.userId), input, language, changed);
  });

  api.serve('POST /orders/create', 'guest', async (asked) => {
    const { input, caller, language } = asked;
    const { userId } = caller.account;
    const id = await transact(ctx, caller.actor, (tx) =>
      createOnce(tx, repeatable('order', asked, input), async () =>
        placeOrder(tx, await guestBuyer(tx, userId), input, language),
      ),
    );
    return show(id, userId, language);
  });

  api.serve('POST /orders/change', 'guest', async (asked) => {
    const { input, caller, language } = asked;
    const { userId } = caller.account;
    await transact(ctx, caller.actor, (tx) =>
      createOnce(tx, repeatable('order', asked, input), () => changeOrder(tx, userId, input.id, input)),
    );
    return show(input.id, userId, language);
  });

  api.serve('GET /orders/order', 'guest', ({ input, caller, language }) =>
    show(input.id, caller.account.userId, language),
  );

  api.serve('GET /orders/list', 'guest', async ({ caller: { account }, language }) => {
    const { open, closed } = await listOrders(ctx, { ownerId: account.userId });
    return Promise.all([...open, ...closed].map((order) => presentOrder(ctx, order, language)));
  });

  api.serve('GET /orders/cancelterms', 'guest', async ({ input, caller }) => {
    const order = await loadOrder(ctx, input.id, caller.account.userId);
    assertStatus(order, OPEN_STATUSES);
    return cancelTerms(ctx, order);
  });

  api.serve('POST /orders/cancel', 'guest', async ({ input, caller: { account, actor }, language }) => {
    await transact(ctx, actor, (tx) => cancelOrder(tx, account.userId, input.id, input));
    return show(input.id, account.userId, language);
  });

  api.serve('GET /orders/stays', 'guest', ({ caller, language }) =>
    presentMyStays(ctx, caller.account.userId, language),
  );
}
