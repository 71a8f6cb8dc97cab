import type { HotelInfo } from '@contract/api/hotel';
import { LINKED_SALES, NO_OWN_SALES } from '@contract/linked-sales';
import { linkedCategories } from '../../domain/inventory/linked';
import type { Context } from '../../platform/core/context';
import type { ServerModule } from '../../platform/core/module';
import { presentHotel } from './present';

/** A linked system's prices know nothing of the club, so its discount is promised only while Foyer sells something. */
async function withLinkedSales(ctx: Context, info: HotelInfo): Promise<HotelInfo> {
  const { size } = await linkedCategories(ctx);
  if (size === 0) return info;
  if (size < info.categories.length) return { ...info, features: [...info.features, LINKED_SALES] };
  return { ...info, member_discount: 0, features: [...info.features, LINKED_SALES, NO_OWN_SALES] };
}

export const hotel: ServerModule = {
  routes(api, ctx) {
    api.serve('GET /hotel', 'public', ({ language }) => withLinkedSales(ctx, presentHotel(ctx, language)));
  },
};
