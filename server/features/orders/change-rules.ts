import { HOUR_MS, type Instant } from '@contract/dates';
import type { Language } from '@contract/language';
import { formatMoney, type Kopecks } from '@contract/money';
import { OPEN_STATUSES } from '@contract/orders';
import { Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import type { PricedBasket } from './basket';
import { billOfOrder, isLate, noticeHours } from './money';
import { assertStatus, type StoredOrder } from './stored';

// What a change of an order may not do. Its quote and its command both ask here.

export function timeHasCome(): Refusal {
  return new Refusal(409, 'too_late', {
    ru: 'Время заказа уже наступило. Обратитесь к администратору',
    en: 'This order is already due. Please ask at reception',
  });
}

function prepaymentKept(hours: number, paid: Kopecks, points: number): Refusal {
  const list = (language: Language): string =>
    [...(paid > 0 ? [formatMoney(paid, language)] : []), ...(points > 0 ? [`${points} GR`] : [])].join(' + ');
  const text = {
    ru: `Предоплата (${list('ru')}) не возвращается позже чем за ${hours} ч до заказа. Выберите не меньше чем на эту сумму или обратитесь к администратору`,
    en: `The prepayment (${list('en')}) is not refunded with less than ${hours} hours’ notice. Order at least that much, or ask at reception`,
  };
  return new Refusal(409, 'prepayment_kept', text, 'total', { paid, points });
}

export function assertChangeable(ctx: Context, order: StoredOrder): void {
  assertStatus(order, OPEN_STATUSES);
  if (ctx.now() >= order.starts_at) throw timeHasCome();
}

/**
 * The deadline that a change carries over from the old order, if it does. A prepayment that could no longer be had
 * back by cancelling cannot be had back by changing first, so a cheaper basket is refused.
 */
export async function carriedDeadline(
  ctx: Context,
  before: StoredOrder,
  { total, points }: PricedBasket,
): Promise<Instant | null> {
  const { paid } = await billOfOrder(ctx, before);
  if (!isLate(ctx, before) || paid + before.points === 0) return null;
  if (total < paid || points < before.points) throw prepaymentKept(noticeHours(before), paid, before.points);
  return before.free_until;
}

export const deadlineFor = (ctx: Context, start: Instant): Instant =>
  start - ctx.hotel.orders.freeCancellationHours * HOUR_MS;
