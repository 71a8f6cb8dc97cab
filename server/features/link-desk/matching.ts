import { isGroup } from '@contract/hotel-document';
import { storeRoomMatch, storeTwinVerdict } from '../../domain/link/matches';
import { categoryOfRoomType } from '../../domain/link/room-types';
import { announceLink, type Link, readLink } from '../../domain/link/state';
import { resolveDoor } from '../../domain/rooms/doors';
import { requireItem } from '../../hotel/lookup';
import { invalid, notFound, Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import { recordAction } from '../../services/audit/record';
import { saveSettings } from '../../services/settings/save';
import { lockSettings } from '../../services/settings/store';
import { roomTypesOf } from './present';

async function requireLink(ctx: Context): Promise<Link> {
  const link = await readLink(ctx);
  if (link) return link;
  throw new Refusal(409, 'not_linked', { ru: 'TravelLine не подключён', en: 'TravelLine is not connected' });
}

/** Room types that are not named keep their categories. Parting them needs no connection. */
export async function matchRoomTypes(
  tx: Tx,
  matches: readonly { room_type: string; category: string | null }[],
): Promise<void> {
  const { revision, document } = await lockSettings(tx);
  for (const [index, { room_type, category }] of matches.entries()) {
    const earlier = matches.slice(0, index);
    if (earlier.some((other) => other.room_type === room_type || (category !== null && other.category === category))) {
      throw invalid(`matches[${index}]`, {
        ru: 'одной категории TravelLine может соответствовать только одна категория Foyer',
        en: 'a room type and a category are matched one to one',
      });
    }
    if (category === null || categoryOfRoomType(tx, room_type)?.id === category) continue;
    requireItem(tx.hotel.categories, category, `matches[${index}].category`, 'unknown_category');
    if (!(await roomTypesOf(tx, await requireLink(tx))).some(({ id }) => id === room_type))
      throw invalid(`matches[${index}].room_type`, {
        ru: 'в TravelLine нет такой категории',
        en: 'TravelLine has no such room type',
      });
  }
  const categories = (Array.isArray(document.categories) ? document.categories : []).filter(isGroup).map((category) => {
    const { travellineId, ...rest } = category;
    const match = matches.find((each) => each.category === category.id);
    if (match) return { ...rest, travellineId: match.room_type };
    return matches.some(({ room_type }) => room_type === travellineId) ? rest : category;
  });
  await saveSettings(tx, revision, { ...document, categories });
}

export async function matchRoom(tx: Tx, roomId: string, typed: string | null): Promise<void> {
  const link = await requireLink(tx);
  const room = link.catalog.rooms.find(({ id }) => id === roomId);
  if (!room) throw invalid('room', { ru: 'в TravelLine нет такого номера', en: 'TravelLine has no such room' });
  const category = categoryOfRoomType(tx, room.roomTypeId)?.id;
  if (typed !== null && category === undefined)
    throw invalid('room', { ru: 'сначала сопоставьте категорию этого номера', en: 'match this room’s type first' });
  const door = typed === null ? null : resolveDoor(tx.hotel, typed, category ?? '', 'door').door;

  await storeRoomMatch(tx, roomId, door);
  await recordAction(tx, 'link.room_matched', { room: room.name, door });
  tx.afterCommit(() => announceLink(tx));
}

/** The next reading acts on it. */
export async function judgeTwin(tx: Tx, id: number, isSame: boolean): Promise<void> {
  const row = await tx.db.selectFrom('link_bookings').selectAll().where('id', '=', id).executeTakeFirst();
  if (!row) throw notFound();
  const verdict = isSame ? 'same' : 'other';
  if (row.problem !== 'twin') {
    if (row.verdict === verdict) return;
    throw new Refusal(409, 'already_decided', {
      ru: 'С этой бронью уже разобрались',
      en: 'This booking has been dealt with already',
    });
  }
  await storeTwinVerdict(tx, id, verdict);
  await recordAction(tx, `link.twin_${verdict}`, {}, { bookingId: row.twin_id });
}
