import type { Period } from '@contract/api/desk-reports';
import type { Day } from '@contract/dates';
import type { Text } from '@contract/language';
import { type Kopecks, sum } from '@contract/money';
import { sourceName } from '@contract/sources';
import type { TaxExemption } from '@contract/tax-exemptions';
import type { EntryTable } from '../../domain/folios/tables';
import { datedTouristRate, type NightTax, type TouristRate, touristTaxOfNight } from '../../domain/pricing/taxes';
import type { Context } from '../../platform/core/context';
import { groupBy, inBatches } from '../../platform/db/batches';
import { fromJson } from '../../platform/db/tables';

// Entries are read by their nights and stays by their ids. Given a join, PostgreSQL would scan the whole history.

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
  extras: Kopecks;
  tourist: (NightTax & { rate: TouristRate }) | null;
}

const COLUMNS = ['kind', 'amount', 'item', 'stay_id', 'tax_class', 'vat', 'tourist_tax'] as const;
type Line = Pick<EntryTable, (typeof COLUMNS)[number]> & { night: Day };

interface SoldStay {
  id: number;
  category: string;
  start: Day;
  left_on: Day | null;
  tax_exemption: TaxExemption | null;
  source: Text;
}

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

/** A hold has its entries too, and is no sale until it is paid. */
async function readSoldStays(ctx: Context, ids: readonly number[]): Promise<Map<number | null, SoldStay>> {
  const stays = new Map<number | null, SoldStay>();
  for (const batch of inBatches(ids)) {
    const rows = await ctx.db
      .selectFrom('room_stays')
      .select(['id', 'booking_id', 'status', 'category', 'start', 'left_on', 'tax_exemption'])
      .where('id', 'in', batch)
      .execute();
    const bookings = await ctx.db
      .selectFrom('bookings')
      .select(['id', 'source', 'via', 'site_name'])
      .where('id', 'in', [...new Set(rows.map(({ booking_id }) => booking_id))])
      .execute();
    const sources = new Map(bookings.map((booking) => [booking.id, sourceName(booking)]));
    for (const { booking_id, status, ...stay } of rows) {
      const source = sources.get(booking_id);
      if (source && status !== 'held' && status !== 'expired') stays.set(stay.id, { ...stay, source });
    }
  }
  return stays;
}

const amountOf = (lines: readonly Line[]): Kopecks => sum(lines.map(({ amount }) => amount));
const isOf = ({ item }: Line, kind: string): boolean => item?.startsWith(`${kind}:`) ?? false;

/** Councils set rates late, so a dated rate wins over the one at which the night was sold. */
function touristTaxOf(lines: readonly Line[], stay: SoldStay, dated: TouristRate | undefined): SoldNight['tourist'] {
  const lodging = lines.filter(({ tax_class }) => tax_class === 'lodging');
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
  const tourist = touristTaxOf(lines, stay, dated);
  const lodging = amountOf(lines.filter((line) => isOf(line, 'night') || isOf(line, 'extra_bed')));
  const meals = amountOf(lines.filter((line) => isOf(line, 'meal')));
  const tax = tourist?.tax ?? 0;
  const taxInLodging = Math.min(tax, lodging);
  return {
    night,
    category: room?.item?.slice('night:'.length) ?? stay.category,
    source: stay.source,
    room: !room ? 'none' : hadLeft ? 'unused' : 'occupied',
    lodging: lodging - taxInLodging,
    meals,
    extras: amountOf(lines) - lodging - meals - (tax - taxInLodging),
    tourist,
  };
}

export async function readSoldNights(ctx: Context, period: Period): Promise<SoldNight[]> {
  const lines = await readStandingLines(ctx, period);
  const stays = await readSoldStays(ctx, [...new Set(lines.flatMap(({ stay_id }) => stay_id ?? []))]);
  return [...groupBy(lines, ({ night }) => night)].flatMap(([night, ofNight]) => {
    const dated = datedTouristRate(ctx.hotel, night);
    return [...groupBy(ofNight, ({ stay_id }) => stay_id)].flatMap(([stayId, own]) => {
      const stay = stays.get(stayId);
      return stay ? [soldNight(night, stay, own, dated)] : [];
    });
  });
}
