import type { Context } from '../../platform/core/context';
import type { RoomStay } from '../bookings/stored';

export type DoorKey = { state: 'ordinary' | 'pending' | 'failed' } | { state: 'ready'; code: string };

/** Whether a door opens by a code. */
export async function opensByCode(_ctx: Context, _door: string): Promise<boolean> {
  return false;
}

/** The key of a room whose guests are in the house. */
export async function doorKeyOf(_ctx: Context, _stay: RoomStay): Promise<DoorKey> {
  return { state: 'ordinary' };
}
