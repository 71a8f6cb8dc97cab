import { type Day, nightsOf, type Weekday, weekdayOf } from '@contract/dates';
import type { Kopecks } from '@contract/money';
import { nameOf, requireItem } from '../../hotel/lookup';
import { invalid } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import { flag } from '../../platform/db/tables';
import { recordAction } from '../../services/audit/record';
import { lockCategories } from './claims';
import { type NightRange, requireNights } from './night-range';

export interface RateEdit extends NightRange {
  categories: string[];
  weekdays?: Weekday[];
  /** Null returns to the hotel's usual price. */
  price?: Kopecks | null;
  closed?: boolean;
}

export function nightsEdited(ctx: Context, edit: RateEdit): Day[] {
  const { start, finish } = requireNights(ctx, edit);
  return nightsOf(start, finish).filter((night) => edit.weekdays?.includes(weekdayOf(night)) ?? true);
}

/** Bookings already made keep their rooms and their prices. */
export async function setRates(tx: Tx, edit: RateEdit): Promise<void> {
  const nights = nightsEdited(tx, edit);
  const { from, to, price, closed, weekdays } = edit;
  if (price === undefined && closed === undefined) {
    throw invalid('price', { ru: 'укажите цену или закройте продажи', en: 'give a price, or close or open sales' });
  }
  const ids = [...new Set(edit.categories)];
  const categories = ids.map((id) => requireItem(tx.hotel.categories, id, 'categories', 'unknown_category'));

  if (nights.length === 0) {
    throw invalid('weekdays', { ru: 'в этих датах нет таких дней', en: 'these dates have none of those days' });
  }

  const values = { ...(price !== undefined && { price }), ...(closed !== undefined && { closed: flag(closed) }) };
  await lockCategories(
    tx,
    ids.map((category) => ({ category })),
  );
  for (const category of ids) {
    await tx.db
      .insertInto('rate_overrides')
      .values(nights.map((night) => ({ night, category, ...values })))
      .onConflict((row) => row.columns(['night', 'category']).doUpdateSet(values))
      .execute();
  }
  await tx.db
    .deleteFrom('rate_overrides')
    .where('night', 'in', nights)
    .where('price', 'is', null)
    .where('closed', '=', 0)
    .execute();

  const facts = {
    categories: categories.map(nameOf),
    from,
    to,
    weekdays: weekdays && nights.slice(0, 7),
    price,
    closed,
  };
  await recordAction(tx, 'rates.set', facts);
  tx.afterCommit(() => tx.live.announce(['staff'], { topic: 'rooms' }));
  tx.afterCommit(() => tx.live.announceToAll({ topic: 'prices' }));
}
