import type { Text } from '@contract/language';
import { categoryName, requireItem } from '../../hotel/lookup';
import { actorColumns } from '../../platform/base/actor';
import type { Context } from '../../platform/core/context';
import { announceToStaff, type Tx } from '../../platform/core/transaction';
import { inBatches } from '../../platform/db/batches';
import { recordAction } from '../../services/audit/record';
import { type Door, listedDoors, resolveDoor } from './doors';
import type { RoomState } from './tables';

/** Makes sure that each door has its row. */
export async function addRooms(ctx: Context, doors: readonly Door[]): Promise<void> {
  for (const batch of inBatches(doors)) {
    await ctx.db
      .insertInto('rooms')
      .values(batch.map(({ door, category }) => ({ door, category })))
      .onConflict((row) => row.doNothing())
      .execute();
  }
}

/** Gives each door of the settings a row in its category. A door that has left them keeps its row, for its history. */
export async function followListedDoors(ctx: Context): Promise<void> {
  const doors = ctx.hotel.categories.flatMap((category) =>
    listedDoors(category).map((door) => ({ door, category: category.id })),
  );
  for (const batch of inBatches(doors)) {
    await ctx.db
      .insertInto('rooms')
      .values(batch)
      .onConflict((row) =>
        row
          .column('door')
          .doUpdateSet(({ ref }) => ({ category: ref('excluded.category') }))
          .whereRef('rooms.category', '!=', 'excluded.category'),
      )
      .execute();
  }
}

export function dirtyRooms(ctx: Context): Promise<Door[]> {
  return ctx.db.selectFrom('rooms').select(['door', 'category']).where('state', '=', 'dirty').execute();
}

export async function setRoomState(tx: Tx, { door, category }: Door, state: RoomState): Promise<void> {
  const values = { category, state, ...actorColumns(tx.actor), changed_at: tx.now() };
  await tx.db
    .insertInto('rooms')
    .values({ door, ...values })
    .onConflict((row) => row.column('door').doUpdateSet(values))
    .execute();
  announceToStaff(tx, 'rooms');
}

/** How the audit names a room. */
export function roomFacts(
  { hotel }: Context,
  door: string | null,
  id: string,
): { door: string | null; category: Text } {
  return { door, category: categoryName(hotel, id) };
}

export async function markRoom(tx: Tx, categoryId: string, typed: string, state: RoomState): Promise<void> {
  const category = requireItem(tx.hotel.categories, categoryId, 'category', 'unknown_category');
  // A door that has since left the hotel file must still be markable as clean.
  const door =
    (await dirtyRooms(tx)).find((room) => room.door === typed) ?? resolveDoor(tx.hotel, typed, category.id, 'door');
  await setRoomState(tx, door, state);
  await recordAction(tx, `room.${state}`, roomFacts(tx, door.door, door.category));
}
