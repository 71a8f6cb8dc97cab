import { addDays, formatDay } from '@contract/dates';
import type { Language } from '@contract/language';
import { formatMoney } from '@contract/money';
import { nameOf } from '../../hotel/lookup';
import { Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import { nightsEdited, type RateEdit } from '../inventory/set-rates';
import { readStock } from '../inventory/stock';
import { basePrice } from './rates';

/** A slip of one digit puts a room on sale at a tenth of its price, so reception is asked first. */
export async function assertUsualPrice(ctx: Context, edit: RateEdit): Promise<void> {
  const { price } = edit;
  if (typeof price !== 'number') return;
  const nights = nightsEdited(ctx, edit);
  const stock = await readStock(ctx, edit.from, addDays(edit.to, 1));
  for (const category of ctx.hotel.categories.filter(({ id }) => edit.categories.includes(id))) {
    for (const night of nights) {
      const was = basePrice(ctx.hotel, stock, category, night);
      if (was === 0 || (price * 2 >= was && price <= was * 2)) continue;
      const where = (language: Language): string => `${nameOf(category)[language]}, ${formatDay(night, language)}`;
      const size =
        price < was
          ? { ru: 'меньше половины', en: 'less than half' }
          : { ru: 'больше двойной', en: 'more than double' };
      const text = {
        ru: `${formatMoney(price, 'ru')} — это ${size.ru} нынешней цены ${formatMoney(was, 'ru')} (${where('ru')})`,
        en: `${formatMoney(price, 'en')} is ${size.en} the present ${formatMoney(was, 'en')} (${where('en')})`,
      };
      throw new Refusal(409, 'unusual_price', text, undefined, { was });
    }
  }
}
