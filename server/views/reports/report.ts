import { setImmediate } from 'node:timers/promises';
import type { Period, PeriodFigures, Report, TaxMonth } from '@contract/api/desk-reports';
import type { Language } from '@contract/language';
import { sum } from '@contract/money';
import { nameOf } from '../../hotel/lookup';
import type { Context } from '../../platform/core/context';
import { groupBy } from '../../platform/db/batches';
import { readCapacity } from './capacity';
import { readNightlessRevenue } from './other-revenue';
import { assertPeriod, monthOf, nightsIn, periodBefore } from './period';
import { readSoldNights } from './sold-nights';
import { Tallies, Tally } from './tally';
import { taxOfMonth } from './tourist-tax';

async function readPeriod(ctx: Context, language: Language, period: Period): Promise<PeriodFigures> {
  const [whole, nights, categories, sources] = [new Tally(), new Tallies(), new Tallies(), new Tallies()];
  const other = { meals: 0, extras: 0, orders: 0, charges: 0, penalties: 0 };
  const taxes: TaxMonth[] = [];
  let outOfService = 0;

  // A month at a time, so that years of a large hotel neither fill the memory nor keep other calls waiting.
  for (const [month, days] of groupBy(nightsIn(period), monthOf)) {
    const part = { from: days[0] ?? period.from, to: days.at(-1) ?? period.to };
    for (const rooms of await readCapacity(ctx, part)) {
      for (const tally of [whole, nights.of(rooms.night), categories.of(rooms.category)])
        tally.available += rooms.available;
      outOfService += rooms.outOfService;
    }
    const sold = await readSoldNights(ctx, part);
    for (const each of sold) {
      for (const tally of [
        whole,
        nights.of(each.night),
        categories.of(each.category),
        sources.of(each.source[language]),
      ])
        tally.add(each);
    }
    taxes.push(...taxOfMonth(month, sold));
    const nightless = await readNightlessRevenue(ctx, part);
    for (const kind of ['extras', 'orders', 'charges', 'penalties'] as const) other[kind] += nightless[kind];
    await setImmediate();
  }
  other.meals += whole.meals;
  other.extras += whole.extras;

  // A category that has left the hotel file goes by its id.
  const categoryName = (id: string): string =>
    nameOf(ctx.hotel.categories.find((category) => category.id === id) ?? { id })[language];
  return {
    from: period.from,
    to: period.to,
    ...whole.performance,
    tourist_tax: sum(taxes.map(({ tax }) => tax)),
    unused_nights: whole.unused,
    out_of_service_nights: outOfService,
    other_revenue: other,
    total_revenue: whole.lodging + sum(Object.values(other)),
    by_night: [...nights].map(([night, { performance }]) => ({ night, ...performance })),
    by_category: [...categories].map(([id, { performance }]) => ({
      category: id,
      name: categoryName(id),
      ...performance,
    })),
    by_source: [...sources]
      .map(([name, { performance }]) => {
        const { room_nights, lodging_revenue, adr } = performance;
        return { name, room_nights, lodging_revenue, adr };
      })
      .sort((a, b) => b.lodging_revenue - a.lodging_revenue || a.name.localeCompare(b.name)),
    tax_by_month: taxes,
  };
}

export async function readReport(ctx: Context, language: Language, period: Period): Promise<Report> {
  assertPeriod(period);
  const figures = await readPeriod(ctx, language, period);
  return { ...figures, previous: await readPeriod(ctx, language, periodBefore(period)) };
}
