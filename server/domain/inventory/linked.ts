import { nameOf } from '../../hotel/lookup';
import { Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import { readMeta, writeMetaOnce } from '../../platform/db/meta';

// A linked system sells some categories, and cannot be told of a sale here. So Foyer claims none of their rooms itself.

const WAS_LINKED = 'was-linked';

/**
 * Notes that the hotel has been linked. Backups keep this note but not the keys, so a restored hotel does not sell
 * rooms that the linked system has sold meanwhile.
 */
export function rememberLink({ db }: Context): Promise<void> {
  return writeMetaOnce(db, WAS_LINKED, 'yes');
}

/** The ids of the categories that only the linked system sells. One is Foyer's again once it names no room type. */
export async function linkedCategories(ctx: Context): Promise<ReadonlySet<string>> {
  const matched = ctx.hotel.categories.filter(({ travellineId }) => travellineId !== undefined);
  const isLinked = matched.length > 0 && (await readMeta(ctx.db, WAS_LINKED)) !== undefined;
  return new Set(isLinked ? matched.map(({ id }) => id) : []);
}

/** Null if none of `rooms` is of a linked category. */
export function linkedRefusal(
  { hotel }: Context,
  linked: ReadonlySet<string>,
  rooms: readonly { category: string }[],
): Refusal | null {
  const category = hotel.categories.find(({ id }) => linked.has(id) && rooms.some((room) => room.category === id));
  if (!category) return null;
  const name = nameOf(category);
  return new Refusal(409, 'linked_category', {
    ru: `Номера «${name.ru}» отель продаёт через TravelLine. Забронировать, продлить или закрыть такой номер можно только там`,
    en: `The hotel sells "${name.en}" rooms through TravelLine. Such a room can be booked, extended or closed only there`,
  });
}
