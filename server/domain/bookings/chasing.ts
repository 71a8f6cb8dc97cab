import { sql } from 'kysely';
import type { Tx } from '../../platform/core/transaction';
import { judgeOpenBills } from '../folios/open-bills';

/** A bill that needs no chasing: its guests are checked in, or have yet to arrive and may pay at the hotel. */
const PAYS_IN_ITS_TIME = sql`exists (
  select 1 from bookings where id = open_bills.booking_id and (
    status = 'checked_in' or status = 'confirmed' and payment in ('hotel', 'part') and 'checked_out' not in (
      select own.status from room_stays as own where own.booking_id = bookings.id)))`;

/** Decides again whether these bookings' debts need chasing. Call it after changing a booking's status or way of paying. */
export async function reviewChasing(tx: Tx, bookingIds: readonly number[]): Promise<void> {
  if (bookingIds.length > 0) await judgeOpenBills(tx, bookingIds, sql`not ${PAYS_IN_ITS_TIME}`);
}
