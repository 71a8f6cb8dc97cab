import type { Insertable } from 'kysely';
import { Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import { enqueue, enqueueAll } from '../../platform/core/outbox';
import type { Tx } from '../../platform/core/transaction';
import { orNone } from '../../platform/db/batches';
import { fromJson, type Tables, toJson } from '../../platform/db/tables';
import type { Letter } from './letter';

declare module '../../platform/core/outbox' {
  interface Tasks {
    'mail.send': { mailId: number };
    'mail.offer': { mailId: number };
  }
}

/** An imported booking's guest dealt with another system, and expects nothing from this one. */
export function mayMailAbout(ctx: Context, { source, email }: { source: string; email: string }): boolean {
  return ctx.providers.mail !== null && source !== 'import' && email !== '';
}

function rowOf(tx: Tx, letter: Letter): Insertable<Tables['mails']> {
  const { to: recipient, subject, bookingId: booking_id } = letter;
  return { booking_id, recipient, subject, letter: toJson(letter), status: 'waiting', created_at: tx.now() };
}

/**
 * Sends a letter once the transaction commits. With no provider or no address it does nothing, nor for an imported
 * booking, unless the letter `isExpected` because its guest has just paid here or staff have sent it.
 */
export async function queueMail(tx: Tx, letter: Letter, { isExpected = false } = {}): Promise<void> {
  const { to, bookingId } = letter;
  if (!tx.providers.mail || to === '') return;
  if (bookingId !== undefined && !isExpected) {
    const { source } = await tx.db
      .selectFrom('bookings')
      .select('source')
      .where('id', '=', bookingId)
      .executeTakeFirstOrThrow();
    if (!mayMailAbout(tx, { source, email: to })) return;
  }
  const { id } = await tx.db.insertInto('mails').values(rowOf(tx, letter)).returning('id').executeTakeFirstOrThrow();
  await enqueue(tx, 'mail.send', { mailId: id });
}

/** These give way to every other letter. */
export async function queueOffers(tx: Tx, letters: readonly Letter[]): Promise<void> {
  if (letters.length === 0) return;
  const rows = letters.map((letter) => rowOf(tx, letter));
  await enqueueAll(tx, 'mail.offer', await tx.db.insertInto('mails').values(rows).returning('id as mailId').execute());
}

/** Drops the letters about a booking that still wait to go to any other address. */
export async function dropMisaddressed(tx: Tx, bookingId: number, email: string): Promise<void> {
  const others = await tx.db
    .selectFrom('mails')
    .select(['id', 'letter'])
    .where('booking_id', '=', bookingId)
    .where('recipient', '!=', email)
    .execute();
  const ids = others.filter(({ letter }) => !fromJson(letter).isForSomeoneElse).map(({ id }) => id);
  await tx.db.deleteFrom('mails').where('id', 'in', orNone(ids)).execute();
}

export function noMail(): Refusal {
  return new Refusal(409, 'mail_unavailable', {
    ru: 'Такое письмо отправить нельзя. Обратитесь к администратору',
    en: 'This email cannot be sent. Please ask at reception',
  });
}
