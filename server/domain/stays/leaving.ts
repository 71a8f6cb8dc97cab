import { today } from '../../hotel/lookup';
import type { Context } from '../../platform/core/context';
import { hasArrived, wrongStatus } from '../bookings/status';
import { assertProven, type OpenedRoom } from '../bookings/stay-access';

// Who may see a room's bill, check it out and rate it without reception.

/** Number, surname and door are enough from the day of departure. Before that it takes a proof. */
export function mayLeave(ctx: Context, { stay, access }: OpenedRoom): boolean {
  return hasArrived(stay) && (access === 'proven' || (access === 'door' && today(ctx) >= stay.finish));
}

export function assertMayLeave(ctx: Context, room: OpenedRoom): void {
  if (!hasArrived(room.stay)) throw wrongStatus(room.stay.status);
  if (!mayLeave(ctx, room)) assertProven(room);
}

/** One room of several is the caller's, and the rest are other people's. */
export const isGroupMember = ({ isOwner, booking }: OpenedRoom): boolean => !isOwner && booking.stays.length > 1;
