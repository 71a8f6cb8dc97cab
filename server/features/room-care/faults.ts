import type { Selectable } from 'kysely';
import type { Input } from '@contract/api';
import type { RoomFault } from '@contract/api/housekeeping';
import { resolveDoor } from '../../domain/rooms/doors';
import { startOutage } from '../../domain/rooms/outages';
import { addRooms, roomFacts } from '../../domain/rooms/rooms';
import { requireItem } from '../../hotel/lookup';
import { notFound } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import { announceToStaff, type Tx } from '../../platform/core/transaction';
import { recordAction } from '../../services/audit/record';
import type { RoomFaultTable } from './tables';

export function openFaults({ db }: Context): Promise<RoomFault[]> {
  return db
    .selectFrom('room_faults as fault')
    .innerJoin('users', 'users.id', 'fault.staff_id')
    .select(['fault.id', 'door', 'category', 'text', 'reported_at', 'users.name as staff'])
    .orderBy('fault.id')
    .execute();
}

export async function reportFault(tx: Tx, staff_id: number, report: Input<'POST /desk/faults'>): Promise<void> {
  const category = requireItem(tx.hotel.categories, report.category, 'category', 'unknown_category');
  const room = resolveDoor(tx.hotel, report.door, category.id, 'door');
  const text = report.text.trim();
  await addRooms(tx, [room]);
  await tx.db
    .insertInto('room_faults')
    .values({ ...room, text, staff_id, reported_at: tx.now() })
    .execute();
  await recordAction(tx, 'room.fault_reported', roomFacts(tx, room.door, room.category), { reason: text });
  announceToStaff(tx, 'rooms');
}

/** Of two people who deal with one fault, the second is told so. */
async function takeFault(
  tx: Tx,
  id: number,
  action: 'room.fault_fixed' | 'room.fault_needs_repair',
): Promise<Selectable<RoomFaultTable>> {
  const fault = await tx.db.deleteFrom('room_faults').where('id', '=', id).returningAll().executeTakeFirst();
  if (!fault) throw notFound({ ru: 'Эта неисправность уже закрыта', en: 'This fault has already been closed' });
  await recordAction(tx, action, roomFacts(tx, fault.door, fault.category), { reason: fault.text });
  announceToStaff(tx, 'rooms');
  return fault;
}

export async function closeFault(tx: Tx, id: number): Promise<void> {
  await takeFault(tx, id, 'room.fault_fixed');
}

export async function repairFault(tx: Tx, { id, ...outage }: Input<'POST /desk/faults/repair'>): Promise<void> {
  const { door, category } = await takeFault(tx, id, 'room.fault_needs_repair');
  await startOutage(tx, { ...outage, door, category });
}
