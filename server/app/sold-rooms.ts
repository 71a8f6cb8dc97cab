import { formatDay } from '@contract/dates';
import type { Text } from '@contract/language';
import { lockCategories } from '../domain/inventory/claims';
import { findShortages } from '../domain/inventory/shortages';
import { lockDoors } from '../domain/rooms/door-nights';
import { type Door, findDoor } from '../domain/rooms/doors';
import { categoryName, firstNightOnSale, roomCount } from '../hotel/lookup';
import type { Category } from '../hotel/settings/pricing';
import type { Hotel } from '../hotel/settings/schema';
import type { ServerModule } from '../platform/core/module';
import type { Tx } from '../platform/core/transaction';
import { groupBy } from '../platform/db/batches';
import { SettingsRefused } from '../services/settings/refusals';
import { findOrphans } from './hotel-edits';

type Problem = { path: (string | number)[]; text: Text };

const MAX_NAMED = 5;

function listed(numbers: readonly string[]): string {
  const distinct = [...new Set(numbers)];
  return distinct.slice(0, MAX_NAMED).join(', ') + (distinct.length > MAX_NAMED ? '…' : '');
}

function pathToRooms({ categories }: Hotel, id: string): Problem['path'] {
  const at = categories.findIndex((category) => category.id === id);
  return at === -1 ? ['categories'] : ['categories', at, 'rooms'];
}

async function removedCategories(tx: Tx, before: Hotel): Promise<Problem[]> {
  return [...groupBy(await findOrphans(tx, before), ({ category }) => category)].map(([id, stays]) => {
    const name = categoryName(before, id);
    const numbers = listed(stays.map(({ number }) => number));
    return {
      path: ['categories'],
      text: {
        ru: `Категорию «${name.ru}» нельзя удалить: на неё есть брони (${numbers}). Сначала перенесите или отмените их`,
        en: `"${name.en}" cannot be removed: it has bookings (${numbers}). Move or cancel them first`,
      },
    };
  });
}

const isIn = (hotel: Hotel, { door, category }: Door): boolean =>
  hotel.categories.some(({ id }) => id === category) && findDoor(hotel, door, category)?.category === category;

/** A door that has a guest, or is kept for one, stays in its category. */
async function removedDoors(tx: Tx, before: Hotel): Promise<Problem[]> {
  const taken = await tx.db
    .selectFrom('door_nights as night')
    .innerJoin('room_stays as stay', 'stay.id', 'night.stay_id')
    .innerJoin('bookings', 'bookings.id', 'stay.booking_id')
    .select(['night.door', 'night.category', 'number'])
    .distinct()
    .where((row) =>
      row('night', '>=', firstNightOnSale(tx)).or(
        row('stay.status', '=', 'checked_in').and(row('night.door', '=', row.ref('stay.door'))),
      ),
    )
    .execute();
  const lost = taken.filter((room) => isIn(before, room) && !isIn(tx.hotel, room));
  return [...groupBy(lost, ({ category }) => category)].map(([category, rooms]) => {
    const [doors, numbers] = [listed(rooms.map(({ door }) => door)), listed(rooms.map(({ number }) => number))];
    return {
      path: pathToRooms(tx.hotel, category),
      text: {
        ru: `Нельзя убрать из категории номера, в которых живут или ждут гостей: ${doors} (брони ${numbers}). Сначала переселите их`,
        en: `These rooms have guests, or are kept for them, so they must stay in this category: ${doors} (bookings ${numbers}). Move the guests first`,
      },
    };
  });
}

/** A repair takes a room off sale only in its present category. Moved to another, the room could be sold. */
async function doorsUnderRepair(tx: Tx, before: Hotel): Promise<Problem[]> {
  const closed = await tx.db
    .selectFrom('door_nights')
    .select(['door', 'category'])
    .distinct()
    .where('outage_id', 'is not', null)
    .where('night', '>=', firstNightOnSale(tx))
    .execute();
  return closed
    .filter((room) => isIn(before, room) && !isIn(tx.hotel, room))
    .map(({ door, category }) => ({
      path: pathToRooms(tx.hotel, category),
      text: {
        ru: `Номер ${door} закрыт на ремонт. Сначала завершите ремонт в шахматке`,
        en: `Room ${door} is out of service. Put it back in service on the chart first`,
      },
    }));
}

async function tooFewRooms(tx: Tx, before: Hotel): Promise<Problem[]> {
  const hasShrunk = (category: Category): boolean =>
    before.categories.some((earlier) => earlier.id === category.id && roomCount(earlier) > roomCount(category));
  if (!tx.hotel.categories.some(hasShrunk)) return [];
  return (await findShortages(tx))
    .filter(({ category }) => hasShrunk(category))
    .map(({ category, start, short }) => ({
      path: pathToRooms(tx.hotel, category.id),
      text: {
        ru: `Номеров не хватит: с ${formatDay(start, 'ru')} их занято ${roomCount(category) + short}. Сначала перенесите или отмените лишние брони`,
        en: `That is too few: from ${formatDay(start, 'en')}, ${roomCount(category) + short} are taken. Move or cancel some bookings first`,
      },
    }));
}

/** Refuses settings that would take a room from someone who has booked it. */
export const soldRooms: ServerModule = {
  reactions: {
    async 'settings.changed'(tx, { before }) {
      await lockDoors(tx);
      await lockCategories(
        tx,
        before.categories.map(({ id }) => ({ category: id })),
      );
      const problems = [
        ...(await removedCategories(tx, before)),
        ...(await removedDoors(tx, before)),
        ...(await doorsUnderRepair(tx, before)),
        ...(await tooFewRooms(tx, before)),
      ];
      if (problems.length > 0) throw new SettingsRefused(problems, 'has_bookings');
    },
  },
};
