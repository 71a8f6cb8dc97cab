import type { DeskOrder } from '@contract/api/orders';
import type { Language } from '@contract/language';
import { requireItem } from '../../hotel/lookup';
import type { Context } from '../../platform/core/context';
import { transact } from '../../platform/core/transaction';
import type { Api } from '../../platform/http/api';
import { recordStaffAction } from '../../services/audit/audit';
import { presentStopList } from './catalog';
import { itemsOf, setStopped } from './items';
import { presentDeskOrder } from './present';
import { confirmOrder, declineOrder, finishOrder } from './status';
import { listOrders, loadOrder, type StoredOrder } from './stored';

export function serveDeskOrders(api: Api, ctx: Context): void {
  const show = async (id: number, language: Language): Promise<DeskOrder> =>
    presentDeskOrder(ctx, await loadOrder(ctx, id), language);

  api.serve('GET /desk/orders', 'staff', async ({ language }) => {
    const present = (orders: StoredOrder[]): Promise<DeskOrder[]> =>
      Promise.all(orders.map((order) => presentDeskOrder(ctx, order, language)));
    const { open, closed } = await listOrders(ctx);
    return { open: await present(open), closed: await present(closed) };
  });

  api.serve('GET /desk/orders/count', 'staff', () =>
    ctx.db
      .selectFrom('orders')
      .select(({ fn }) => fn.countAll<number>().as('count'))
      .where('status', '=', 'new')
      .executeTakeFirstOrThrow(),
  );

  api.serve('POST /desk/orders/confirm', 'staff', async ({ input, caller, language }) => {
    await transact(ctx, (tx) => confirmOrder(tx, { ...input, staffId: caller.account.userId }));
    return show(input.id, language);
  });

  api.serve('POST /desk/orders/decline', 'staff', async ({ input, caller, language }) => {
    await transact(ctx, (tx) => declineOrder(tx, { ...input, staffId: caller.account.userId }, input.reason));
    return show(input.id, language);
  });

  api.serve('POST /desk/orders/finish', 'staff', async ({ input, caller, language }) => {
    await transact(ctx, (tx) => finishOrder(tx, { ...input, staffId: caller.account.userId }, input.settlement));
    return show(input.id, language);
  });

  api.serve('GET /desk/orders/stoplist', 'staff', ({ language }) => presentStopList(ctx, language));

  api.serve('POST /desk/orders/stoplist', 'staff', async ({ input: { kind, id, available }, caller }) => {
    const { name } = requireItem(itemsOf(ctx.hotel, kind), id, 'id');
    const text = available
      ? { ru: `«${name.ru}» снова в продаже`, en: `“${name.en}” is on sale again` }
      : { ru: `«${name.ru}» в стоп-листе`, en: `“${name.en}” is on the stop list` };
    await transact(ctx, async (tx) => {
      await setStopped(tx, kind, id, !available);
      await recordStaffAction(tx, { staffId: caller.account.userId, text });
    });
    return { ok: true };
  });
}
