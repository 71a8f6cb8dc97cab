import { type Day, formatDayRange, type Instant } from '@contract/dates';
import type { Text } from '@contract/language';
import type { Kopecks } from '@contract/money';
import { MONEY_WORDS } from '@contract/statement';
import type { Hotel } from '../../hotel/settings/schema';
import type { Tx } from '../../platform/core/transaction';
import { groupBy } from '../../platform/db/batches';
import { type Entry, isOfSale, type NewEntry, postEntries, readLedger, reversalOf, standing } from '../folios/entries';
import { type Folio, foliosOf, mainFolio, ofBooking } from '../folios/folios';
import type { Line, Sale } from '../pricing/sale';
import { rateNow, taxClassOf, type Taxed } from '../pricing/taxes';
import { isLive } from './status';
import type { RoomStay, StoredBooking } from './stored';

// A booking's sale, as entries of its main folio.

type Stays = readonly Pick<RoomStay, 'id' | 'position'>[];
type Place = Pick<Entry, 'item' | 'stay_id' | 'night'>;

const keyOf = ({ item, stay_id, night }: Partial<Place>): string => `${item} ${stay_id} ${night}`;

export interface TaxedLine extends Taxed, Place {
  line: Line;
}

/** A line that is on the folio keeps the rate at which it was sold, and so does every line of a sale that fell through. */
export function taxedLines(hotel: Hotel, { lines }: Sale, stays: Stays, entries: readonly Entry[]): TaxedLine[] {
  const all = entries.filter(isOfSale);
  const sold = standing(all);
  const rates = new Map((sold.length > 0 ? sold : all).map((entry) => [keyOf(entry), entry.tax]));
  return lines.map((line) => {
    const stay_id = stays.find(({ position }) => position === line.room)?.id ?? null;
    const place = { item: `${line.kind}:${line.item}`, stay_id, night: line.night };
    const tax = rates.get(keyOf(place)) ?? rateNow(hotel, taxClassOf(line));
    return { ...place, line, tax, amount: line.total, roomNight: `${line.room} ${line.night}` };
  });
}

/** Each line at its full price, followed by its discount if it has one. */
export function saleEntries(folio: Folio, lines: readonly TaxedLine[], created_at?: Instant): NewEntry[] {
  return lines.flatMap(({ line, item, stay_id, night, tax }): NewEntry[] => {
    const shared = { folio, item, stay_id, night, tax, title: line.title, created_at };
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
export async function postSale(tx: Tx, { id, status, sale, stays }: StoredBooking): Promise<void> {
  const { folios, entries } = await readLedger(tx, ofBooking(id));
  const lines = isLive(status) ? taxedLines(tx.hotel, sale, stays, entries) : [];
  const wanted = groupBy(saleEntries(mainFolio(folios), lines), keyOf);
  const posted = groupBy(standing(entries.filter(isOfSale)), keyOf);
  const sumsOf = (own: readonly NewEntry[] = []): string =>
    own.map(({ quantity, amount }) => `${quantity} ${amount}`).join();
  const differs = ([key]: [string, unknown]): boolean => sumsOf(wanted.get(key)) !== sumsOf(posted.get(key));
  await postEntries(tx, [
    ...[...posted].filter(differs).flatMap(([, own]) => own.map((entry) => reversalOf(entry))),
    ...[...wanted].filter(differs).flatMap(([, own]) => own),
  ]);
}

export function penaltyEntry(hotel: Hotel, folios: readonly Folio[], amount: Kopecks): NewEntry {
  return {
    folio: mainFolio(folios),
    kind: 'penalty',
    title: MONEY_WORDS.penalty,
    amount,
    tax: rateNow(hotel, 'lodging'),
  };
}

export async function postPenalty(tx: Tx, bookingId: number, amount: Kopecks): Promise<void> {
  if (amount > 0) await postEntries(tx, [penaltyEntry(tx.hotel, await foliosOf(tx, ofBooking(bookingId)), amount)]);
}

/** How a receipt and an invoice name a line: a room's nights are one item, with their dates. */
export function documentTitle(title: Text, item: string | null, { start, finish }: { start: Day; finish: Day }): Text {
  if (!item?.startsWith('night:')) return title;
  return {
    ru: `Проживание: ${title.ru}, ${formatDayRange(start, finish, 'ru', true)}`,
    en: `Accommodation: ${title.en}, ${formatDayRange(start, finish, 'en', true)}`,
  };
}
