import type { Input, Output } from '@contract/api';
import { addDays, nightsOf } from '@contract/dates';
import { readStock } from '../../domain/inventory/stock';
import { rulesOn } from '../../domain/pricing/calendar';
import { nightPrice } from '../../domain/pricing/rates';
import { BLANK_HOTEL } from '../../hotel/blank';
import { checkDocument } from '../../hotel/load';
import type { Context } from '../../platform/core/context';
import type { ServerModule } from '../../platform/core/module';

const PREVIEW_NIGHTS = 42;
type Call = 'POST /desk/settings/prices';

/** For a full room, before meals and discounts. A price that was set on the chart counts, as it will for a guest. */
async function previewPrices(ctx: Context, input: Input<Call>): Promise<Output<Call>> {
  const checked = checkDocument({ ...BLANK_HOTEL, ...input.hotel }, () => true);
  if ('problems' in checked) return { nights: null };
  const { hotel } = checked;
  const category = hotel.categories.find(({ id }) => id === input.category);
  const tariff = hotel.tariffs.find(({ id }) => id === input.tariff);
  if (!category || !tariff) return { nights: null };
  const finish = addDays(input.start, PREVIEW_NIGHTS);
  const stock = await readStock(ctx, input.start, finish);
  return {
    nights: nightsOf(input.start, finish).map((night) => ({
      night,
      price: nightPrice(hotel, stock, { category, tariff }, night, category.adults),
      ...rulesOn(hotel, [category.id], night),
    })),
  };
}

export const settingsForm: ServerModule = {
  routes(api, ctx) {
    api.serve('POST /desk/settings/prices', 'settings', ({ input }) => previewPrices(ctx, input));
  },
};
