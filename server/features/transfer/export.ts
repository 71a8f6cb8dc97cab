import { stringify } from 'csv-stringify/sync';
import { type Day, daysBetween, wallClock } from '@contract/dates';
import { EXPORTED_COLUMNS } from '@contract/imports';
import type { Language } from '@contract/language';
import { UNKNOWN_AGE } from '@contract/limits';
import type { Kopecks } from '@contract/money';
import { writeDay } from '@contract/read-day';
import { sourceName } from '@contract/sources';
import { isLive } from '../../domain/bookings/status';
import { importedNumbers, loadBookings, type StoredBooking } from '../../domain/bookings/stored';
import { readBills } from '../../domain/folios/bill';
import { linesOf } from '../../domain/pricing/lines';
import type { SoldRoom } from '../../domain/pricing/sale';
import type { Edge } from '../../domain/pricing/stay-times';
import { peopleIn } from '../../domain/stays/people';
import { nameOf } from '../../hotel/lookup';
import type { Hotel } from '../../hotel/settings/schema';
import type { Context } from '../../platform/core/context';
import { groupBy, inBatches, orNone } from '../../platform/db/batches';
import { fromJson } from '../../platform/db/tables';
import { flatMapPaced, paced } from '../../platform/db/pace';
import { STATUSES } from './columns';
import { roomTotals } from './facts';
import { guard } from './formulas';
import { BOOKINGS_AT_ONCE } from './known';

type Written = keyof typeof EXPORTED_COLUMNS;
const WRITTEN = Object.keys(EXPORTED_COLUMNS) as Written[];
const IDS_AT_ONCE = 1000;

/** By day of arrival, both ends included. */
export interface ExportRange {
  from?: Day;
  to?: Day;
}

const showMoney = (amount: Kopecks): string => (amount / 100).toFixed(2).replace('.', ',');

// A comma in a text is quoted too: a spreadsheet that splits at commas would otherwise find a formula inside it.
const EXCEL = { delimiter: ';', record_delimiter: 'windows', quoted_match: [/[\t\r\n]/, /^(?!\d+,\d\d$).*,/s] };

function showRows(rows: readonly (readonly (string | number)[])[], bom = false): string {
  return stringify(
    rows.map((cells) => cells.map((cell) => guard(String(cell)))),
    { ...EXCEL, bom },
  );
}

/** The name today, so that the file imports again; the id if two categories share a name. */
function categoryLabel({ categories }: Hotel, room: SoldRoom, language: Language): string {
  const category = categories.find(({ id }) => id === room.category);
  if (!category) return room.categoryName[language];
  const name = nameOf(category)[language];
  return categories.filter((other) => nameOf(other)[language] === name).length > 1 ? category.id : name;
}

async function hasAnyChanged({ db }: Context, bookings: readonly StoredBooking[]): Promise<boolean> {
  const now = await db
    .selectFrom('bookings')
    .select(['id', 'version'])
    .where('id', 'in', orNone(bookings.map(({ id }) => id)))
    .execute();
  const versions = new Map(now.map(({ id, version }) => [id, version]));
  return bookings.some(({ id, version }) => versions.get(id) !== version);
}

