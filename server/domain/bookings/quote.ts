import type { Quote } from '@contract/api/search';
import type { Stay } from '@contract/api/stay';
import type { Language } from '@contract/language';
import type { Context } from '../../platform/core/context';
import { pointsBalance } from '../../services/points/points';
import { readStock } from '../inventory/stock';
import { buyerFor } from '../pricing/buyer';
import { maxPointsFor } from '../pricing/discounts';
import { presentPrice } from '../pricing/present';
import { checkStay, priceStay } from '../pricing/price-itinerary';
import { presentVerdict } from '../pricing/promo-codes';
import { paymentChoices } from './payment-choices';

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
