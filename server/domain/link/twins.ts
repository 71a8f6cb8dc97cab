import { sameSurname } from '@contract/surnames';
import type { Tx } from '../../platform/core/transaction';
import type { PmsBooking } from '../../providers/pms/provider';
import { lockBooking, type StoredBooking } from '../bookings/stored';
import { spanOf } from '../inventory/claims';
import { liveStays } from './pairs';
import { contactOf } from './people';
import type { LinkedBooking } from './tables';

/**
 * Foyer's own copy of a booking. One that was imported under its number surely is that. One with its dates and its
 * surname may be, and staff are asked, unless the booking `isOver`.
 */
export async function findTwin(
  tx: Tx,
  row: LinkedBooking,
  theirs: PmsBooking,
  isOver: boolean,
): Promise<{ booking: StoredBooking; isSure: boolean } | undefined> {
  const own = tx.db
    .selectFrom('bookings')
    .select(['id', 'surname'])
    .where('master', '=', 'foyer')
    .where('status', 'in', ['confirmed', 'checked_in'])
    .where(({ not, exists, selectFrom }) =>
      not(exists(selectFrom('link_bookings').select('booking_id').whereRef('booking_id', '=', 'bookings.id'))),
    )
    .orderBy('id');
  const imported = tx.db
    .selectFrom('booking_references')
    .select('booking_id')
    .where('system', '=', 'import')
    .where('number', '=', row.number);
  const sure = await own
    .where((each) => each('id', 'in', imported).or('id', '=', (row.verdict === 'same' && row.twin_id) || 0))
    .executeTakeFirst();
  if (sure) return { booking: await lockBooking(tx, sure.id), isSure: true };
  if (isOver || row.verdict === 'other') return undefined;

  const { start, finish } = spanOf(liveStays(theirs));
  const sameDates = await own.where('start', '=', start).where('finish', '=', finish).execute();
  const alike = sameDates.find(({ surname }) => sameSurname(surname, contactOf(theirs).surname));
  return alike && { booking: await lockBooking(tx, alike.id), isSure: false };
}
