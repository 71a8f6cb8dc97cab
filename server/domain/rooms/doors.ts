import { type Day, formatDay, nightsOf } from '@contract/dates';
import { foldText } from '@contract/names';
import type { Category } from '../../hotel/settings/pricing';
import type { Hotel } from '../../hotel/settings/schema';
import { invalid, Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';

export interface Door {
  door: string;
  category: string;
}

export const listedDoors = ({ rooms }: Category): string[] => (Array.isArray(rooms) ? rooms : []);

/** 9 comes before 10. */
export const compareDoors = (a: string, b: string): number => a.localeCompare(b, 'ru', { numeric: true });

const CYRILLIC_TWINS = 'АВЕКМНОРСТХ';
const LATIN_TWINS = 'ABEKMHOPCTX';

/** 12а and 12A are one door, whichever keyboard layout typed them. */
function spellingOf(typed: string): string {
  return foldText(typed)
    .toUpperCase()
    .replace(/[А-Я]/g, (letter) => LATIN_TWINS[CYRILLIC_TWINS.indexOf(letter)] ?? letter);
}

/** Finds a door of the hotel file. A category that has only a count takes any other label. */
export function findDoor(hotel: Hotel, typed: string, categoryId: string): Door | undefined {
  const spelling = spellingOf(typed);
  for (const category of hotel.categories) {
    const doors = listedDoors(category);
    const door = doors.find((each) => each === typed) ?? doors.find((each) => spellingOf(each) === spelling);
    if (door !== undefined) return { door, category: category.id };
  }
  const hasList = Array.isArray(hotel.categories.find(({ id }) => id === categoryId)?.rooms);
  return !hasList && spelling !== '' ? { door: spelling, category: categoryId } : undefined;
}

export function resolveDoor(hotel: Hotel, typed: string, categoryId: string, field: string): Door {
  const door = findDoor(hotel, typed, categoryId);
  if (door) return door;
  throw invalid(field, { ru: `в отеле нет номера «${typed}»`, en: `the hotel has no room "${typed}"` }, 'unknown_door');
}

/** Doors change hands a few times an hour, so one lock serves them all. */
export const lockDoors = (tx: Tx): Promise<void> => tx.lock('doors');

/** The doors that people live behind now, even past their departure day. */
export function occupiedDoors(ctx: Context): Promise<(Door & { booking_id: number; number: string })[]> {
  return ctx.db
    .selectFrom('bookings')
    .innerJoin('stay_doors', 'stay_doors.booking_id', 'bookings.id')
    .select(['door', 'category', 'booking_id', 'number'])
    .where('status', '=', 'checked_in')
    .execute();
}

export async function assertVacant(tx: Tx, door: string): Promise<void> {
  const occupant = (await occupiedDoors(tx)).find((each) => each.door === door);
  if (!occupant) return;
  const text = {
    ru: `Номер ${door} занят: гость по брони ${occupant.number} ещё не выехал`,
    en: `Room ${door} is taken: the guest of booking ${occupant.number} has not checked out`,
  };
  throw new Refusal(409, 'door_taken', text, undefined, { door });
}

/** Gives a door's nights to a stay or to a repair. Lock the doors first. */
export async function takeDoorNights(
  tx: Tx,
  { door, category }: Door,
  { start, finish }: { start: Day; finish: Day },
  holder: { booking_id: number } | { outage_id: number },
): Promise<void> {
  if (finish <= start) return;
  const clash = await tx.db
    .selectFrom('door_nights')
    .leftJoin('bookings', 'bookings.id', 'door_nights.booking_id')
    .select(['night', 'number'])
    .where('night', '>=', start)
    .where('night', '<', finish)
    .where('door', '=', door)
    .orderBy('night')
    .executeTakeFirst();
  if (clash) {
    const [ru, en] = [formatDay(clash.night, 'ru'), formatDay(clash.night, 'en')];
    const text =
      clash.number === null
        ? { ru: `Номер ${door} на ремонте ${ru}`, en: `Room ${door} is out of service on ${en}` }
        : {
            ru: `Номер ${door} занят ${ru} по брони ${clash.number}`,
            en: `Room ${door} is taken on ${en} by booking ${clash.number}`,
          };
    throw new Refusal(409, 'door_taken', text, undefined, { door });
  }
  await tx.db
    .insertInto('door_nights')
    .values(nightsOf(start, finish).map((night) => ({ night, door, category, ...holder })))
    .execute();
}

export async function freeDoorNights(tx: Tx, bookingId: number, fromNight: Day, door?: string): Promise<void> {
  await tx.db
    .deleteFrom('door_nights')
    .where('booking_id', '=', bookingId)
    .where('night', '>=', fromNight)
    .$if(door !== undefined, (query) => query.where('door', '=', door ?? ''))
    .execute();
}

export async function setDirty(tx: Tx, { door, category }: Door, isDirty: boolean): Promise<void> {
  await tx.db.deleteFrom('dirty_doors').where('door', '=', door).execute();
  if (!isDirty) return;
  await tx.db
    .insertInto('dirty_doors')
    .values({ door, category })
    .onConflict((row) => row.doNothing())
    .execute();
}
