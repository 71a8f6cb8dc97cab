import type { TaxMonth } from '@contract/api/desk-reports';
import { sum } from '@contract/money';
import { TAX_EXEMPTIONS } from '@contract/tax-exemptions';
import type { NightTax } from '../../domain/pricing/taxes';
import { groupBy } from '../../platform/db/batches';
import type { SoldNight } from './sold-nights';

function addUp(nights: readonly NightTax[]): TaxMonth['by_rate'] {
  return { nights: nights.length, base: sum(nights.map(({ base }) => base)), tax: sum(nights.map(({ tax }) => tax)) };
}

/** One month's tax: a row for each rate, since the return is split where the rate changed. */
export function taxOfMonth(month: string, sold: readonly SoldNight[]): TaxMonth[] {
  const taxed = sold.toSorted((a, b) => a.night.localeCompare(b.night)).flatMap(({ tourist }) => tourist ?? []);
  return [...groupBy(taxed, ({ rate }) => `${rate.percent} ${rate.minimumPerNight}`).values()].flatMap((own) => {
    const rate = own[0]?.rate;
    if (!rate) return [];
    const liable = own.filter((night) => !night.rate.exemption);
    return {
      month,
      percent: rate.percent,
      minimum_per_night: rate.minimumPerNight,
      ...addUp(liable),
      by_rate: addUp(liable.filter(({ isMinimum }) => !isMinimum)),
      by_minimum: addUp(liable.filter(({ isMinimum }) => isMinimum)),
      exempt: TAX_EXEMPTIONS.flatMap((exemption) => {
        const { nights, base } = addUp(own.filter((night) => night.rate.exemption === exemption));
        return nights > 0 ? [{ exemption, nights, base }] : [];
      }),
    };
  });
}
