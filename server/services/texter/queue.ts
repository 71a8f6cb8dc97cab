import type { Generated } from 'kysely';
import { DAY_MS, type Instant } from '@contract/dates';
import { normalizePhone } from '@contract/phone';
import type { Context } from '../../platform/core/context';
import { enqueue } from '../../platform/core/outbox';
import type { Tx } from '../../platform/core/transaction';
import { countUse } from '../limits/allowances';

declare module '../../platform/db/tables' {
  interface Tables {
    /** Messages that have yet to be sent. `text` is null for one that is composed at sending. */
    texts: {
      id: Generated<number>;
      booking_id: number | null;
      phone: string;
      text: string | null;
      /** Set before the provider is asked, and cleared only by its refusal. */
      is_out: Generated<Flag>;
      created_at: Instant;
    };
  }
}

declare module '../../platform/core/outbox' {
  interface Tasks {
    'text.send': { textId: number };
  }
}

export interface TextMessage {
  to: string;
  text: string;
  /** It is erased with this booking's guest. */
  bookingId?: number;
}

const TEXTS_A_DAY_PER_ROOM = 20;

export const canText = (ctx: Context): boolean => ctx.providers.sms !== null;

async function isWithinLimit(tx: Tx, bookingId: number): Promise<boolean> {
  const rooms = await tx.db.selectFrom('room_stays').select('id').where('booking_id', '=', bookingId).execute();
  return (await countUse(tx, `texts ${bookingId}`, DAY_MS)).used <= TEXTS_A_DAY_PER_ROOM * rooms.length;
}

/** Without `text`, the caller's own task gives it to `sendText`. Null if nothing is to be sent. */
export async function reserveText(
  tx: Tx,
  { to, text, bookingId }: Omit<TextMessage, 'text'> & { text?: string },
): Promise<number | null> {
  const phone = normalizePhone(to);
  if (!canText(tx) || phone === null) return null;
  if (bookingId !== undefined && !(await isWithinLimit(tx, bookingId))) return null;
  const { id } = await tx.db
    .insertInto('texts')
    .values({ booking_id: bookingId, phone, text, created_at: tx.now() })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

/** Sends an SMS once the transaction commits. With no provider or no phone it does nothing. */
export async function queueText(tx: Tx, message: TextMessage): Promise<void> {
  const textId = await reserveText(tx, message);
  if (textId !== null) await enqueue(tx, 'text.send', { textId });
}
