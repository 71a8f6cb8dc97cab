import type { FastifyRequest } from 'fastify';
import type { DeskOrder } from '@contract/api/orders';
import type { Language } from '@contract/language';
import { sum } from '@contract/money';
import { OPEN_STATUSES } from '@contract/orders';
import { requireItem } from '../../hotel/lookup';
import type { Context } from '../../platform/core/context';
import { createOnce, repeatable, transactOnce } from '../../platform/core/idempotency';
import { transact, type Tx } from '../../platform/core/transaction';
import type { Api } from '../../platform/http/api';
import type { Caller } from '../../platform/http/caller';
import { recordAction } from '../../services/audit/record';
import { requireBooking, roomBuyer } from './buyer';
import { presentStopList } from './catalog';
import { itemsOf, setStopped } from './items';
import { ordersLeftBy } from './leaving';
import { placeOrder } from './place';
import { presentDeskOrder, presentQuote } from './present';
import { cancelAtDesk, confirmOrder, declineOrder, finishOrder, type SeenOrder } from './status';
import { listOrders, loadOrder, type StoredOrder } from './stored';
import { timesFor } from './times';

async function countOpen({ db }: Context): Promise<Record<'new' | 'confirmed', number>> {
  const rows = await db
    .selectFrom('orders')
    .select(({ fn }) => ['status', fn.countAll<number>().as('count')])
    .where('status', 'in', OPEN_STATUSES)
    .groupBy('status')
    .execute();
  return { new: 0, confirmed: 0, ...Object.fromEntries(rows.map(({ status, count }) => [status, count])) };
}

export function serveDeskOrders(api: Api, ctx: Context): void {
  /** Runs a command on the order as its sender saw it, and answers with the order as it is now. */
  function onOrder<Sent extends SeenOrder>(
    command: (tx: Tx, input: Sent) => Promise<void>,
  ): (asked: { input: Sent; caller: Caller; request: FastifyRequest; language: Language }) => Promise<DeskOrder> {
    return async (asked) => {
      await transactOnce(ctx, asked, (tx) => command(tx, asked.input));
      return presentDeskOrder(ctx, await loadOrder(ctx, asked.input.id), asked.language);
    };
  }

  api.serve('GET /desk/orders', 'orders', async ({ input: { limit }, language }) => {
    const present = (orders: StoredOrder[]): Promise<DeskOrder[]> =>
      Promise.all(orders.map((order) => presentDeskOrder(ctx, order, language)));
    const { open, closed } = await listOrders(ctx, { limit });
    const totals = limit === undefined ? undefined : await countOpen(ctx);
    return { open: await present(open), closed: await present(closed), totals };
  });

  api.serve('GET /desk/orders/count', 'orders', async () => {
    const waiting = await ctx.db
      .selectFrom('orders')
      .select(['id', 'kind', 'version'])
      .where('status', '=', 'new')
      .orderBy('id')
      .execute();
    return { count: waiting.length, news: sum(waiting.map(({ version }) => version)), waiting };
  });

  api.serve('GET /desk/orders/times', 'orders', ({ input }) => timesFor(ctx, input));

  api.serve('POST /desk/orders/quote', 'orders', async ({ input, language }) =>
    presentQuote(ctx, await roomBuyer(ctx, input.number_booking, input.position), input, language),
  );

  api.serve('POST /desk/orders/create', 'orders', async (asked) => {
    const { input, caller, language } = asked;
    const id = await transact(ctx, caller.actor, (tx) =>
      createOnce(tx, repeatable('order', asked, input), async () => {
        const buyer = await roomBuyer(tx, input.number_booking, input.position);
        return placeOrder(tx, buyer, input, buyer.named.booking.language);
      }),
    );
    return presentDeskOrder(ctx, await loadOrder(ctx, id), language);
  });

  api.serve('POST /desk/orders/leaving', 'orders', async ({ input, language }) => {
    const left = await ordersLeftBy(ctx, await requireBooking(ctx, input.number_booking), input.positions);
    return Promise.all(left.map((order) => presentDeskOrder(ctx, order, language)));
  });

  api.serve('POST /desk/orders/cancel', 'orders', onOrder(cancelAtDesk));

  api.serve('POST /desk/orders/confirm', 'orders', onOrder(confirmOrder));

  api.serve(
    'POST /desk/orders/decline',
    'orders',
    onOrder((tx, input) => declineOrder(tx, input, input.reason)),
  );

  api.serve(
    'POST /desk/orders/finish',
    'orders',
    onOrder((tx, input) => finishOrder(tx, input, input.settlement)),
  );

  api.serve('GET /desk/orders/stoplist', 'orders', ({ language }) => presentStopList(ctx, language));

  api.serve('POST /desk/orders/stoplist', 'orders', async ({ input: { kind, id, available }, caller }) => {
    const { name } = requireItem(itemsOf(ctx.hotel, kind), id, 'id');

    await transact(ctx, caller.actor, async (tx) => {
      await setStopped(tx, kind, id, !available);
      await recordAction(tx, available ? 'item.resumed' : 'item.stopped', { name });
    });
    return { ok: true };
  });
}
