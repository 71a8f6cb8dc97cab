import type { Tariff } from '../../hotel/settings/pricing';
import type { FreeCategory } from '@contract/api/desk-sale';
import type { DoorOption, ProposedDoor } from '@contract/api/desk-stays';
import { type Day, nightsOf } from '@contract/dates';
import type { Language } from '@contract/language';
import { sum } from '@contract/money';
import { type DoorUser, readDoorBook } from '../../domain/bookings/door-book';
import {
  type Lodging,
  lodgingAt,
  lodgingsOf,
  newLodging,
  nightsAhead,
  ownRunsOf,
  replacing,
  withPlan,
} from '../../domain/bookings/lodging';
import type { StoredBooking } from '../../domain/bookings/stored';
import { linkedCategories } from '../../domain/inventory/linked';
import { asIfOpen, readStock } from '../../domain/inventory/stock';
import { assertBookableDates } from '../../domain/pricing/dates';
import { basePrice, isEarlyEnough, isOnSale } from '../../domain/pricing/rates';
import { runsOf } from '../../domain/rooms/door-nights';
import type { Door } from '../../domain/rooms/doors';
import { dirtyRooms } from '../../domain/rooms/rooms';
import { partyOf } from '../../domain/stays/assign';
import { bookAround, doorsOfCategory, fitDoors, freeThroughout, splitPlan } from '../../domain/stays/fitting';
import { obstaclesNow } from '../../domain/stays/going-in';
import { occupiedDoors } from '../../domain/stays/in-house';
import { nameOf, today } from '../../hotel/lookup';
import type { Context } from '../../platform/core/context';

export const labelsOf = (rooms: readonly Door[]): Set<string> => new Set(rooms.map(({ door }) => door));
const stateOf = ({ number }: DoorUser): DoorOption['state'] => (number === null ? 'out_of_service' : 'occupied');

/** The hotel file's doors, for one room of a booking or for all. A category that has only a count has none to offer. */
export async function doorOptions(
  ctx: Context,
  booking: StoredBooking,
  { position, ahead = false }: { position?: number; ahead?: boolean },
): Promise<DoorOption[]> {
  const all = await lodgingsOf(ctx, booking);
  const lodgings = position === undefined ? all : [lodgingAt(all, position)];
  const book = await bookAround(ctx, lodgings);
  book.release(lodgings.map(({ stayId }) => stayId));
  // Whoever lives in a room now is in the way only of guests who go in now.
  const isDue = lodgings.some(({ start }) => start <= today(ctx));
  const goesInNow = isDue && !ahead;
  const [occupied, dirty] = [
    labelsOf(goesInNow ? await occupiedDoors(ctx) : []),
    labelsOf(isDue ? await dirtyRooms(ctx) : []),
  ];
  const wanted = lodgings.map((lodging) => ({
    nights: nightsAhead(ctx, lodging),
    obstacleTo: book.obstaclesFor(lodging),
    obstacleNow: obstaclesNow(ctx, book, lodging),
  }));
  const one = position === undefined ? undefined : lodgings[0];
  const needsMove = one && !doorsOfCategory(ctx, one.category).some(freeThroughout(ctx, book, one));

  // A door of any other linked category would be a room that its system still has on sale.
  const linked = await linkedCategories(ctx);
  const held = lodgings.flatMap(({ category, plan }) => [category, ...runsOf(plan).map((run) => run.category)]);

  return ctx.hotel.categories
    .filter(({ id }) => !linked.has(id) || held.includes(id))
    .flatMap(({ id }) => doorsOfCategory(ctx, id))
    .map((option): DoorOption => {
      const { door, category } = option;
      if (occupied.has(door)) return { ...option, state: 'occupied' };
      const [userNow] = goesInNow ? wanted.flatMap(({ obstacleNow }) => obstacleNow(door) ?? []) : [];
      if (userNow) return { ...option, state: stateOf(userNow) };
      const [user] = wanted.flatMap(({ nights, obstacleTo }) =>
        nights.flatMap((night) => obstacleTo(door, night) ?? []),
      );
      const plan = user && needsMove && category === one.category && splitPlan(ctx, book, one, [option]);
      if (user && !plan) return { ...option, state: stateOf(user) };
      return {
        ...option,
        state: dirty.has(door) ? 'dirty' : 'clean',
        ...(plan && { move_on: runsOf(plan)[1]?.start }),
      };
    });
}

export async function proposedDoors(ctx: Context, booking: StoredBooking): Promise<ProposedDoor[]> {
  const all = await lodgingsOf(ctx, booking);
  const isDue = ({ status, start }: Lodging): boolean => status === 'confirmed' && start <= today(ctx);
  const lodgings = replacing(all, await fitDoors(ctx, [partyOf(ctx, booking, all, isDue)], { areHere: true }));
  const [occupied, dirty] = [labelsOf(await occupiedDoors(ctx)), labelsOf(await dirtyRooms(ctx))];
  return lodgings.filter(isDue).map((lodging) => {
    const doors = ownRunsOf(withPlan(ctx, lodging, lodging.plan));
    const first = doors[0]?.door ?? '';
    return { position: lodging.position, doors, dirty: dirty.has(first), occupied: occupied.has(first) };
  });
}

export async function freeRooms(
  ctx: Context,
  { start, finish }: { start: Day; finish: Day },
  language: Language,
): Promise<FreeCategory[]> {
  assertBookableDates(ctx, start, finish);
  const { hotel } = ctx;
  const [stock, book, nights] = [
    asIfOpen(await readStock(ctx, start, finish)),
    await readDoorBook(ctx, { start, finish }),
    nightsOf(start, finish),
  ];
  // The first is chosen unasked, so those that a guest could not have come last.
  const isUsual = (tariff: Tariff): boolean => !tariff.codeOnly && isEarlyEnough(tariff, today(ctx), start);
  const tariffs = hotel.tariffs.toSorted((a, b) => Number(isUsual(b)) - Number(isUsual(a)));
  return hotel.categories
    .filter(({ id }) => !stock.linked.has(id))
    .map((category) => {
      const isFree = freeThroughout(ctx, book, newLodging({ position: 0, category: category.id, start, finish }));
      return {
        id: category.id,
        name: nameOf(category)[language],
        adults: category.adults,
        free: stock.free(category, nights),
        price: sum(nights.map((night) => basePrice(hotel, stock, category, night))),
        tariffs: tariffs
          .filter((tariff) => isOnSale(tariff, category, today(ctx)))
          .map((tariff) => ({ id: tariff.id, name: nameOf(tariff)[language] })),
        doors: Array.isArray(category.rooms) ? category.rooms.filter((door) => isFree({ door })) : null,
      };
    });
}
