import type { Day } from '@contract/dates';
import type { Text } from '@contract/language';
import { amountOf, type Kopecks, sum } from '@contract/money';
import { nightsIn, type Period } from '@contract/periods';
import type { EntryTable } from '../../domain/folios/tables';
import { datedTouristRate, type NightTax, type TouristRate, touristTaxOfNight } from '../../domain/pricing/taxes';
import { roomCount } from '../../hotel/lookup';
import type { Context } from '../../platform/core/context';
import { groupBy, inBatches } from '../../platform/db/batches';
import { fromJson } from '../../platform/db/tables';
import { pace } from '../../platform/db/pace';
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

/** How many to read in one query. The server answers nobody else while it runs. */
const ROOM_NIGHTS_AT_ONCE = 500;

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

/** Councils set rates late, so a dated rate wins over the one at which the night was sold. */
function touristTaxOf(lodging: readonly Line[], stay: SoldStay, dated: TouristRate | undefined): SoldNight['tourist'] {
  const [first] = lodging;
  const stored = first?.tourist_tax ? fromJson(first.tourist_tax) : undefined;
  const general = dated ?? stored;
  if (!first || !general) return null;
  // A night that was sold with no tax rate stores no exemption, so the stay's is used.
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
  const sold: SoldNight[] = [];
  const stays: SoldStays = new Map();
  const nightsAtOnce = Math.ceil(ROOM_NIGHTS_AT_ONCE / Math.max(1, sum(ctx.hotel.categories.map(roomCount))));
  for (const nights of inBatches(nightsIn(period), nightsAtOnce)) {
    const lines = await readStandingLines(ctx, { from: nights[0] ?? period.from, to: nights.at(-1) ?? period.to });
    const unseen = [...new Set(lines.flatMap(({ stay_id }) => stay_id ?? []))].filter((id) => !stays.has(id));
    for (const [id, stay] of await readSoldStays(ctx, unseen)) stays.set(id, stay);
    for (const [night, ofNight] of groupBy(lines, (line) => line.night)) {
      const dated = datedTouristRate(ctx.hotel, night);
      for (const [stayId, own] of groupBy(ofNight, ({ stay_id }) => stay_id)) {
        const stay = stays.get(stayId);
        if (stay) sold.push(soldNight(night, stay, own, dated));
        await pace();
      }
    }
  }
  return { sold, stays };
}
