import type { Quote } from '@contract/api/search';
import type { Language } from '@contract/language';
import type { Context } from '../../platform/core/context';
import { pointsBalance } from '../../services/points/points';
import { soldOutRefusal } from '../inventory/claims';
import { readStock } from '../inventory/stock';
import { buyerOfStay } from '../pricing/buyer';
import { maxPointsFor } from '../pricing/discounts';
import { prepaymentOf } from '../pricing/prepayment';
import { presentPrice } from '../pricing/present';
import { checkWish, priceSale } from '../pricing/price-sale';
import { presentVerdict } from '../pricing/promo-codes';
import type { Wish } from '../pricing/wish';
import { paymentChoices } from './payment-choices';

export async function presentQuote(
  ctx: Context,
  userId: number | null,
  wanted: Wish,
  language: Language,
): Promise<Quote> {
  const { start, finish } = wanted;
  const checked = checkWish(ctx, wanted);
  const { buyer, verdict } = await buyerOfStay(ctx, userId, wanted);
  const stock = await readStock(ctx, start, finish);
  const sale = priceSale(ctx.hotel, stock, checked, buyer);
  const refusal = soldOutRefusal(ctx, stock, sale.rooms);
  const balance = userId === null ? 0 : await pointsBalance(ctx, userId);
  const payments = paymentChoices(ctx, sale);
  return {
    ...presentPrice(sale, language, ctx.now()),
    payments,
    ...(payments.includes('part') && { prepayment: prepaymentOf(sale) }),
    promo: verdict && presentVerdict(verdict, language),
    max_points: Math.min(balance, maxPointsFor(ctx.hotel, sale)),
    points_balance: balance,
    refusal: refusal && { code: refusal.code, message: refusal.text[language] },
  };
}
