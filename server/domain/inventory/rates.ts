import type { Input } from '@contract/api';
import { type Day, formatDay, nightsOf, weekdayOf } from '@contract/dates';
import type { Language } from '@contract/language';
import { formatMoney } from '@contract/money';
import { nameOf, requireItem } from '../../hotel/lookup';
import { invalid } from '../../platform/base/refusal';
import type { Tx } from '../../platform/core/transaction';
import { flag } from '../../platform/db/tables';
import { recordStaffAction } from '../../services/audit/audit';
import { lockCategories } from './claims';
import { describeNights, requireNights } from './night-range';

type RateChange = Input<'POST /desk/rates'>;

function describeChange({ price, closed }: RateChange, language: Language): string {
  const parts = [];
  if (price === null) parts.push({ ru: 'Возвращена обычная цена', en: 'Usual price restored' });
  else if (price !== undefined)
    parts.push({ ru: `Цена ${formatMoney(price, 'ru')}`, en: `Price ${formatMoney(price, 'en')}` });
  if (closed === true) parts.push({ ru: 'Продажи закрыты', en: 'Sales closed' });
  if (closed === false) parts.push({ ru: 'Продажи открыты', en: 'Sales opened' });
  return parts.map((part) => part[language]).join('. ');
}

function describeWeekdays(nights: readonly Day[], language: Language): string {
  return [...new Set(nights.map((night) => formatDay(night, language, { weekday: 'short' })))].join(', ');
}

/** Bookings already made keep their rooms and their prices. */
export async function setRates(tx: Tx, change: RateChange, staffId: number): Promise<void> {
  const { start, finish } = requireNights(tx, change);
  const { price, closed, weekdays } = change;
  if (price === undefined && closed === undefined) {
    throw invalid('price', { ru: 'укажите цену или закройте продажи', en: 'give a price, or close or open sales' });
  }
  const ids = [...new Set(change.categories)];
  const categories = ids.map((id) => requireItem(tx.hotel.categories, id, 'categories', 'unknown_category'));
  const nights = nightsOf(start, finish).filter((night) => weekdays?.includes(weekdayOf(night)) ?? true);
  if (nights.length === 0) {
    throw invalid('weekdays', { ru: 'в этих датах нет таких дней', en: 'these dates have none of those days' });
  }

  const values = { ...(price !== undefined && { price }), ...(closed !== undefined && { closed: flag(closed) }) };
  await lockCategories(tx, ids);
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

  const describe = (language: Language): string => {
    const names = categories.map((category) => nameOf(category)[language]).join(', ');
    const days = weekdays ? ` (${describeWeekdays(nights.slice(0, 7), language)})` : '';
    return `${describeChange(change, language)}: ${names}; ${describeNights(change, language)}${days}`;
  };
  await recordStaffAction(tx, { staffId, text: { ru: describe('ru'), en: describe('en') } });
  tx.afterCommit(() => tx.live.announce(['staff'], { topic: 'rooms' }));
}
