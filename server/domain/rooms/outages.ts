import { type Day, formatDay, nightsOf } from '@contract/dates';
import { firstNightOnSale, requireItem } from '../../hotel/lookup';
import { invalid, notFound, Refusal } from '../../platform/base/refusal';
import { announceToStaff, type Tx } from '../../platform/core/transaction';
import { recordAction } from '../../services/audit/record';
import { claimRooms, countByNight, lockCategories, releaseRooms } from '../inventory/claims';
import { linkedCategories, linkedRefusal } from '../inventory/linked';
import { type NightRange, requireNights } from '../inventory/night-range';
import { findOverstays } from '../inventory/overstays';
import { readStock } from '../inventory/stock';
import { doorTaken, freeDoorNights, lockDoors, takeDoorNights } from './door-nights';
import { resolveDoor } from './doors';
import { roomFacts } from './rooms';

const holderOfOutage = (id: number): string => `outage:${id}`;

export interface Outage extends NightRange {
  category: string;
  door?: string;
  reason: string;
  /** Goes ahead even if a guest is then left with no room. */
  overbook?: boolean;
}

/** Guests who overstay have their door, though no night of it is theirs. */
async function assertNoOverstay(tx: Tx, door: string, from: Day): Promise<void> {
  const overstay = (await findOverstays(tx)).find((each) => each.door === door && each.nights.includes(from));
  if (!overstay) return;
  const { number } = await tx.db
    .selectFrom('bookings')
    .select('number')
    .where('id', '=', overstay.booking_id)
    .executeTakeFirstOrThrow();
  throw doorTaken(door, from, number);
}

/** Takes one room off sale, and keeps guests out of its door. */
export async function startOutage(tx: Tx, outage: Outage): Promise<number> {
  const { start, finish } = requireNights(tx, outage);
  const category = requireItem(tx.hotel.categories, outage.category, 'category', 'unknown_category');
  const linked = linkedRefusal(tx, await linkedCategories(tx), [outage]);
  if (linked) throw linked;
  const door = outage.door === undefined ? null : resolveDoor(tx.hotel, outage.door, category.id, 'door');
  if (door ? door.category !== category.id : Array.isArray(category.rooms)) {
    throw invalid('door', { ru: 'укажите номер этой категории', en: 'name a room of this category' });
  }

  await lockDoors(tx);
  await lockCategories(tx, [{ category: category.id }]);
  if (door) await assertNoOverstay(tx, door.door, start);
  const { id } = await tx.db
    .insertInto('outages')
    .values({ category: category.id, door: door?.door ?? null, start, finish, reason: outage.reason.trim() })
    .returning('id')
    .executeTakeFirstOrThrow();
  if (door) await takeDoorNights(tx, door, { start, finish }, { outage_id: id });
  const stock = await readStock(tx, start, finish);
  const full = nightsOf(start, finish).find((night) => stock.unclaimed(category, night) < 1);
  if (full !== undefined && !outage.overbook) {
    throw new Refusal(409, 'would_overbook', {
      ru: `На ${formatDay(full, 'ru')} все номера этой категории проданы: одному гостю не хватит места`,
      en: `Every room of this category is sold for ${formatDay(full, 'en')}: one guest would have no room`,
    });
  }
  await claimRooms(tx, {
    holder: holderOfOutage(id),
    counts: countByNight([{ start, finish, category: category.id }]),
  });
  const { from, to, reason } = outage;
  await recordAction(
    tx,
    'room.out_of_service',
    { ...roomFacts(tx, door?.door ?? null, category.id), from, to },
    { reason },
  );
  announceToStaff(tx, 'rooms');
  return id;
}

/** The nights already lost stay on the chart. */
export async function endOutage(tx: Tx, id: number): Promise<void> {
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
  await freeDoorNights(tx, { outage_id: id }, tonight);
  if (outage.start >= tonight) await tx.db.deleteFrom('outages').where('id', '=', id).execute();
  else await tx.db.updateTable('outages').set({ finish: tonight }).where('id', '=', id).execute();
  await recordAction(tx, 'room.back_in_service', roomFacts(tx, outage.door, outage.category));
  announceToStaff(tx, 'rooms');
}
