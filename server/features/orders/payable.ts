import { may } from '@contract/permissions';
import { withQuantity } from '@contract/statement';
import { ofOrder } from '../../domain/folios/folios';
import type { Payable } from '../../domain/payments/payable';
import { guestIdOf } from '../../platform/base/actor';
import type { Context } from '../../platform/core/context';
import type { Caller } from '../../platform/http/caller';
import { customerOf } from './buyer';
import { billOfOrder, taxRateOf } from './money';
import { isOpen, loadOrder, titleOf } from './stored';

const ORDER_NUMBER = /^[1-9]\d{0,8}$/;

async function find(ctx: Context, caller: Caller, number: string): Promise<number> {
  const ownerId = may(caller.actor, 'orders') ? undefined : (guestIdOf(caller.actor) ?? 0);
  return (await loadOrder(ctx, ORDER_NUMBER.test(number) ? Number(number) : 0, ownerId)).id;
}

async function describe(ctx: Context, id: number): Promise<Payable> {
  const order = await loadOrder(ctx, id);
  const tax = await taxRateOf(ctx, order);
  return {
    number: String(id),
    subject: ofOrder(id),
    version: order.version,
    state: isOpen(order) ? 'open' : 'closed',
    due: (await billOfOrder(ctx, order)).due,
    holdUntil: null,
    title: titleOf(order),
    lines: order.lines.map(({ name, price, quantity }) => ({
      title: { ru: withQuantity(name.ru, quantity), en: withQuantity(name.en, quantity) },
      amount: price * quantity,
      tax,
    })),
    customer: { ...(await customerOf(ctx, order)), language: order.language },
  };
}

export const orderPayable = { find, describe };
