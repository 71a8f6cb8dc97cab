import { setImmediate as yieldToRequests } from 'node:timers/promises';
import { stringify } from 'csv-stringify/sync';
import { type Day, daysBetween, wallClock } from '@contract/dates';
import type { Language } from '@contract/language';
import { type Kopecks, sum } from '@contract/money';
import { writeDay } from '@contract/read-day';
import { isLive } from '../../domain/bookings/status';
import { importedNumbers, loadBookings, type StoredBooking } from '../../domain/bookings/stored';
import { readBills } from '../../domain/folios/bill';
import type { SoldRoom } from '../../domain/pricing/sale';
import { peopleIn } from '../../domain/stays/people';
import { nameOf } from '../../hotel/lookup';
import type { Hotel } from '../../hotel/settings/schema';
import type { Context } from '../../platform/core/context';
import { groupBy, inBatches } from '../../platform/db/batches';
import { type Column, COLUMNS, STATUSES } from './columns';
import { guard } from './formulas';

type Written = Exclude<Column, 'surnameFirst' | 'surnameLast'>;
const WRITTEN = Object.keys(COLUMNS).filter((column) => !/^surname./.test(column)) as Written[];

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

async function linesOf(ctx: Context, ids: number[], language: Language): Promise<string> {
  const bookings = await loadBookings(ctx, (query) => query.where('id', 'in', ids).orderBy('start').orderBy('id'));
  const billFor = await readBills(ctx, 'booking', ids);
  const imported = await importedNumbers(ctx, ids);
  const people = groupBy(await peopleIn(ctx, ids), ({ stay_id }) => stay_id);

  const cellsOf = (booking: StoredBooking, room: SoldRoom, index: number): Record<Written, string | number> => {
    // What belongs to the whole booking stands in its first row, so every column of sums adds up.
    const once = (amount = 0): string => showMoney(index === 0 ? amount : 0);
    const own = booking.sale.lines.filter((line) => line.room === room.position || (line.room === null && index === 0));
    const [bill, stay] = [billFor(booking.id), booking.stays[index]];
    const total = sum(own.map((line) => line.total));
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
      ages: room.children.join(', '),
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
    };
  };
  const rows = bookings.flatMap((booking) => booking.sale.rooms.map((room, index) => cellsOf(booking, room, index)));
  return showRows(rows.map((cells) => WRITTEN.map((column) => cells[column])));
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
  let text = showRows([WRITTEN.map((column) => COLUMNS[column][language])], true);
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
