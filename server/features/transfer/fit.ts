import { addDays, formatDay, formatDayRange } from '@contract/dates';
import type { Text } from '@contract/language';
import { type DoorBook, readDoorBook } from '../../domain/bookings/door-book';
import { nightsTaken } from '../../domain/bookings/insert';
import { behind, newLodging, nightsAhead } from '../../domain/bookings/lodging';
import { hasArrived, isLive, statusFrom } from '../../domain/bookings/status';
import { holderOf } from '../../domain/bookings/stored';
import { beyond, claimsOf, type NightCount, spanOf } from '../../domain/inventory/claims';
import { linkedCategories, linkedRefusal } from '../../domain/inventory/linked';
import { takenRooms } from '../../domain/inventory/overstays';
import { describeShortage, type Shortage, shortagesIn } from '../../domain/inventory/shortages';
import type { SoldRoom } from '../../domain/pricing/sale';
import { doorTaken } from '../../domain/rooms/door-nights';
import { findDoor } from '../../domain/rooms/doors';
import { occupiedDoors, stillOccupied } from '../../domain/stays/in-house';
import { firstNightOnSale, nameOf, roomCount, today } from '../../hotel/lookup';
import type { Context } from '../../platform/core/context';
import { flatMapPaced, pace } from '../../platform/db/pace';
import { movesRooms, type Step } from './compare';
import { quoted, type Report } from './report';

// Whether what an import would write fits into the hotel. It only reads, so a preview asks here too.

const MAX_SHORTAGES_SHOWN = 20;
const MAX_ROWS_SHOWN = 10;

const rowOf = ({ planned }: Step, index = 0): number => planned?.rows[index]?.row ?? 0;

function checkStatus(ctx: Context, step: Step, report: Report): void {
  const [status, { start, finish }] = [statusFrom(step.after.rooms), step.sale];
  if (start > today(ctx) && (hasArrived({ status }) || status === 'no_show')) {
    report.problem(rowOf(step), {
      ru: `по статусу день заезда уже наступил, но заезд только ${formatDay(start, 'ru')}`,
      en: `the status says that the arrival day has come, but it is ${start}`,
    });
  } else if (status === 'confirmed' && finish < today(ctx)) {
    report.remark(rowOf(step), {
      ru: 'день выезда уже прошёл, а по статусу гостя ещё ждут',
      en: 'the day of departure has passed, yet by its status the guest is still expected',
    });
  }
}

/** Its nights from tonight on. A guest in the house takes a room of their door's category. */
export function nightsWanted(ctx: Context, { sale, after }: Step): NightCount[] {
  const tonight = firstNightOnSale(ctx);
  if (!after.rooms.some(({ status, finish }) => isLive(status) && finish >= tonight)) return [];
  const rooms = sale.rooms.map((room, index) => {
    const door = after.rooms[index]?.status === 'checked_in' ? after.doors[index] : undefined;
    return { ...room, category: (door && findDoor(ctx.hotel, door, room.category)?.category) || room.category };
  });
  const sold = {
    status: statusFrom(after.rooms),
    roomStatuses: after.rooms.map(({ status }) => status),
    sale: { ...sale, rooms },
  };
  return nightsTaken(sold, today(ctx)).filter(({ night }) => night >= tonight);
}

function overbookedText(shortage: Shortage, rows: readonly number[]): Text {
  const { category, start, finish, short } = shortage;
  const named = `${rows.slice(0, MAX_ROWS_SHOWN).join(', ')}${rows.length > MAX_ROWS_SHOWN ? '…' : ''}`;
  const rooms = roomCount(category);
  return {
    ru: `«${nameOf(category).ru}», ${formatDayRange(start, finish, 'ru', true)}: номеров ${rooms}, а нужно ${rooms + short} (${rows.length > 1 ? 'строки' : 'строка'} ${named})`,
    en: `${describeShortage(shortage)} (rows ${named})`,
  };
}

