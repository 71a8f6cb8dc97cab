import type { Payable } from '../../domain/payments/payable';
import type { Context } from '../../platform/core/context';
import { type Caller, guestIdOf, staffIdOf } from '../../platform/http/caller';
import { loadUser } from '../../services/identity/users';
import { owedOn, paidFor } from './money';
import { isOpen, loadOrder, titleOf } from './stored';

const ORDER_NUMBER = /^[1-9]\d{0,8}$/;

async function find(ctx: Context, caller: Caller, number: string): Promise<number> {
  const ownerId = staffIdOf(caller) === null ? (guestIdOf(caller) ?? 0) : undefined;
  return (await loadOrder(ctx, ORDER_NUMBER.test(number) ? Number(number) : 0, ownerId)).id;
}

async function describe(ctx: Context, id: number): Promise<Payable> {
  const order = await loadOrder(ctx, id);
  const { name, surname, email, phone } = await loadUser(ctx, order.user_id);
  const owed = owedOn(order);
  return {
    number: String(id),
    account: { orderId: id, owed },
    state: isOpen(order) ? 'open' : 'closed',
    due: Math.max(0, owed - (await paidFor(ctx, order))),
    holdUntil: null,
    title: titleOf(order),
    lines: order.lines.map((line) => {
      const count = line.quantity > 1 ? ` × ${line.quantity}` : '';
      return {
        title: { ru: line.name.ru + count, en: line.name.en + count },
        amount: line.price * line.quantity,
        tax: order.kind === 'food' ? 'goods' : 'services',
      };
    }),
    payer: { name: `${name} ${surname}`.trim(), email, phone: phone ?? '', language: order.language },
  };
}

export const orderPayable = { find, describe };
