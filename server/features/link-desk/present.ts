import type { Connection, LinkState } from '@contract/api/link';
import { type Day, wallClock } from '@contract/dates';
import { type Language, LANGUAGES, type Text } from '@contract/language';
import { foldText } from '@contract/names';
import { linkedCategories } from '../../domain/inventory/linked';
import { categoryOfRoomType } from '../../domain/link/room-types';
import { readRoomMatches } from '../../domain/link/rooms';
import { isReadOnly, type Link, readLink } from '../../domain/link/state';
import { listedDoors } from '../../domain/rooms/doors';
import { nameOf } from '../../hotel/lookup';
import type { Category } from '../../hotel/settings/pricing';
import type { Context } from '../../platform/core/context';
import { fromJson } from '../../platform/db/tables';
import { itemName, type PmsItem } from '../../providers/pms/provider';
import { listOnlyHere, listTroubles, listWrites, troubledBookings } from './lists';
import { LINK_PROBLEMS, WARNINGS } from './words';

async function readProgress({ db }: Context, { state }: Link): Promise<Pick<Connection, 'progress' | 'behind'>> {
  const { total, unread, reached, behind } = await db
    .selectFrom('link_bookings')
    .select((row) => {
      const isUnread = row('read_at', 'is', null).and('problem', 'is', null);
      return [
        row.fn.countAll<number>().as('total'),
        row.fn.countAll<number>().filterWhere(isUnread).as('unread'),
        row.fn.min<Day | null>('arrival').filterWhere(isUnread).as('reached'),
        row.fn
          .countAll<number>()
          .filterWhere(row('is_changed', '=', 1).and('problem', 'is', null))
          .as('behind'),
      ];
    })
    .where('property', '=', state.property)
    .executeTakeFirstOrThrow();
  return { behind, progress: state.is_filled ? null : { read: total - unread, total, reached } };
}

/** With any that its bookings name and its own list lacks. */
export async function roomTypesOf(ctx: Context, link: Link): Promise<PmsItem[]> {
  const { roomTypes, rooms } = link.catalog;
  const heldBack = await troubledBookings(ctx, link).select('outline').where('problem', '=', 'room_type').execute();
  const named = [
    ...rooms.map(({ roomTypeId }) => roomTypeId),
    ...heldBack.flatMap(({ outline }) => (outline ? fromJson(outline).roomTypeIds : [])),
  ];
  const unlisted = [...new Set(named)].filter((id) => id !== '' && !roomTypes.some((type) => type.id === id));
  return [...roomTypes, ...unlisted.map((id) => ({ id, name: id }))];
}

function suggestionFor(ctx: Context, { pms, catalog }: Link, type: PmsItem): Category | undefined {
  const free = ctx.hotel.categories.filter((category) => pms.roomTypeOf(category) === undefined);
  const rooms = catalog.rooms.filter(({ roomTypeId }) => roomTypeId === type.id).map(({ name }) => foldText(name));
  return (
    free.find((category) =>
      LANGUAGES.some((language) => foldText(nameOf(category)[language]) === foldText(itemName(type, language))),
    ) ?? free.find((category) => listedDoors(category).some((door) => rooms.includes(foldText(door))))
  );
}

/** Several names may stand for one offset, so the clocks are compared. */
function isOtherZone({ hotel, now }: Context, timezone: string): boolean {
  return (
    Intl.supportedValuesOf('timeZone').includes(timezone) &&
    wallClock(now(), timezone).time !== wallClock(now(), hotel.timezone).time
  );
}

function warningsOf(
  ctx: Context,
  { pms, state, catalog }: Link,
  linked: readonly Category[],
  language: Language,
): Text[] {
  if (state.access === null) return [];
  const { timezone, roomTypes } = catalog;
  const lost = linked.filter(
    (category) => roomTypes.length > 0 && !roomTypes.some(({ id }) => id === pms.roomTypeOf(category)),
  );
  return [
    ...(linked.length === 0 ? [WARNINGS.nothingMatched] : []),
    ...lost.map((category) => WARNINGS.unknownType(nameOf(category)[language])),
    ...(timezone !== null && isOtherZone(ctx, timezone) ? [WARNINGS.timezone(timezone, ctx.hotel.timezone)] : []),
  ];
}

async function presentConnection(ctx: Context, link: Link, language: Language): Promise<Connection> {
  const { pms, state, catalog } = link;
  const linked = ctx.hotel.categories.filter((category) => pms.roomTypeOf(category) !== undefined);
  const matches = await readRoomMatches(ctx, link);
  const rooms = catalog.rooms.map(({ id, name, roomTypeId }) => ({
    id,
    name,
    room_type: roomTypeId,
    door: matches.doorOf(id)?.door ?? null,
    is_manual: matches.isManual(id),
  }));
  return {
    title: pms.title,
    property_id: pms.propertyId,
    property_name: catalog.name,
    is_pretend: pms.isPretend,
    access: state.access,
    read_at: state.read_at,
    problem: state.problem && LINK_PROBLEMS[state.problem][language],
    problem_since: state.problem_since,
    warnings: warningsOf(ctx, link, linked, language).map((text) => text[language]),
    ...(await readProgress(ctx, link)),
    room_types: (await roomTypesOf(ctx, link)).map((type) => {
      const category = categoryOfRoomType(ctx, type.id)?.id ?? null;
      const suggested = category === null ? (suggestionFor(ctx, link, type)?.id ?? null) : null;
      return { id: type.id, name: itemName(type, language), category, suggested };
    }),
    categories: ctx.hotel.categories.map((category) => ({
      id: category.id,
      name: nameOf(category)[language],
      room_type: pms.roomTypeOf(category) ?? null,
    })),
    rooms,
    free_doors:
      state.access === 'full'
        ? linked.flatMap(listedDoors).filter((door) => !rooms.some((room) => room.door === door))
        : [],
    waiting: await listWrites(ctx, link, 'waiting', language),
    troubles: await listTroubles(ctx, link, language),
    // Until all has been read, a booking may yet turn out to have its twin there.
    only_here: state.is_filled
      ? await listOnlyHere(
          ctx,
          linked.map(({ id }) => id),
        )
      : [],
  };
}

async function listStranded(ctx: Context, language: Language): Promise<LinkState['stranded']> {
  const linked = await linkedCategories(ctx);
  return ctx.hotel.categories
    .filter(({ id }) => linked.has(id))
    .map((category) => ({ name: nameOf(category)[language], room_type: category.travellineId ?? '' }));
}

export async function presentLink(ctx: Context, language: Language): Promise<LinkState> {
  const link = await readLink(ctx);
  return {
    connection: link && (await presentConnection(ctx, link, language)),
    is_read_only: await isReadOnly(ctx),
    by_hand: await listWrites(ctx, link, 'by_hand', language),
    stranded: link ? [] : await listStranded(ctx, language),
  };
}