/** Refuses new claims on a linked category, and gives the nights on which the file's own bookings do not fit. */
async function checkClaims(ctx: Context, steps: readonly Step[], report: Report): Promise<Text[]> {
  const [tonight, linked] = [firstNightOnSale(ctx), await linkedCategories(ctx)];
  const holders = steps.flatMap(({ known }) => (known ? holderOf(known.booking.id) : []));
  const totals = new Map<string, NightCount>();
  const count = (nights: readonly NightCount[]): void => {
    for (const each of nights) {
      const key = each.night + each.category;
      totals.set(key, { ...each, rooms: each.rooms + (totals.get(key)?.rooms ?? 0) });
    }
  };
  count(await takenRooms(ctx, tonight, null, holders));
  const gains: (NightCount & { row: number })[] = [];
  for (const step of steps) {
    const wanted = nightsWanted(ctx, step);
    const gained = step.known ? beyond(wanted, await claimsOf(ctx, holderOf(step.known.booking.id), tonight)) : wanted;
    const refusal = linkedRefusal(ctx, linked, gained);
    if (refusal) report.problem(rowOf(step), refusal.text);
    else gains.push(...gained.map((gain) => ({ ...gain, row: rowOf(step) })));
    count(wanted);
    await pace();
  }
  const lines: Text[] = [];
  for (const shortage of shortagesIn(ctx, [...totals.values()])) {
    await pace();
    const { category, start, finish } = shortage;
    const rows = gains
      .filter((gain) => gain.category === category.id && start <= gain.night && gain.night < finish)
      .map(({ row }) => row);
    if (rows.length > 0 && lines.push(overbookedText(shortage, [...new Set(rows)])) === MAX_SHORTAGES_SHOWN) break;
  }
  return lines;
}

interface DoorWish {
  step: Step;
  index: number;
  typed: string;
  isInHouse: boolean;
}

/** Takes the door in `book`, or says what is in the way. */
function tryDoor(
  ctx: Context,
  book: DoorBook,
  occupied: Map<string, string>,
  { step, index, typed, isInHouse }: DoorWish,
): Text | undefined {
  const room = step.sale.rooms[index] as SoldRoom;
  const door = findDoor(ctx.hotel, typed, room.category);
  if (!door) return { ru: `в отеле нет номера ${quoted(typed, 'ru')}`, en: `the hotel has no room ${quoted(typed)}` };
  const occupant = isInHouse ? occupied.get(door.door) : undefined;
  if (occupant !== undefined) return stillOccupied(door.door, occupant);
  const lodging = behind(ctx, { ...newLodging(room), status: isInHouse ? 'checked_in' : 'confirmed' }, door);
  const obstacleTo = book.obstaclesFor(lodging);
  for (const night of nightsAhead(ctx, lodging)) {
    const user = obstacleTo(door.door, night);
    if (user) return doorTaken(door.door, night, user.number).text;
  }
  book.take(lodging, step.number);
  if (isInHouse) occupied.set(door.door, step.number);
  return undefined;
}

/** A guest in the house must have their door. One who is awaited can do without. */
async function checkDoors(ctx: Context, steps: readonly Step[], report: Report): Promise<void> {
  const tonight = firstNightOnSale(ctx);
  const wishes = steps.flatMap((step) =>
    step.after.rooms.flatMap(({ status, finish }, index): DoorWish[] => {
      const [typed, isInHouse] = [step.after.doors[index], status === 'checked_in'];
      return typed && (isInHouse || (status === 'confirmed' && finish > tonight))
        ? [{ step, index, typed, isInHouse }]
        : [];
    }),
  );
  if (wishes.length === 0) return;
  const moved = steps.flatMap(({ known }) => known?.booking ?? []);
  const { finish } = spanOf([{ start: tonight, finish: tonight }, ...wishes.map(({ step }) => step.sale)]);
  const book = await readDoorBook(ctx, { start: tonight, finish: addDays(finish, 1) });
  book.release(moved.flatMap(({ stays }) => stays.map(({ id }) => id)));
  const staying = (await occupiedDoors(ctx)).filter(({ booking_id }) => !moved.some(({ id }) => id === booking_id));
  const occupied = new Map(staying.map(({ door, number }) => [door, number]));
  for (const wish of wishes.toSorted((a, b) => Number(b.isInHouse) - Number(a.isInHouse))) {
    await pace();
    const [obstacle, row] = [tryDoor(ctx, book, occupied, wish), rowOf(wish.step, wish.index)];
    if (!obstacle) continue;
    if (wish.isInHouse) report.problem(row, obstacle);
    else {
      report.remark(row, {
        ru: 'такой комнаты нет или она в эти дни занята: она только записана в брони, но не закреплена',
        en: 'its door is unknown, or taken on these days, so it is only noted and not assigned',
      });
    }
  }
}

/** Reports what stands in the way of the steps that write, and gives the overbooking that they would cause. */
export async function checkFit(ctx: Context, written: readonly Step[], report: Report): Promise<Text[]> {
  const steps = await flatMapPaced(written, (step) => {
    if (!movesRooms(step)) return [];
    checkStatus(ctx, step, report);
    return [step];
  });
  await checkDoors(ctx, steps, report);
  return checkClaims(ctx, steps, report);
}
