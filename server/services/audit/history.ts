import { sql } from 'kysely';
import type { AuditLine } from '@contract/api/desk-rows';
import type { Language } from '@contract/language';
import { staffIdIn } from '../../platform/base/actor';
import type { Context } from '../../platform/core/context';
import { fromJson } from '../../platform/db/tables';
import { staffNames } from '../identity/staff-names';
import { wordsFor } from './actions';

export interface HistoryFilter {
  bookingId?: number;
  userId?: number;
  staffOnly?: boolean;
  before?: number;
  limit?: number;
}

/** Lines of the audit, the latest first. */
export async function readHistory(ctx: Context, filter: HistoryFilter, language: Language): Promise<AuditLine[]> {
  let query = ctx.db
    .selectFrom('audit')
    .leftJoin('bookings', 'bookings.id', 'audit.booking_id')
    .selectAll('audit')
    .select('bookings.number')
    .orderBy('audit.id', 'desc');
  if (filter.bookingId !== undefined) query = query.where('audit.booking_id', '=', filter.bookingId);
  if (filter.userId !== undefined) query = query.where('audit.user_id', '=', filter.userId);
  // A literal, which lets the database use the index of what staff did.
  if (filter.staffOnly) query = query.where('actor_kind', '=', sql.lit('staff'));
  if (filter.before !== undefined) query = query.where('audit.id', '<', filter.before);
  if (filter.limit !== undefined) query = query.limit(filter.limit);
  const rows = await query.execute();
  const staffName = await staffNames(ctx, rows.map(staffIdIn));
  return rows.map((row) => ({
    id: row.id,
    at: row.created_at,
    actor: row.actor_kind,
    action: row.action,
    staff: staffName(staffIdIn(row)),
    text: wordsFor(row.action, fromJson(row.facts), language),
    reason: row.reason,
    number_booking: row.number,
    user_id: row.user_id,
  }));
}
