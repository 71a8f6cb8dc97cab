import type { Selectable, SelectQueryBuilder, Updateable } from 'kysely';
import type { Text } from '@contract/language';
import { OPEN_STATUSES, type OrderStatus } from '@contract/orders';
import { lockNameOf } from '../../domain/folios/folios';
import { notFound, Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import { fromJson, type Tables } from '../../platform/db/tables';
import type { About } from '../../services/audit/record';
import type { OrderDetails, OrderLine, OrderTable } from './tables';

export interface StoredOrder extends Omit<Selectable<OrderTable>, 'lines' | 'details'> {
  lines: OrderLine[];
  details: OrderDetails;
}

type OrderQuery = SelectQueryBuilder<Tables, 'orders', Selectable<OrderTable>>;

export const isOpen = ({ status }: StoredOrder): boolean => OPEN_STATUSES.includes(status);
export const isCalledOff = ({ status }: StoredOrder): boolean => status === 'cancelled' || status === 'declined';

export async function loadOrders(ctx: Context, narrow: (query: OrderQuery) => OrderQuery): Promise<StoredOrder[]> {
  const rows = await narrow(ctx.db.selectFrom('orders').selectAll()).execute();
  return rows.map((row) => ({ ...row, lines: fromJson(row.lines), details: fromJson(row.details) }));
}

const MAX_CLOSED_LISTED = 50;

/** The open orders by their time, and the most recently closed. Without `ownerId`, everyone's. `limit` is for each open status. */
export async function listOrders(
  ctx: Context,
  { ownerId, limit }: { ownerId?: number; limit?: number } = {},
): Promise<Record<'open' | 'closed', StoredOrder[]>> {
  const owned = (query: OrderQuery): OrderQuery =>
    ownerId === undefined ? query : query.where('user_id', '=', ownerId);
  const firstOf = (status: OrderStatus): SelectQueryBuilder<Tables, 'orders', { id: number }> =>
    ctx.db.selectFrom('orders').select('id').where('status', '=', status).orderBy('starts_at').orderBy('id');
  return {
    open: await loadOrders(ctx, (query) =>
      owned(query)
        .where((row) =>
          limit === undefined
            ? row('status', 'in', OPEN_STATUSES)
            : row.or(OPEN_STATUSES.map((status) => row('id', 'in', firstOf(status).limit(limit)))),
        )
        .orderBy('starts_at')
        .orderBy('id'),
    ),
    closed: await loadOrders(ctx, (query) =>
      owned(query)
        .where('status', 'not in', OPEN_STATUSES)
        .orderBy('updated_at', 'desc')
        .orderBy('id', 'desc')
        .limit(MAX_CLOSED_LISTED),
    ),
  };
}

/** With `ownerId`, someone else's order looks exactly like one that does not exist. */
export async function loadOrder(ctx: Context, id: number, ownerId?: number): Promise<StoredOrder> {
  const [order] = await loadOrders(ctx, (query) => query.where('id', '=', id));
  if (order && (ownerId === undefined || order.user_id === ownerId)) return order;
  throw notFound({ ru: 'Заказ не найден', en: 'The order was not found' });
}

/** Every command on an order starts here, so that it acts on what is true now. */
export async function lockOrder(tx: Tx, id: number, ownerId?: number): Promise<StoredOrder> {
  await tx.lock(lockNameOf({ kind: 'order', id }));
  return loadOrder(tx, id, ownerId);
}

export function announceOrder(tx: Tx, { id, user_id }: Pick<StoredOrder, 'id' | 'user_id'>): void {
  tx.afterCommit(() =>
    tx.live.announce(user_id === null ? ['staff'] : ['staff', `user:${user_id}`], { topic: 'order', id }),
  );
}

/** Whose history an action on the order goes into. */
export const about = ({ booking_id, user_id }: StoredOrder): About => ({ bookingId: booking_id, userId: user_id });

/** Every change goes through here: it raises the version, by which staff notice what they have not seen. */
export async function updateOrder(tx: Tx, order: StoredOrder, changes: Updateable<OrderTable>): Promise<StoredOrder> {
  await tx.db
    .updateTable('orders')
    .set({ ...changes, version: order.version + 1, updated_at: tx.now() })
    .where('id', '=', order.id)
    .execute();
  announceOrder(tx, order);
  return loadOrder(tx, order.id);
}

const REASONS: Record<OrderStatus, Text> = {
  new: { ru: 'заказ ещё не подтверждён', en: 'the order has not been confirmed yet' },
  confirmed: { ru: 'заказ уже подтверждён', en: 'the order is already confirmed' },
  done: { ru: 'заказ уже выполнен', en: 'the order is already done' },
  cancelled: { ru: 'заказ отменён', en: 'the order is cancelled' },
  declined: { ru: 'отель отклонил заказ', en: 'the hotel has declined the order' },
};

export function assertStatus({ status }: StoredOrder, allowed: readonly OrderStatus[]): void {
  if (allowed.includes(status)) return;
  const { ru, en } = REASONS[status];
  const text = { ru: `Это действие недоступно: ${ru}`, en: `This cannot be done: ${en}` };
  throw new Refusal(409, 'wrong_status', text, undefined, { status });
}

export function assertVersion(order: StoredOrder, seen: number): void {
  if (order.version === seen) return;
  throw new Refusal(409, 'order_changed', {
    ru: 'Заказ только что изменился. Проверьте его и повторите',
    en: 'The order has just changed. Check it and try again',
  });
}

const KIND_NAMES: Record<StoredOrder['kind'], Text> = {
  spa: { ru: 'Спа', en: 'Spa' },
  food: { ru: 'Ресторан', en: 'Restaurant' },
  service: { ru: 'Услуги', en: 'Services' },
};

/** How an order is named on a bill, a payment page and in the staff's history. */
export function titleOf({ id, kind, lines: [first] }: StoredOrder): Text {
  const { ru, en } = kind === 'food' || !first ? KIND_NAMES[kind] : first.name;
  return { ru: `${ru}, заказ № ${id}`, en: `${en}, order ${id}` };
}
