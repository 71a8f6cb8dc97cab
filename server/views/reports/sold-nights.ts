import type { Day } from '@contract/dates';
import type { Text } from '@contract/language';
import { type Kopecks, sum } from '@contract/money';
import type { Period } from '@contract/periods';
import type { EntryTable } from '../../domain/folios/tables';
import { datedTouristRate, type NightTax, type TouristRate, touristTaxOfNight } from '../../domain/pricing/taxes';
import type { Context } from '../../platform/core/context';
import { groupBy } from '../../platform/db/batches';
import { fromJson } from '../../platform/db/tables';
import { readSoldStays, type SoldStay, type SoldStays } from './sold-stays';

/** What one room stay was sold for one night. */
export interface SoldNight {
  night: Day;
  category: string;
  source: Text;
  /** `unused` if the guest had left and the bill stayed as sold, and `none` if only something beside a room is sold. */
  room: 'occupied' | 'unused' | 'none';
  /** The room and its extra beds, without the tourist tax. */
  lodging: Kopecks;
  meals: Kopecks;
  tourist: (NightTax & { rate: TouristRate }) | null;
}

const COLUMNS = ['kind', 'amount', 'item', 'stay_id', 'tax_class', 'vat', 'tourist_tax'] as const;
type Line = Pick<EntryTable, (typeof COLUMNS)[number]> & { night: Day };

/** A reversal carries the night of what it reverses, so both are always among these rows. */
async function readStandingLines(ctx: Context, { from, to }: Period): Promise<Line[]> {
  const rows = await ctx.db
    .selectFrom('folio_entries')
    .select(['id', 'reverses_id', 'night', ...COLUMNS])
    .where('night', '>=', from)
    .where('night', '<=', to)
    .$narrowType<{ night: Day }>()
    .execute();
  const reversed = new Set(rows.map(({ reverses_id }) => reverses_id));
  return rows.filter(({ id, reverses_id }) => reverses_id === null && !reversed.has(id));
}

const amountOf = (lines: readonly Line[]): Kopecks => sum(lines.map(({ amount }) => amount));

/** Councils set rates late, so a dated rate wins over the one at which the night was sold. */
function touristTaxOf(lodging: readonly Line[], stay: SoldStay, dated: TouristRate | undefined): SoldNight['tourist'] {
  const [first] = lodging;
  const stored = first?.tourist_tax ? fromJson(first.tourist_tax) : undefined;
  const general = dated ?? stored;
  if (!first || !general) return null;
  // A night that was sold with no rate has nowhere to carry the exemption but its stay.
  const rate = { ...general, exemption: stored?.exemption ?? stay.tax_exemption ?? undefined };
  return { rate, ...touristTaxOfNight(amountOf(lodging), first.vat, rate) };
}

function soldNight(night: Day, stay: SoldStay, lines: readonly Line[], dated: TouristRate | undefined): SoldNight {
  const room = lines.find(({ kind }) => kind === 'night');
  // Someone who left on the day of arrival has still used the room.
  const hadLeft = stay.left_on !== null && night >= stay.left_on && night > stay.start;
  const lodging = lines.filter(({ tax_class }) => tax_class === 'lodging');
  const tourist = touristTaxOf(lodging, stay, dated);
  return {
    night,
    category: room?.item?.slice('night:'.length) ?? stay.category,
    source: stay.source,
    room: !room ? 'none' : hadLeft ? 'unused' : 'occupied',
    lodging: amountOf(lodging) - (tourist?.tax ?? 0),
    meals: amountOf(lines) - amountOf(lodging),
    tourist,
  };
}

export async function readSoldNights(ctx: Context, period: Period): Promise<{ sold: SoldNight[]; stays: SoldStays }> {
  const lines = await readStandingLines(ctx, period);
  const stays = await readSoldStays(ctx, [...new Set(lines.flatMap(({ stay_id }) => stay_id ?? []))]);
  const sold = [...groupBy(lines, ({ night }) => night)].flatMap(([night, ofNight]) => {
    const dated = datedTouristRate(ctx.hotel, night);
    return [...groupBy(ofNight, ({ stay_id }) => stay_id)].flatMap(([stayId, own]) => {
      const stay = stays.get(stayId);
      return stay ? [soldNight(night, stay, own, dated)] : [];
    });
  });
  return { sold, stays };
}
