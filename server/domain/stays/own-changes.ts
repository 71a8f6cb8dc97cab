import type { Kopecks } from '@contract/money';
import type { Actor } from '../../platform/base/actor';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import { changeBooking, weighChange, type WeighedChange } from '../bookings/change';
import type { StoredBooking } from '../bookings/stored';
import { changeFor, type RoomRevision } from './revise';

// What guests may buy for one room by themselves: an early check-in, a late check-out, more nights.

export type OwnChange = Pick<RoomRevision, 'position' | 'early' | 'late' | 'finish'>;

/** Refuses if it cannot be had. */
export function weighOwnChange(
  ctx: Context,
  actor: Actor,
  booking: StoredBooking,
  change: OwnChange,
): Promise<WeighedChange> {
  return weighChange(ctx, actor, booking, changeFor(ctx, booking, { rooms: [change] }));
}

/** `total` is the booking's new price, as the guest saw it. */
export function makeOwnChange(tx: Tx, booking: StoredBooking, change: OwnChange, total: Kopecks): Promise<void> {
  return changeBooking(tx, booking.id, changeFor(tx, booking, { rooms: [change] }), { total });
}
