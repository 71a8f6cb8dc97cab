import { type Day, formatDayRange, type Instant } from '@contract/dates';
import type { Text } from '@contract/language';
import { amountOf } from '@contract/money';
import type { Hotel } from '../../hotel/settings/schema';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import { groupBy } from '../../platform/db/batches';
import {
  type Entry,
  isOfSale,
  type Ledger,
  type NewEntry,
  postEntries,
  readLedger,
  reversalOf,
  standing,
} from '../folios/entries';
import { type Folio, guestFolio, mainFolio, ofBooking } from '../folios/folios';
import type { Shares } from '../folios/money';
import type { Line, Sale } from '../pricing/sale';
import { isTimeLine } from '../pricing/stay-times';
import { rateNow, taxClassOf, type Taxed, type TaxRate } from '../pricing/taxes';
import { isLive } from './status';
import type { RoomStay, StoredBooking } from './stored';

// A booking's sale, as entries of its folios.

type Stays = readonly (Pick<RoomStay, 'id' | 'position'> & Partial<Pick<RoomStay, 'tax_exemption'>>)[];
type Place = Pick<Entry, 'item' | 'stay_id' | 'night'>;

/** A line and its discount have one key. */
export const keyOf = ({ item, stay_id, night }: Partial<Place>): string => `${item} ${stay_id} ${night}`;

export interface TaxedLine extends Taxed, Place {
  line: Line;
}

/** An early check-in is lodging, but no night, so it has no tourist tax. */
function rateFor(hotel: Hotel, line: Line): TaxRate {
  return isTimeLine(line)
    ? { ...rateNow(hotel, 'lodging'), tourist: null }
    : rateNow(hotel, taxClassOf(line), line.night);
}

/** A line that is on the folio keeps the rate at which it was sold, and so does every line of a sale that fell through. */
export function taxedLines(hotel: Hotel, { lines }: Sale, stays: Stays, entries: readonly Entry[]): TaxedLine[] {
  const all = entries.filter(isOfSale);
  const sold = standing(all);
  const rates = new Map((sold.length > 0 ? sold : all).map((entry) => [keyOf(entry), entry.tax]));
  return lines.map((line) => {
    const stay = stays.find(({ position }) => position === line.room);
    const place = { item: `${line.kind}:${line.item}`, stay_id: stay?.id ?? null, night: line.night };
    const rate = rates.get(keyOf(place)) ?? rateFor(hotel, line);
    const tax = { ...rate, tourist: rate.tourist && { ...rate.tourist, exemption: stay?.tax_exemption ?? undefined } };
    return { ...place, line, tax, amount: line.total, roomNight: `${line.room} ${line.night}` };
  });
}

/**
 * A line that was moved to another payer stays theirs, and so do the nights that are added to it. With `buyer`, every
 * line that is new is the guest's.
 */
export function folioFinder({ folios, entries }: Ledger, buyer?: 'guest'): (place: Place) => Folio {
  if (buyer) {
    const sold = new Map(standing(entries.filter(isOfSale)).map((entry) => [keyOf(entry), entry.folio]));
    return (place) => sold.get(keyOf(place)) ?? guestFolio(folios);
  }
  const posted = entries.filter((entry) => isOfSale(entry) && entry.reverses_id === null);
  const byKey = new Map(posted.map((entry) => [keyOf(entry), entry.folio]));
  const byNight = posted.toSorted((a, b) => (a.night ?? '').localeCompare(b.night ?? ''));
  const byItem = new Map(byNight.map((entry) => [keyOf({ ...entry, night: null }), entry.folio]));
  return (place) => byKey.get(keyOf(place)) ?? byItem.get(keyOf({ ...place, night: null })) ?? mainFolio(folios);
}

/** What each payer would be charged for `sale`. */
export async function sharesOfSale(
  ctx: Context,
  { id, stays }: { id: number; stays: Stays },
  sale: Sale,
  buyer?: 'guest',
): Promise<Shares> {
  const ledger = await readLedger(ctx, ofBooking(id));
  const folioFor = folioFinder(ledger, buyer);
  const byFolio = groupBy(taxedLines(ctx.hotel, sale, stays, ledger.entries), (line) => folioFor(line).id);
  return new Map([...byFolio].map(([folioId, own]) => [folioId, amountOf(own)]));
}

/** Each line at its full price, followed by its discount if it has one. */
export function saleEntries(
  folioFor: (place: Place) => Folio,
  lines: readonly TaxedLine[],
  created_at?: Instant,
): NewEntry[] {
  return lines.flatMap(({ line, item, stay_id, night, tax }): NewEntry[] => {
    const shared = {
      folio: folioFor({ item, stay_id, night }),
      item,
      stay_id,
      night,
      tax,
      title: line.title,
      created_at,
    };
    const discount = line.total - line.beforeDiscount;
    return [
      {
        ...shared,
        kind: line.kind === 'night' ? 'night' : 'extra',
        quantity: line.quantity,
        amount: line.beforeDiscount,
      },
      ...(discount === 0 ? [] : [{ ...shared, kind: 'discount' as const, quantity: 0, amount: discount }]),
    ];
  });
}

/** Brings the folio in line with the booking: what is no longer sold is reversed, and what is new is posted. */
export async function postSale(tx: Tx, { id, status, sale, stays }: StoredBooking, buyer?: 'guest'): Promise<void> {
  const { folios, entries } = await readLedger(tx, ofBooking(id));
  const lines = isLive(status) ? taxedLines(tx.hotel, sale, stays, entries) : [];
  const wanted = groupBy(saleEntries(folioFinder({ folios, entries }, buyer), lines), keyOf);
  const posted = groupBy(standing(entries.filter(isOfSale)), keyOf);
  const sumsOf = (own: readonly NewEntry[] = []): string =>
    own.map(({ quantity, amount, tax }) => `${quantity} ${amount} ${tax?.tourist?.exemption}`).join();
  const differs = ([key]: [string, unknown]): boolean => sumsOf(wanted.get(key)) !== sumsOf(posted.get(key));
  await postEntries(tx, [
    ...[...posted].filter(differs).flatMap(([, own]) => own.map((entry) => reversalOf(entry))),
    ...[...wanted].filter(differs).flatMap(([, own]) => own),
  ]);
}

/** Says how each of `own`, which are some payers' part of `all` that stands, shares its night's tourist tax. */
export function nightSharing(
  own: readonly Entry[],
  all: readonly Entry[],
): (entry: Entry) => Pick<Taxed, 'roomNight' | 'beside'> {
  const roomNightOf = ({ stay_id, night }: Entry): string => `${stay_id} ${night}`;
  const ids = new Set(own.map(({ id }) => id));
  const othersRooms = groupBy(
    all.filter(({ id, item }) => !ids.has(id) && item?.startsWith('night:')),
    roomNightOf,
  );
  return (entry) => {
    const roomNight = roomNightOf(entry);
    const room = entry.tax?.tourist ? othersRooms.get(roomNight) : undefined;
    return { roomNight, beside: room && amountOf(room) };
  };
}

/** How a receipt and an invoice name a line: a room's nights are one item, with their dates. */
export function documentTitle(title: Text, item: string | null, { start, finish }: { start: Day; finish: Day }): Text {
  if (!item?.startsWith('night:')) return title;
  return {
    ru: `Проживание: ${title.ru}, ${formatDayRange(start, finish, 'ru', true)}`,
    en: `Accommodation: ${title.en}, ${formatDayRange(start, finish, 'en', true)}`,
  };
}
