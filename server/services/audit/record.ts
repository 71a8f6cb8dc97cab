import { actorColumns } from '../../platform/base/actor';
import type { Tx } from '../../platform/core/transaction';
import { toJson } from '../../platform/db/tables';
import { type Action, CORRECTED_FIELDS, type CorrectedField, type FactsOf } from './actions';

export interface About {
  /** Shows the action on this booking's page. */
  bookingId?: number | null;
  /** Shows the action on this guest's page. */
  userId?: number | null;
  /** In the words of whoever did it. Erased with the guest. */
  reason?: string;
}

/** Adds a line to the audit, in the transaction that does the deed and in the name of its actor. */
export async function recordAction<Code extends Action>(
  tx: Tx,
  action: Code,
  facts: FactsOf<Code>,
  about: About = {},
): Promise<void> {
  await tx.db
    .insertInto('audit')
    .values({
      ...actorColumns(tx.actor),
      device_id: tx.actor.deviceId,
      action,
      facts: toJson<FactsOf<Action>>(facts),
      booking_id: about.bookingId ?? null,
      user_id: about.userId ?? null,
      reason: about.reason?.trim() ?? '',
      created_at: tx.now(),
    })
    .execute();
}

type Details = Partial<Record<CorrectedField, string | null>>;

export function correctedFields(before: Details, after: Details): CorrectedField[] {
  return (Object.keys(CORRECTED_FIELDS) as CorrectedField[]).filter(
    (field) => field in after && after[field] !== before[field],
  );
}

/** The values go into the reason, since erasing the guest must remove them. */
export function recordCorrection(tx: Tx, before: Details, after: Details, about: About): Promise<void> {
  const fields = correctedFields(before, after);
  const reason = fields.map((field) => `${before[field] || '—'} → ${after[field] || '—'}`).join('; ');
  return recordAction(tx, 'guest.corrected', { fields }, { ...about, reason });
}
