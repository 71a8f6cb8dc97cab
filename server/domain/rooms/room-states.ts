import type { Input } from '@contract/api';
import { formatDay, nightsOf } from '@contract/dates';
import type { Text } from '@contract/language';
import { firstNightOnSale, nameOf, requireItem } from '../../hotel/lookup';
import { invalid, notFound, Refusal } from '../../platform/base/refusal';
import type { Tx } from '../../platform/core/transaction';
import { recordStaffAction } from '../../services/audit/audit';
import { claimRooms, lockCategories, releaseRooms } from '../inventory/claims';
import { describeNights, requireNights } from '../inventory/night-range';
import { readStock } from '../inventory/stock';
import { lockDoors, resolveDoor, setDirty, takeDoorNights } from './doors';

const holderOfOutage = (id: number): string => `outage:${id}`;

async function record(tx: Tx, staffId: number, text: Text, reason?: string): Promise<void> {
  await recordStaffAction(tx, { staffId, text, reason });
  tx.afterCommit(() => tx.live.announce(['staff'], { topic: 'rooms' }));
}

function roomName(tx: Tx, door: string | null, id: string): Text {
  if (door !== null) return { ru: `Номер ${door}`, en: `Room ${door}` };
  const name = nameOf(tx.hotel.categories.find((category) => category.id === id) ?? { id });
  return { ru: `Номер категории «${name.ru}»`, en: `A "${name.en}" room` };
}

export async function markRoom(tx: Tx, input: Input<'POST /desk/rooms/state'>, staffId: number): Promise<void> {
  const category = requireItem(tx.hotel.categories, input.category, 'category', 'unknown_category');
  // A door that has since left the hotel file must still be markable as clean.
  const known = await tx.db.selectFrom('dirty_doors').selectAll().where('door', '=', input.door).executeTakeFirst();
  const door = known ?? resolveDoor(tx.hotel, input.door, category.id, 'door');
  await setDirty(tx, door, input.dirty);
  const room = roomName(tx, door.door, door.category);
  const text = input.dirty
    ? { ru: `${room.ru} нужно убрать`, en: `${room.en} marked dirty` }
    : { ru: `${room.ru} убран`, en: `${room.en} marked clean` };
  await record(tx, staffId, text);
}

/** Takes one room off sale, and keeps guests out of its door. */
export async function startOutage(tx: Tx, input: Input<'POST /desk/rooms/outage'>, staffId: number): Promise<number> {
  const { start, finish } = requireNights(tx, input);
  const category = requireItem(tx.hotel.categories, input.category, 'category', 'unknown_category');
  const door = input.door === undefined ? null : resolveDoor(tx.hotel, input.door, category.id, 'door');
  if (door ? door.category !== category.id : Array.isArray(category.rooms)) {
    throw invalid('door', { ru: 'укажите номер этой категории', en: 'name a room of this category' });
  }

  await lockDoors(tx);
  await lockCategories(tx, [category.id]);
  const { id } = await tx.db
    .insertInto('outages')
    .values({ category: category.id, door: door?.door ?? null, start, finish, reason: input.reason.trim() })
    .returning('id')
    .executeTakeFirstOrThrow();
  if (door) await takeDoorNights(tx, door, { start, finish }, { outage_id: id });
  const stock = await readStock(tx, start, finish);
  const full = nightsOf(start, finish).find((night) => stock.unclaimed(category, night) < 1);
  if (full !== undefined && !input.overbook) {
    throw new Refusal(409, 'would_overbook', {
      ru: `На ${formatDay(full, 'ru')} все номера этой категории проданы: одному гостю не хватит места`,
      en: `Every room of this category is sold for ${formatDay(full, 'en')}: one guest would have no room`,
    });
  }
  await claimRooms(tx, holderOfOutage(id), { start, finish, categories: [category.id] });

  const room = roomName(tx, door?.door ?? null, category.id);
  const text = {
    ru: `${room.ru} на ремонте: ${describeNights(input, 'ru')}`,
    en: `${room.en} out of service: ${describeNights(input, 'en')}`,
  };
  await record(tx, staffId, text, input.reason);
  return id;
}

/** The nights already lost stay on the chart. */
export async function endOutage(tx: Tx, id: number, staffId: number): Promise<void> {
  await lockDoors(tx);
  const tonight = firstNightOnSale(tx);
  const outage = await tx.db
    .selectFrom('outages')
    .selectAll()
    .where('id', '=', id)
    .where('finish', '>', tonight)
    .executeTakeFirst();
  if (!outage) throw notFound({ ru: 'Этот ремонт уже закончен', en: 'This room is already back in service' });
  await releaseRooms(tx, holderOfOutage(id), tonight);
  await tx.db.deleteFrom('door_nights').where('outage_id', '=', id).where('night', '>=', tonight).execute();
  if (outage.start >= tonight) await tx.db.deleteFrom('outages').where('id', '=', id).execute();
  else await tx.db.updateTable('outages').set({ finish: tonight }).where('id', '=', id).execute();
  const room = roomName(tx, outage.door, outage.category);
  await record(tx, staffId, { ru: `${room.ru} снова в продаже`, en: `${room.en} is back in service` });
}
