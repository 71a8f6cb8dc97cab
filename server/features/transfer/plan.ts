import type { BookingStatus } from '@contract/api/bookings';
import { type Day, nightsOf } from '@contract/dates';
import type { Text } from '@contract/language';
import { allocate, sum } from '@contract/money';
import { foldText } from '@contract/names';
import { cancellationRule } from '../../domain/pricing/cancellation';
import type { CancellationRule, Line, Sale, SoldRoom } from '../../domain/pricing/sale';
import { nameOf, today } from '../../hotel/lookup';
import type { Category, Tariff } from '../../hotel/settings/pricing';
import type { Context } from '../../platform/core/context';
import { quoted, type Report } from './report';
import { type BookingRows, outlineOf, type RoomRow } from './rows';

/** A booking that is ready to be stored. */
export interface Planned {
  rows: BookingRows;
  status: BookingStatus;
  sale: Sale;
}

/** Finds by id, or else by a name in either language. Several items may share a name. */
function finderOf<Item extends { id: string; name?: Text }>(items: readonly Item[]): (text: string) => Item[] {
  const found = new Map<string, Item[]>();
  return (text) => {
    const folded = foldText(text);
    const matches =
      found.get(text) ??
      [
        items.filter(({ id }) => id === text),
        items.filter((item) => [item.id, nameOf(item).ru, nameOf(item).en].some((name) => foldText(name) === folded)),
      ].find((some) => some.length > 0) ??
      [];
    found.set(text, matches);
    return matches;
  };
}

/** The room's total, spread evenly to the kopeck: a change or a penalty needs a price for each night. */
function nightLines({ position, category, categoryName }: SoldRoom, total: number, nights: readonly Day[]): Line[] {
  const shares = allocate(
    total,
    nights.map(() => 1),
  );
  return nights.map((night, index) => {
    const share = shares[index] ?? 0;
    return {
      kind: 'night',
      item: category,
      room: position,
      night,
      title: categoryName,
      quantity: 1,
      beforeDiscount: share,
      total: share,
    };
  });
}

/** Looks rows up in the hotel file. Capacity and prices are not checked: the hotel has already sold these stays. */
export function planBookings(ctx: Context, groups: readonly BookingRows[], report: Report): Planned[] {
  const { hotel } = ctx;
  const day = today(ctx);
  const [categoriesNamed, tariffsNamed] = [finderOf(hotel.categories), finderOf(hotel.tariffs)];
  const usualTariff = (hotel.tariffs.find(({ irrevocable }) => !irrevocable) ?? hotel.tariffs[0]) as Tariff;
  const rules = new Map<string, CancellationRule>();

  function categoryOf({ row, category }: RoomRow): Category | undefined {
    const matches = categoriesNamed(category);
    if (matches.length === 1) return matches[0];
    const problem = matches.length > 0 ? 'several categories have this name' : 'the hotel file has no such category';
    const ids = (matches.length > 0 ? matches : hotel.categories).map(({ id }) => id).join(', ');
    report.problem(row, `${quoted(category)}: ${problem}. Expected one of: ${ids}`);
    return undefined;
  }

  function soldRoom(room: RoomRow, position: number): SoldRoom[] {
    const category = categoryOf(room);
    if (!category) return [];
    const [known] = room.tariff ? tariffsNamed(room.tariff) : [usualTariff];
    const tariff = known ?? usualTariff;
    if (!known)
      report.remark(room.row, `a tariff that the hotel file lacks keeps its name, on the terms of "${tariff.id}"`);
    const ruleKey = `${tariff.id} ${room.start}`;
    const cancellation = rules.get(ruleKey) ?? cancellationRule(hotel, tariff, room.start);
    rules.set(ruleKey, cancellation);
    return [
      {
        position,
        start: room.start,
        finish: room.finish,
        category: category.id,
        categoryName: nameOf(category),
        photo: category.photos[0] ?? null,
        area: category.area ?? null,
        tariff: tariff.id,
        tariffName: known ? nameOf(known) : { ru: room.tariff, en: room.tariff },
        adults: room.adults,
        children: room.children,
        bed: null,
        meal: null,
        extraBeds: 0,
        cots: 0,
        cancellation,
      },
    ];
  }

  return groups.flatMap((rows) => {
    const [{ row }] = rows;
    const { start, finish, status: written } = outlineOf(rows);
    if (written === 'held') report.remark(row, 'a hold cannot be paid here, so it counts as expired');
    const status = written === 'held' ? 'expired' : written;
    if (start > day && ['checked_in', 'checked_out', 'no_show'].includes(status)) {
      report.problem(row, `the status says that the arrival day has come, but it is ${start}`);
    }

    const rooms = rows.flatMap(soldRoom);
    const lines = rooms.flatMap((room) =>
      nightLines(room, rows[room.position]?.total ?? 0, nightsOf(room.start, room.finish)),
    );
    const sale = { start, finish, rooms, extras: [], lines, discounts: [], total: sum(rows.map(({ total }) => total)) };
    return { rows, status, sale };
  });
}
