import type { Context } from '../../platform/core/context';
import type { RoomStay } from '../bookings/stored';
import { openerOf } from './doors';
import { type DoorCode, isCurrent, loadCodes } from './stored';

export type DoorKey = { state: 'ordinary' | 'pending' | 'failed' } | { state: 'ready'; code: string };

export function opensByCode({ hotel, providers }: Context, door: string): boolean {
  const opener = openerOf(hotel, door);
  return opener === 'box' || (opener === 'lock' && providers.locks !== null);
}

export function keyFrom(code: DoorCode | undefined): DoorKey {
  if (!code || !isCurrent(code)) return { state: 'ordinary' };
  if (code.status === 'ready' && code.digits !== null) return { state: 'ready', code: code.digits };
  return { state: code.status === 'failed' ? 'failed' : 'pending' };
}

/** The key of a room whose guests are in the house. */
export async function doorKeyOf(ctx: Context, stay: RoomStay): Promise<DoorKey> {
  return keyFrom((await loadCodes(ctx, { stayId: stay.id })).find(isCurrent));
}
