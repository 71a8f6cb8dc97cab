import { daysBetween } from '@contract/dates';
import { type Kopecks, sum } from '@contract/money';
import { foldText } from '@contract/names';
import type { DateOrder } from '@contract/read-day';
import { isLive } from '../../domain/bookings/status';
import { lockCategories } from '../../domain/inventory/claims';
import { describeShortage, findShortages } from '../../domain/inventory/shortages';
import { CHANNEL } from '../../platform/base/actor';
import type { Context } from '../../platform/core/context';
import { transact, type Tx } from '../../platform/core/transaction';
import { planBookings, type Planned } from './plan';
import { quoted, refuseFile, Report } from './report';
import { type BookingRows, groupRows, outlineOf, readRows } from './rows';
import { storeBookings } from './store';
import { readTable } from './table';

const MAX_ROOM_NIGHTS = 1_000_000;

export interface ImportOptions {
  dryRun?: boolean;
  dateOrder?: DateOrder;
  encoding?: string;
  allowOverbooking?: boolean;
  onProgress?: (stored: number, of: number) => void;
}

export interface ImportResult {
  added: number;
  alreadyHere: number;
  roomNights: number;
  total: Kopecks;
  paid: Kopecks;
  notes: string[];
}

/** Undoes a dry run, which has done everything else that a real one does. */
class Rehearsed extends Error {
  constructor(readonly result: ImportResult) {
    super();
  }
}

/** A booking is here already if it was imported under this number, or if the row is this hotel's own export of it. */
async function sortOutKnown(tx: Tx, groups: readonly BookingRows[], report: Report): Promise<BookingRows[]> {
  const existing = await tx.db
    .selectFrom('bookings')
    .leftJoin('booking_references as other', (join) =>
      join.onRef('other.booking_id', '=', 'bookings.id').on('other.system', '=', 'import'),
    )
    .select(['bookings.number', 'other.number as importedAs', 'status', 'start', 'finish', 'surname', 'total'])
    .execute();
  const imported = new Map(existing.map((booking) => [booking.importedAs, booking]));
  const own = new Map(existing.map((booking) => [booking.number, booking]));
  return groups.filter((rows) => {
    const [{ row, number, ownNumber, surname }] = rows;
    const { status, start, finish } = outlineOf(rows);
    const twin = own.get(number);
    // Another system's number may equal one of ours by chance.
    const isOwn = ownNumber === number || (twin?.start === start && twin.finish === finish);
    const known = imported.get(number) ?? (isOwn ? twin : undefined);
    if (!known) return true;
    const isOtherGuest = surname && known.surname && foldText(surname) !== foldText(known.surname);
    if (isOtherGuest && known.start !== start) {
      report.problem(row, `the number ${quoted(number)} already belongs to another guest's booking, ${known.number}`);
    }
    const total = sum(rows.map((room) => room.total));
    if (known.status !== status || known.start !== start || known.finish !== finish || known.total !== total) {
      report.remark(row, 'already here with another status, other dates or another total, and left as it is');
    }
    return false;
  });
}

/** Nights to come on which the file's own bookings do not fit. */
async function overbookingBy(tx: Tx, bookings: readonly Planned[]): Promise<string[]> {
  const lines: string[] = [];
  for (const shortage of await findShortages(tx)) {
    const rows = bookings
      .filter(
        ({ sale, status }) =>
          isLive(status) && status !== 'checked_out' && sale.start < shortage.finish && sale.finish > shortage.start,
      )
      .filter(({ sale }) => sale.rooms.some(({ category }) => category === shortage.category.id))
      .map(({ rows: [first] }) => first.row);
    const named = `${rows.slice(0, 10).join(', ')}${rows.length > 10 ? '…' : ''}`;
    if (rows.length > 0 && lines.push(`${describeShortage(shortage)} (rows ${named})`) === 20) break;
  }
  return lines;
}

/** Adds a CSV file's bookings, all of them or none. A SetupError names each row that is wrong, and why. */
export async function importBookings(ctx: Context, file: Buffer, options: ImportOptions = {}): Promise<ImportResult> {
  const report = new Report();
  const rows = readRows(readTable(file, report, options.encoding), ctx.hotel, report, options.dateOrder);
  const groups = groupRows(rows, report);
  if (sum(rows.map(({ start, finish }) => daysBetween(start, finish))) > MAX_ROOM_NIGHTS) {
    throw refuseFile('The file holds more than 1,000,000 room-nights. Split it.');
  }

  async function run(tx: Tx): Promise<ImportResult> {
    await lockCategories(
      tx,
      tx.hotel.categories.map(({ id }) => ({ category: id })),
    );
    const fresh = await sortOutKnown(tx, groups, report);
    const bookings = planBookings(tx, fresh, report);
    report.assertClean();
    await storeBookings(tx, bookings, (stored) => options.onProgress?.(stored, bookings.length));
    const overbooking = await overbookingBy(tx, bookings);
    if (overbooking.length > 0 && !options.allowOverbooking) {
      throw refuseFile(...overbooking, 'Correct the file or the room counts, or add --allow-overbooking.');
    }
    const result = {
      added: bookings.length,
      alreadyHere: groups.length - fresh.length,
      roomNights: sum(bookings.map(({ sale }) => sale.lines.length)),
      total: sum(bookings.map(({ sale }) => sale.total)),
      paid: sum(fresh.flat().map(({ paid }) => paid)),
      notes: [...report.notes, ...overbooking],
    };
    if (options.dryRun) throw new Rehearsed(result);
    return result;
  }

  return transact(ctx, CHANNEL, run).catch((error: unknown) =>
    error instanceof Rehearsed ? error.result : Promise.reject(error),
  );
}
