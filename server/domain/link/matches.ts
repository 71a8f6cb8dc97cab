import type { Tx } from '../../platform/core/transaction';
import { orNone } from '../../platform/db/batches';
import { readAgain } from './queue';

// Stores which rooms staff have matched between Foyer and the linked system. The next reading acts on that.

/** With no door, the room is matched by its name again. */
export async function storeRoomMatch(tx: Tx, roomId: string, door: string | null): Promise<void> {
  await tx.lock('link-rooms');
  await tx.db
    .deleteFrom('link_rooms')
    .where((row) => row('room_id', '=', roomId).or('door', '=', door ?? ''))
    .execute();
  if (door !== null) await tx.db.insertInto('link_rooms').values({ door, room_id: roomId }).execute();
  // Forget the room last seen for its stays, so that the next reading gives them their doors again.
  const moved = await tx.db
    .updateTable('link_stays')
    .set({ their_room: null })
    .where('their_room', '=', roomId)
    .where('their_status', 'in', ['confirmed', 'checked_in'])
    .returning('booking_id')
    .execute();
  const rows = await tx.db
    .selectFrom('link_bookings')
    .select('id')
    .where((row) =>
      row('problem', '=', 'room').or('booking_id', 'in', orNone(moved.map(({ booking_id }) => booking_id))),
    )
    .execute();
  await readAgain(
    tx,
    rows.map(({ id }) => id),
  );
}

export async function storeTwinVerdict(tx: Tx, id: number, verdict: 'same' | 'other'): Promise<void> {
  await tx.db.updateTable('link_bookings').set({ verdict }).where('id', '=', id).execute();
  await readAgain(tx, [id]);
}
