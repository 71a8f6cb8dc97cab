import { NO_SHOW_FEE } from '@contract/ledger';
import { allocate, amountOf, type Kopecks, sum } from '@contract/money';
import { MONEY_WORDS } from '@contract/statement';
import type { Hotel } from '../../hotel/settings/schema';
import type { Context } from '../../platform/core/context';
import { groupBy } from '../../platform/db/batches';
import { type Entry, isOfSale, type NewEntry, readLedger, standing } from '../folios/entries';
import { type Folio, mainFolio, ofBooking } from '../folios/folios';
import type { Sale } from '../pricing/sale';
import { rateNow } from '../pricing/taxes';
import { keyOf, taxedLines } from './sale-entries';
import type { StoredBooking } from './stored';

// Penalties, as entries of a booking's folios.

export interface Penalty {
  amount: Kopecks;
  isNoShow?: boolean;
}

export function penaltyEntry(hotel: Hotel, folio: Folio, { amount, isNoShow }: Penalty): NewEntry {
  const name = isNoShow ? { item: NO_SHOW_FEE, title: MONEY_WORDS.no_show_fee } : { title: MONEY_WORDS.penalty };
  return { folio, kind: 'penalty', ...name, amount, tax: rateNow(hotel, 'lodging') };
}

/** Shares a penalty among those who have the first night that each room loses. Ask before `remaining` is posted. */
export async function penaltyEntries(
  ctx: Context,
  { id, stays }: StoredBooking,
  remaining: Sale | null,
  penalty: Penalty,
): Promise<NewEntry[]> {
  if (penalty.amount === 0) return [];
  const { folios, entries } = await readLedger(ctx, ofBooking(id));
  const kept = new Set(remaining ? taxedLines(ctx.hotel, remaining, stays, entries).map(keyOf) : []);
  const lost = standing(entries).filter((entry) => isOfSale(entry) && !kept.has(keyOf(entry)));
  const nights = lost.filter(({ kind }) => kind === 'night');
  const firstNights = [...groupBy(nights, ({ stay_id }) => stay_id).values()].flatMap((own) =>
    own.toSorted((a, b) => (a.night ?? '').localeCompare(b.night ?? '')).slice(0, 1),
  );
  const keys = new Set(firstNights.map(keyOf));
  const weights = folios.map((folio) =>
    amountOf(lost.filter((entry) => entry.folio === folio && keys.has(keyOf(entry)))),
  );
  if (sum(weights) === 0) return [penaltyEntry(ctx.hotel, mainFolio(folios), penalty)];
  return allocate(penalty.amount, weights).flatMap((amount, index) =>
    amount === 0 ? [] : [penaltyEntry(ctx.hotel, folios[index] as Folio, { ...penalty, amount })],
  );
}

/** How much of `amount` each of the penalties gives up, the latest first. */
function takeFromLatest(penalties: readonly Entry[], amount: Kopecks): [Entry, Kopecks][] {
  let left = amount;
  return penalties.toReversed().map((penalty) => {
    const share = Math.min(left, penalty.amount);
    left -= share;
    return [penalty, share];
  });
}

/** The penalties that stand, each less what has been taken off it. */
export function penaltiesIn(entries: readonly Entry[]): Entry[] {
  const penalties: Entry[] = [];
  for (const entry of entries.filter(({ kind }) => kind === 'penalty')) {
    const alike = penalties.filter(({ folio_id, item }) => folio_id === entry.folio_id && item === entry.item);
    if (entry.amount > 0) penalties.push({ ...entry });
    else for (const [penalty, share] of takeFromLatest(alike, -entry.amount)) penalty.amount -= share;
  }
  return penalties.filter(({ amount }) => amount > 0);
}

/** What takes `amount` off a booking's penalties. */
export async function reliefEntries(ctx: Context, bookingId: number, amount: Kopecks, note = ''): Promise<NewEntry[]> {
  const { entries } = await readLedger(ctx, ofBooking(bookingId));
  return takeFromLatest(penaltiesIn(entries), amount).flatMap(([{ folio, kind, item, title, tax }, share]) =>
    share === 0 ? [] : [{ folio, kind, item, title, tax, quantity: 0, amount: -share, note }],
  );
}
