import type { Quote } from '@contract/api/search';
import type { Stay } from '@contract/api/stay';
import type { Language } from '@contract/language';
import type { Context } from '../core/context';
import { readStock } from '../inventory/stock';
import { pointsBalance } from '../loyalty/points';
import { paymentChoices } from '../payments/choices';
import { maxPointsFor } from '../pricing/discounts';
import { presentPrice } from '../pricing/present';
import { checkStay, priceStay } from '../pricing/price-stay';
import { buyerFor } from '../promos/buyer';
import { presentVerdict } from '../promos/codes';

export async function quoteStay(ctx: Context, userId: number | null, wanted: Stay, language: Language): Promise<Quote> {
  const { start, finish } = wanted;
  const checked = checkStay(ctx, wanted);
  const categories = wanted.rooms.map((room) => room.category);
  const { buyer, verdict } = await buyerFor(ctx, userId, wanted, { start, finish, categories });
  const stay = priceStay(ctx.hotel, await readStock(ctx, start, finish), checked, buyer);
  const balance = userId === null ? 0 : await pointsBalance(ctx, userId);
  return {
    ...presentPrice(stay, language, ctx.now()),
    payments: paymentChoices(ctx, stay),
    promo: verdict && presentVerdict(verdict, language),
    max_points: Math.min(balance, maxPointsFor(ctx.hotel, stay)),
    points_balance: balance,
  };
}
