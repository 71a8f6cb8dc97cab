import { setImmediate as yieldToRequests } from 'node:timers/promises';
import { type Day, daysBetween, wallClock } from '@contract/dates';
import type { Language } from '@contract/language';
import { type Kopecks, sum } from '@contract/money';
import { loadBookings, type StoredBooking } from '../../domain/bookings/stored';
import type { SoldRoom } from '../../domain/pricing/sold';
import { nameOf } from '../../hotel/lookup';
import type { Hotel } from '../../hotel/settings/schema';
import type { Context } from '../../platform/core/context';
import { inBatches } from '../../platform/db/batches';
import { type Column, COLUMNS, STATUSES } from './columns';
import { guard } from './formulas';

type Written = Exclude<Column, 'surnameFirst' | 'surnameLast'>;
const WRITTEN = Object.keys(COLUMNS).filter((column) => !/^surname./.test(column)) as Written[];

/** By day of arrival, both ends included. */
export interface ExportRange {
  from?: Day;
  to?: Day;
}

const showDay = (day: Day): string => day.split('-').reverse().join('.');
const showMoney = (amount: Kopecks): string => (amount / 100).toFixed(2).replace('.', ',');

function showLine(cells: readonly (string | number)[]): string {
  const shown = cells.map((cell) => guard(String(cell)));
  // A comma is quoted too: a spreadsheet that splits at commas would otherwise find a formula inside the text.
  const needsQuotes = (cell: string): boolean => /[;",\t\r\n]/.test(cell) && !/^\d+,\d\d$/.test(cell);
  return `${shown.map((cell) => (needsQuotes(cell) ? `"${cell.replaceAll('"', '""')}"` : cell)).join(';')}\r\n`;
}

/** The name today, so that the file imports again; the id if two categories share a name. */
function categoryLabel({ categories }: Hotel, room: SoldRoom, language: Language): string {
  const category = categories.find(({ id }) => id === room.category);
  if (!category) return room.categoryName[language];
  const name = nameOf(category)[language];
  return categories.filter((other) => nameOf(other)[language] === name).length > 1 ? category.id : name;
}

async function ledgerTotals(
  ctx: Context,
  ledger: 'payments' | 'charges',
  ids: number[],
): Promise<Map<number | null, Kopecks>> {
  const rows = await ctx.db
    .selectFrom(ledger)
    .select(({ fn }) => ['booking_id', fn.sum<number>('amount').as('total')])
    .where('booking_id', 'in', ids)
    .groupBy('booking_id')
    .execute();
  return new Map(rows.map(({ booking_id, total }) => [booking_id, total]));
}

async function linesOf(ctx: Context, ids: number[], language: Language): Promise<string> {
  const bookings = await loadBookings(ctx, (query) => query.where('id', 'in', ids).orderBy('start').orderBy('id'));
  const [paid, charges] = [await ledgerTotals(ctx, 'payments', ids), await ledgerTotals(ctx, 'charges', ids)];
  const doors = await ctx.db.selectFrom('stay_doors').selectAll().where('booking_id', 'in', ids).execute();
  const doorAt = new Map(doors.map(({ booking_id, position, door }) => [`${booking_id} ${position}`, door]));

  const cellsOf = (booking: StoredBooking, room: SoldRoom, index: number): Record<Written, string | number> => {
    // What belongs to the whole booking stands in its first row, so every column of sums adds up.
    const once = (amount = 0): string => showMoney(index === 0 ? amount : 0);
    const own = booking.stay.lines.filter((line) => line.room === room.position || (line.room === null && index === 0));
    return {
      number: booking.external_number ?? booking.number,
      position: index + 1,
      status: STATUSES[booking.status][language],
      start: showDay(booking.start),
      finish: showDay(booking.finish),
      nights: daysBetween(booking.start, booking.finish),
      category: categoryLabel(ctx.hotel, room, language),
      tariff: room.tariffName[language],
      door: doorAt.get(`${booking.id} ${room.position}`) ?? '',
      adults: room.adults,
      children: room.children.length,
      ages: room.children.join(', '),
      surname: booking.surname,
      name: booking.name,
      phone: booking.phone,
      email: booking.email,
      language: booking.language,
      total: showMoney(sum(own.map((line) => line.total))),
      penalty: once(booking.penalty),
      charges: once(charges.get(booking.id)),
      paid: once(paid.get(booking.id)),
      wishes: booking.wishes,
      bookedOn: showDay(wallClock(booking.created_at, ctx.hotel.timezone).day),
      ownNumber: booking.number,
    };
  };
  const rows = bookings.flatMap((booking) => booking.stay.rooms.map((room, index) => cellsOf(booking, room, index)));
  return rows.map((cells) => showLine(WRITTEN.map((column) => cells[column]))).join('');
}

/** One row for each room, as Russian Excel opens it: a BOM, semicolons, decimal commas and dd.MM.yyyy. */
export async function exportBookings(
  ctx: Context,
  language: Language,
  { from, to }: ExportRange = {},
): Promise<string> {
  const bookings = await ctx.db
    .selectFrom('bookings')
    .select('id')
    .where('start', '>=', from ?? '0000')
    .where('start', '<=', to ?? '9999')
    .orderBy('start')
    .orderBy('id')
    .execute();
  let text = `\uFEFF${showLine(WRITTEN.map((column) => COLUMNS[column][language]))}`;
  for (const ids of inBatches(
    bookings.map(({ id }) => id),
    200,
  )) {
    text += await linesOf(ctx, ids, language);
    // SQLite answers at once, so without this a long export would hold up every guest.
    await yieldToRequests();
  }
  return text;
}
