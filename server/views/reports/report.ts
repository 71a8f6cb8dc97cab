import type { PeriodFigures, Report, TaxMonth } from '@contract/api/desk-reports';
import { daysBetween } from '@contract/dates';
import type { Language } from '@contract/language';
import { sum } from '@contract/money';
import { FIRST_REPORTED_DAY, monthOf, nightsIn, type Period, periodBeside } from '@contract/periods';
import { invalid } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import { groupBy } from '../../platform/db/batches';
import { pace } from '../../platform/db/pace';
import { categoryNameOf } from '../../services/settings/history';
import { readCapacity } from './capacity';
import { readExtras, readPosted } from './other-revenue';
import { readSoldNights, type SoldNight } from './sold-nights';
import { Tallies, Tally } from './tally';
import { taxOfMonth } from './tourist-tax';

const MAX_NIGHTS = 3660;

function assertPeriod({ from, to }: Period): void {
  if (from < FIRST_REPORTED_DAY) throw invalid('from', { ru: 'не раньше 1970 года', en: 'no earlier than 1970' });
  if (to < from) {
    const problem = { ru: 'последняя ночь раньше первой', en: 'the last night is before the first' };
    throw invalid('to', problem, 'dates_reversed');
  }
  if (daysBetween(from, to) >= MAX_NIGHTS)
    throw invalid('to', { ru: 'не больше десяти лет за один раз', en: 'at most ten years at a time' });
}

async function readPeriod(ctx: Context, language: Language, period: Period): Promise<PeriodFigures> {
  const whole = new Tally();
  const [nights, months, categories, sources] = [new Tallies(), new Tallies(), new Tallies(), new Tallies()];
  const taxes: TaxMonth[] = [];
  let outOfService = 0;
  const other = { meals: 0, extras: 0, orders: 0, charges: 0, penalties: 0 };

  // A month at a time, so that years of a large hotel do not fill the memory.
  for (const [month, days] of groupBy(nightsIn(period), monthOf)) {
    const part = { from: days[0] ?? period.from, to: days.at(-1) ?? period.to };
    const talliesOf = ({ night, category }: Pick<SoldNight, 'night' | 'category'>): Tally[] => [
      whole,
      months.of(month),
      nights.of(night),
      categories.of(category),
    ];
    for (const rooms of await readCapacity(ctx, part)) {
      for (const tally of talliesOf(rooms)) tally.available += rooms.available;
      outOfService += rooms.outOfService;
    }
    const { sold, stays } = await readSoldNights(ctx, part);
    for (const each of sold) {
      for (const tally of [...talliesOf(each), sources.of(each.source[language])]) tally.add(each);
      await pace();
    }
    taxes.push(...taxOfMonth(month, sold));
    other.meals = whole.meals;
    other.extras += await readExtras(ctx, part, stays);
    const posted = await readPosted(ctx, part);
    for (const kind of ['orders', 'charges', 'penalties'] as const) other[kind] += posted[kind];
  }

  const byCategory = [...categories].map(async ([id, { performance }]) => ({
    category: id,
    name: (await categoryNameOf(ctx, id))[language],
    ...performance,
  }));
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
    by_month: [...months].map(([month, { performance }]) => ({ month, ...performance })),
    by_category: await Promise.all(byCategory),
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
  return { ...figures, previous: await readPeriod(ctx, language, periodBeside(period, -1)) };
}