async function showBookings(ctx: Context, ids: number[], language: Language): Promise<string> {
  const bookings = await loadBookings(ctx, (query) => query.where('id', 'in', ids).orderBy('start').orderBy('id'));
  const billFor = await readBills(ctx, 'booking', ids);
  const imported = await importedNumbers(ctx, ids);
  const people = groupBy(await peopleIn(ctx, ids), ({ stay_id }) => stay_id);

  const payers = await ctx.db
    .selectFrom('folios')
    .select(['booking_id', 'company'])
    .where('booking_id', 'in', ids)
    .where('is_aside', '=', 0)
    .execute();
  const companies = new Map(
    payers.flatMap(({ booking_id, company }) => (company ? [[booking_id, fromJson(company)]] : [])),
  );

  // Other requests run between these queries, and a row must not mix a booking's old price with its new dates.
  if (await hasAnyChanged(ctx, bookings)) return showBookings(ctx, ids, language);

  const cellsOf = (booking: StoredBooking, room: SoldRoom, index: number): Record<Written, string | number> => {
    // What belongs to the whole booking stands in its first row, so every column of sums adds up.
    const once = (amount = 0): string => showMoney(index === 0 ? amount : 0);
    const [bill, stay] = [billFor(booking.id), booking.stays[index]];
    const total = roomTotals(booking.sale)[index] ?? 0;
    const company = companies.get(booking.id);
    const priceOf = (edge: Edge): string => {
      const line = linesOf(booking.sale, room.position).find(({ item }) => item === `${edge}:${room[edge]?.time}`);
      return line ? showMoney(line.total) : '';
    };
    const isSold = isLive(booking.status) && booking.status !== 'held';
    const guest = (index > 0 && people.get(stay?.id ?? 0)?.[0]) || booking;
    return {
      number: imported.get(booking.id) ?? booking.number,
      position: index + 1,
      status: STATUSES[(stay ?? booking).status][language],
      start: writeDay(room.start),
      finish: writeDay(room.finish),
      nights: daysBetween(room.start, room.finish),
      category: categoryLabel(ctx.hotel, room, language),
      tariff: room.tariffName[language],
      door: stay?.door ?? '',
      adults: room.adults,
      children: room.children.length,
      ages: room.children.includes(UNKNOWN_AGE) ? '' : room.children.join(', '),
      surname: guest.surname,
      name: guest.name,
      phone: booking.phone,
      email: booking.email,
      language: booking.language,
      total: showMoney(total),
      penalty: once(bill.penalty),
      charges: once(bill.charges),
      paid: once(bill.paid),
      wishes: booking.wishes,
      bookedOn: writeDay(wallClock(booking.created_at, ctx.hotel.timezone).day),
      ownNumber: booking.number,
      earned: showMoney((isSold ? total : 0) + (index === 0 ? bill.penalty + bill.charges : 0)),
      source: sourceName(booking)[language],
      arrivalTime: booking.arrival_time ?? '',
      earlyTime: room.early?.time ?? '',
      earlyPrice: priceOf('early'),
      lateTime: room.late?.time ?? '',
      latePrice: priceOf('late'),
      company: company?.name ?? '',
      inn: company?.inn ?? '',
      kpp: company?.kpp ?? '',
      companyPhone: company?.phone ?? '',
      companyAddress: company?.address ?? '',
    };
  };
  const shown = await flatMapPaced(bookings, (booking) => {
    const rows = booking.sale.rooms.map((room, index) => cellsOf(booking, room, index));
    return [showRows(rows.map((cells) => WRITTEN.map((column) => cells[column])))];
  });
  return shown.join('');
}

/** In order of arrival. They are gathered by id, so a booking whose dates change meanwhile is still listed once. */
async function idsArriving({ db }: Context, { from = '0000', to = '9999' }: ExportRange): Promise<number[]> {
  const { last } = await db
    .selectFrom('bookings')
    .select(({ fn }) => fn.max<number | null>('id').as('last'))
    .executeTakeFirstOrThrow();
  const byDay = new Map<Day, number[]>();
  for (let after = 0; after < (last ?? 0); after += IDS_AT_ONCE) {
    const bookings = await db
      .selectFrom('bookings')
      .select(['id', 'start'])
      .where('id', '>', after)
      .where('id', '<=', after + IDS_AT_ONCE)
      .orderBy('id')
      .execute();
    for (const { id, start } of bookings.filter((booking) => from <= booking.start && booking.start <= to)) {
      const ids = byDay.get(start) ?? [];
      ids.push(id);
      byDay.set(start, ids);
    }
  }
  return [...byDay.keys()].sort().flatMap((day) => byDay.get(day) ?? []);
}

/**
 * One row for each room, as Russian Excel opens it: a BOM, semicolons, decimal commas and dd.MM.yyyy. The next piece is
 * read only when it is asked for, and a slow reader keeps no connection.
 */
export async function* exportBookings(
  unpaced: Context,
  language: Language,
  range: ExportRange = {},
): AsyncGenerator<string> {
  const ctx = paced(unpaced);
  const ids = await idsArriving(ctx, range);
  yield showRows([WRITTEN.map((column) => EXPORTED_COLUMNS[column][language])], true);
  for (const batch of inBatches(ids, BOOKINGS_AT_ONCE)) yield await showBookings(ctx, batch, language);
}
