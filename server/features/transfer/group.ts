import { departureFrom, isLive, statusFrom } from '../../domain/bookings/status';
import { spanOf } from '../../domain/inventory/claims';
import { groupBy } from '../../platform/db/batches';
import { quoted, type Report } from './report';
import type { RoomRow } from './rows';

/** A booking: its first row speaks for the guest, the dates and the status. */
export type BookingRows = [RoomRow, ...RoomRow[]];

/** In another system's file, rooms that differ are more likely a reused number. In Foyer's own they come and go apart. */
function fitsWith(room: RoomRow, first: RoomRow): boolean {
  const isOwn = Boolean(room.ownNumber) && room.ownNumber === first.ownNumber;
  if (isOwn && [room, first].every(({ status }) => status !== 'held' && isLive(status))) return true;
  return room.start === first.start && room.finish === first.finish && room.status === first.status;
}

/** Only a position tells another room from a row that was pasted twice. */
function isAnotherRoom(room: RoomRow, group: BookingRows): boolean {
  const others = group.filter(({ row }) => row !== room.row);
  return (
    others.length === 0 ||
    (room.position !== undefined && others.every(({ position = 1 }) => position !== room.position))
  );
}

/** Rows that share a number are one booking's rooms. */
export function groupRows(rows: readonly RoomRow[], report: Report): BookingRows[] {
  const bookings = new Map<string, BookingRows>();
  for (const room of rows) {
    const group = bookings.get(room.number);
    if (!group) {
      bookings.set(room.number, [room]);
      continue;
    }
    const [first] = group;
    const ru = `бронь ${quoted(room.number, 'ru')} есть и в строке ${first.row}`;
    const en = `booking ${quoted(room.number)} is also in row ${first.row}`;
    if (!isAnotherRoom(room, group)) {
      report.problem(room.row, {
        ru: `${ru}. Если это её номера, пронумеруйте их 1, 2… в столбце «Позиция»`,
        en: `${en}. If these are its rooms, number them 1, 2… in a column "Позиция" (or "Position")`,
      });
    } else if (!fitsWith(room, first)) {
      report.problem(room.row, {
        ru: `${ru}, с другими датами или статусом. Дайте этой строке свой номер брони`,
        en: `${en}, with other dates or another status. Give this row a number of its own`,
      });
    } else group.push(room);
  }
  for (const group of bookings.values()) {
    const perRow = [...groupBy(group, ({ row }) => row).values()];
    if (perRow.length > 1 && perRow.every(({ length }) => length === perRow.length)) {
      report.problem(group[0].row, {
        ru: 'у брони по строке на номер, и в каждой строке снова указаны все её номера. Пропустите столбец с их количеством или списком',
        en: 'the booking has a row for each room, and each row counts all its rooms again. Skip the column that counts or lists them',
      });
    }
  }
  return [...bookings.values()];
}

/** The dates and the status of the booking that these rooms make up. */
export function outlineOf(rows: BookingRows): Pick<RoomRow, 'start' | 'finish' | 'status'> {
  return { start: spanOf(rows).start, finish: departureFrom(rows), status: statusFrom(rows) };
}
