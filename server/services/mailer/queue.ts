import type { BookingTable } from '../../domain/bookings/tables';
import type { Context } from '../../platform/core/context';
import { enqueue } from '../../platform/core/outbox';
import type { Tx } from '../../platform/core/transaction';
import { toJson } from '../../platform/db/tables';
import type { Letter } from './letter';

declare module '../../platform/core/outbox' {
  interface Tasks {
    'mail.send': { mailId: number };
  }
}

/** An imported booking's guest dealt with another system, and expects nothing from this one. */
export function mayMailAbout(ctx: Context, { source, email }: Pick<BookingTable, 'source' | 'email'>): boolean {
  return ctx.providers.mail !== null && source !== 'import' && email !== '';
}

/** Sends a letter once the transaction commits. With no provider, no address or an imported booking it does nothing. */
export async function queueMail(tx: Tx, letter: Letter): Promise<void> {
  const { to, subject, bookingId } = letter;
  if (!tx.providers.mail || to === '') return;
  if (bookingId !== undefined) {
    const { source } = await tx.db
      .selectFrom('bookings')
      .select('source')
      .where('id', '=', bookingId)
      .executeTakeFirstOrThrow();
    if (!mayMailAbout(tx, { source, email: to })) return;
  }
  const { id } = await tx.db
    .insertInto('mails')
    .values({
      booking_id: bookingId,
      recipient: to,
      subject,
      letter: toJson(letter),
      status: 'waiting',
      created_at: tx.now(),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await enqueue(tx, 'mail.send', { mailId: id });
}
