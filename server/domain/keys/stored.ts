import type { Selectable, Updateable } from 'kysely';
import { notFound } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import { announceToStaff, type Tx } from '../../platform/core/transaction';
import { lockBooking, type StoredBooking } from '../bookings/stored';
import { announceBooking } from '../bookings/write';
import type { DoorCodeTable } from './tables';

export interface DoorCode extends Selectable<DoorCodeTable> {
  booking_id: number;
  /** Null before it is made, and after a restore. */
  digits: string | null;
}

const CURRENT = ['pending', 'ready', 'failed'] as const;

export const isCurrent = ({ status }: DoorCode): boolean => CURRENT.some((each) => each === status);

interface Which {
  id?: number;
  stayId?: number;
  bookingId?: number;
  door?: string;
  isLive?: true;
}

/** Oldest first. */
export async function loadCodes({ db }: Context, { id, stayId, bookingId, door, isLive }: Which): Promise<DoorCode[]> {
  let query = db
    .selectFrom('door_codes as code')
    .innerJoin('room_stays', 'room_stays.id', 'code.stay_id')
    .leftJoin('door_code_digits as own', 'own.code_id', 'code.id')
    .leftJoin('key_boxes as box', (join) => join.onRef('box.door', '=', 'code.door').on('code.kind', '=', 'box'))
    .selectAll('code')
    .select(({ fn }) => ['booking_id', fn.coalesce('own.digits', 'box.digits').as('digits')])
    .orderBy('code.id');
  if (id !== undefined) query = query.where('code.id', '=', id);
  if (stayId !== undefined) query = query.where('code.stay_id', '=', stayId);
  if (bookingId !== undefined) query = query.where('booking_id', '=', bookingId);
  if (door !== undefined) query = query.where('code.door', '=', door);
  if (isLive) query = query.where('code.status', 'in', [...CURRENT, 'retired']);
  return query.execute();
}

/** Locks the code's booking, and reads the code as it then is. */
export async function lockCode(tx: Tx, id: number): Promise<{ booking: StoredBooking; code: DoorCode }> {
  const [found] = await loadCodes(tx, { id });
  if (!found) throw notFound({ ru: 'Такого кода нет', en: 'There is no such code' });
  const booking = await lockBooking(tx, found.booking_id);
  const [code = found] = await loadCodes(tx, { id });
  return { booking, code };
}

/** A kiosk that waits for the code reads it again, and so does the desk. */
export async function updateCode(tx: Tx, code: DoorCode, facts: Updateable<DoorCodeTable>): Promise<void> {
  await tx.db.updateTable('door_codes').set(facts).where('id', '=', code.id).execute();
  if (facts.status === 'ended') await keepDigits(tx, code.id, null);
  await announceBooking(tx, code.booking_id);
  announceToStaff(tx, 'rooms');
}

export async function keepDigits(tx: Tx, code_id: number, digits: string | null): Promise<void> {
  await tx.db.deleteFrom('door_code_digits').where('code_id', '=', code_id).execute();
  if (digits !== null) await tx.db.insertInto('door_code_digits').values({ code_id, digits }).execute();
}

/** The part of a code's name that all of one stay's codes share. */
export const prefixOf = (name: string): string => name.slice(0, name.lastIndexOf(' ') + 1);
