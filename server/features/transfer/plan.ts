import type { BookingStatus } from '@contract/api/bookings';
import { sum } from '@contract/money';
import { foldText } from '@contract/names';
import { type Origin, ORIGINS, SOURCE_NAMES } from '@contract/sources';
import { knownSites } from '../../domain/bookings/sites';
import { isLive } from '../../domain/bookings/status';
import { cancellationRule } from '../../domain/pricing/cancellation';
import { evenNightLines } from '../../domain/pricing/lines';
import { plainestOf } from '../../domain/pricing/prepayment';
import { soldCategory } from '../../domain/pricing/price-sale';
import type { CancellationRule, Line, Sale, SoldRoom } from '../../domain/pricing/sale';
import { EDGES, sellTime } from '../../domain/pricing/stay-times';
import { nameOf } from '../../hotel/lookup';
import type { Category, Tariff } from '../../hotel/settings/pricing';
import type { Hotel } from '../../hotel/settings/schema';
import type { Context } from '../../platform/core/context';
import { flatMapPaced } from '../../platform/db/pace';
import { finderOf } from './columns';
import { type BookingRows, outlineOf } from './group';
import { namedFinder } from './match-values';
import { NOTHING } from './read-guest';
import type { Report } from './report';
import type { RoomRow } from './rows';

/** A booking that is ready to be stored. */
export interface Planned {
  rows: BookingRows;
  status: BookingStatus;
  roomStatuses: BookingStatus[];
  sale: Sale;
  via?: Origin;
  siteName?: string;
}

const OTHER_SOURCES: Partial<Record<Origin, string>> = {
  portal: 'сайт, официальный сайт, модуль бронирования, website, booking engine, website booking engine',
  desk: 'от стойки, ресепшн, прямое, прямое бронирование, front desk, direct',
  phone: 'по телефону, звонок, by phone, telephone',
  walk_in: 'с улицы',
};

const originNamed = finderOf(
  [...ORIGINS, 'import' as const].map((origin) => [
    origin,
    // A comma would part a name in two.
    [
      ...Object.values(SOURCE_NAMES[origin]).map((name) => name.replace(',', '')),
      origin === 'import' ? '-' : (OTHER_SOURCES[origin] ?? origin),
    ].join(),
  ]),
);

/** Any source that is not one of the hotel's own is a travel site, under the spelling that it already has here. */
function sourceFinder(sites: readonly string[]): (source: string) => Pick<Planned, 'via' | 'siteName'> {
  const spellings = new Map(sites.map((name) => [foldText(name), name]));
  return (source) => {
    const via = NOTHING.test(source) ? 'import' : originNamed(source);
    if (via) return via === 'import' ? {} : { via };
    const siteName = spellings.get(foldText(source)) ?? source;
    spellings.set(foldText(source), siteName);
    return { via: 'site', siteName };
  };
}

/**
 * Adds a room to a sale. An early or late time within this hotel's usual hours is ignored, and its price goes to the
 * nights.
 */
function addRoom(hotel: Hotel, sale: Sale, room: SoldRoom, { times, total }: RoomRow): void {
  const timeLines: Line[] = [];
  for (const edge of EDGES) {
    const made = times[edge] && sellTime(hotel, sale, room, edge, times[edge]);
    if (!made) continue;
    room[edge] = made.sold;
    timeLines.push(made.line);
  }
  const forNights = total - sum(timeLines.map((line) => line.total));
  sale.rooms.push(room);
  sale.lines.push(...evenNightLines(room, forNights), ...timeLines);
  sale.total += total;
}

/** Makes a sale of each booking's rows. Capacity and prices are not checked: the hotel has already sold these stays. */
export async function planBookings(
  ctx: Context,
  hotel: Hotel,
  groups: readonly BookingRows[],
  report: Report,
): Promise<Planned[]> {
  const [tariffsNamed, sourceNamed] = [namedFinder(hotel.tariffs), sourceFinder(await knownSites(ctx))];
  const usualTariff = plainestOf(hotel.tariffs) as Tariff;
  const rules = new Map<string, CancellationRule>();

  function soldRoom(room: RoomRow, position: number): SoldRoom {
    const category = hotel.categories.find(({ id }) => id === room.category) as Category;
    const [known] = room.tariff ? tariffsNamed(room.tariff) : [usualTariff];
    const tariff = known ?? usualTariff;
    if (!known) {
      report.remark(room.row, {
        ru: `такого тарифа в отеле нет: его название сохранится, а условия будут как у тарифа «${nameOf(tariff).ru}»`,
        en: `a rate that the hotel does not have keeps its name, on the terms of "${tariff.id}"`,
      });
    }
    const ruleKey = `${tariff.id} ${room.start}`;
    const cancellation = rules.get(ruleKey) ?? cancellationRule(hotel, tariff, room.start);
    rules.set(ruleKey, cancellation);
    return {
      position,
      start: room.start,
      finish: room.finish,
      ...soldCategory(category),
      tariff: tariff.id,
      tariffName: known ? nameOf(known) : { ru: room.tariff, en: room.tariff },
      ...(tariff.codeOnly && { byCode: { meal: null } }),
      adults: room.adults,
      children: room.children,
      bed: null,
      meal: null,
      extraBeds: 0,
      cots: 0,
      cancellation,
    };
  }

  return flatMapPaced(groups, (rows) => {
    const [{ row, source }] = rows;
    const { start, finish, status: written } = outlineOf(rows);
    if (written === 'held') {
      report.remark(row, {
        ru: 'бронь, которая ждёт оплаты, здесь оплатить нельзя, поэтому она считается истёкшей',
        en: 'a hold cannot be paid here, so it counts as expired',
      });
    }
    const status = written === 'held' ? 'expired' : written;
    const sale: Sale = { start, finish, rooms: [], extras: [], lines: [], discounts: [], total: 0 };
    rows.forEach((room, position) => addRoom(hotel, sale, soldRoom(room, position), room));
    const roomStatuses = rows.map((room) => (isLive(status) ? room.status : status));
    return [{ rows, status, roomStatuses, sale, ...sourceNamed(source) }];
  });
}
