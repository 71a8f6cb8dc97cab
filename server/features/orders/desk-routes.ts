import type { DeskOrder } from '@contract/api/orders';
import type { Language } from '@contract/language';
import { requireItem } from '../../hotel/lookup';
import type { Context } from '../../platform/core/context';
import { transact } from '../../platform/core/transaction';
import type { Api } from '../../platform/http/api';
import { recordAction } from '../../services/audit/record';
import { presentStopList } from './catalog';
import { itemsOf, setStopped } from './items';
import { presentDeskOrder } from './present';
import { confirmOrder, declineOrder, finishOrder } from './status';
import { listOrders, loadOrder, type StoredOrder } from './stored';

export function serveDeskOrders(api: Api, ctx: Context): void {
  const show = async (id: number, language: Language): Promise<DeskOrder> =>
    presentDeskOrder(ctx, await loadOrder(ctx, id), language);

  api.serve('GET /desk/orders', 'orders', async ({ language }) => {
    const present = (orders: StoredOrder[]): Promise<DeskOrder[]> =>
      Promise.all(orders.map((order) => presentDeskOrder(ctx, order, language)));
    const { open, closed } = await listOrders(ctx);
    return { open: await present(open), closed: await present(closed) };
  });

  api.serve('GET /desk/orders/count', 'orders', () =>
    ctx.db
      .selectFrom('orders')
      .select(({ fn }) => fn.countAll<number>().as('count'))
      .where('status', '=', 'new')
      .executeTakeFirstOrThrow(),
  );

  api.serve('POST /desk/orders/confirm', 'orders', async ({ input, caller, language }) => {
    await transact(ctx, caller.actor, (tx) => confirmOrder(tx, input));
    return show(input.id, language);
  });

  api.serve('POST /desk/orders/decline', 'orders', async ({ input, caller, language }) => {
    await transact(ctx, caller.actor, (tx) => declineOrder(tx, input, input.reason));
    return show(input.id, language);
  });

  api.serve('POST /desk/orders/finish', 'orders', async ({ input, caller, language }) => {
    await transact(ctx, caller.actor, (tx) => finishOrder(tx, input, input.settlement));
    return show(input.id, language);
  });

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
