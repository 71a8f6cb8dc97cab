import type { Text } from '@contract/language';
import type { Context } from '../../platform/core/context';
import { toJson } from '../../platform/db/tables';

export interface StaffAction {
  /** Null when the guest, a provider or the clock did it. */
  staffId: number | null;
  /** Shows the action on this booking's page. */
  bookingId?: number | null;
  /** Shows the action on this guest's page. */
  userId?: number | null;
  /** What was done, such as "Order 12 confirmed". It outlives an erased guest, so it names nobody. */
  text: Text;
  /** In the words of whoever did it. Erased with the guest. */
  reason?: string;
}

/** Adds a line to the audit trail. Pass the transaction that does the deed. */
export async function recordStaffAction(ctx: Context, action: StaffAction): Promise<void> {
  await ctx.db
    .insertInto('staff_actions')
    .values({
      staff_id: action.staffId,
      booking_id: action.bookingId ?? null,
      user_id: action.userId ?? null,
      text: toJson(action.text),
      reason: action.reason?.trim() ?? '',
      created_at: ctx.now(),
    })
    .execute();
}
