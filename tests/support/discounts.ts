import { CLOCK } from '../../server/platform/base/actor';
import { transact } from '../../server/platform/core/transaction';
import { movePoints, pointsBalance } from '../../server/services/points/points';
import type { Client } from './client';
import type { TestHotel } from './hotel';

export function givePoints(hotel: TestHotel, guest: Client, amount: number) {
  return transact(hotel.ctx, CLOCK, (tx) => movePoints(tx, { user_id: guest.userId, amount, reason: 'adjusted' }));
}

export function pointsOf(hotel: TestHotel, guest: Client) {
  return pointsBalance(hotel.ctx, guest.userId);
}
