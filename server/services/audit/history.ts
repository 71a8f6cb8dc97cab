import type { AuditLine } from '@contract/api/desk-rows';
import type { Language } from '@contract/language';
import type { Context } from '../../platform/core/context';
import { fromJson } from '../../platform/db/tables';
import { staffNames } from '../identity/staff-names';

export interface HistoryFilter {
  bookingId?: number;
  userId?: number;
  staffOnly?: boolean;
  before?: number;
  limit?: number;
}

/** Lines of the audit trail, the latest first. */
export async function readHistory(ctx: Context, filter: HistoryFilter, language: Language): Promise<AuditLine[]> {
  let query = ctx.db
    .selectFrom('staff_actions as action')
    .leftJoin('bookings', 'bookings.id', 'action.booking_id')
    .selectAll('action')
    .select('bookings.number')
    .orderBy('action.id', 'desc');
  if (filter.bookingId !== undefined) query = query.where('action.booking_id', '=', filter.bookingId);
  if (filter.userId !== undefined) query = query.where('action.user_id', '=', filter.userId);
  if (filter.staffOnly) query = query.where('action.staff_id', 'is not', null);
  if (filter.before !== undefined) query = query.where('action.id', '<', filter.before);
  if (filter.limit !== undefined) query = query.limit(filter.limit);
  const rows = await query.execute();
  const nameOf = await staffNames(ctx, rows);
  return rows.map((row) => ({
    id: row.id,
    at: row.created_at,
    staff: nameOf(row.staff_id),
    text: fromJson(row.text)[language],
    reason: row.reason,
    number_booking: row.number,
    user_id: row.user_id,
  }));
}
