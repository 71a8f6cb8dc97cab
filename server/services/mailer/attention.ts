import { type Instant, MINUTE_MS } from '@contract/dates';
import { notFound } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import { announceToStaff, type Tx } from '../../platform/core/transaction';
import type { Warning } from '../../platform/core/warnings';
import { fromJson } from '../../platform/db/tables';
import { recordAction } from '../audit/record';
import { queueMail } from './queue';

const STUCK_AFTER_MS = 15 * MINUTE_MS;
const MAX_LISTED = 100;

export interface UndeliveredMail {
  id: number;
  number_booking: string | null;
  recipient: string;
  subject: string;
  /** A waiting letter is still being tried; a failed one is not. */
  status: 'waiting' | 'failed';
  error: string | null;
  created_at: Instant;
}

export function mailNeedingAttention(ctx: Context): Promise<UndeliveredMail[]> {
  return (
    ctx.db
      .selectFrom('mails')
      .leftJoin('bookings', 'bookings.id', 'mails.booking_id')
      .select([
        'mails.id',
        'bookings.number as number_booking',
        'recipient',
        'subject',
        'mails.status',
        'error',
        'mails.created_at',
      ])
      .where((row) =>
        row.or([row('mails.status', '=', 'failed'), row('mails.created_at', '<=', ctx.now() - STUCK_AFTER_MS)]),
      )
      // A mailing's refused addresses must not push a guest's letter off the list.
      .orderBy((row) => row('mails.booking_id', 'is', null))
      .orderBy('mails.id', 'desc')
      .limit(MAX_LISTED)
      .execute()
  );
}

/** No letter can leave, so the desk is told at once. */
export async function refusedSender({ db }: Context): Promise<Warning[]> {
  const refused = await db
    .selectFrom('mails')
    .select('error')
    .where('status', '=', 'waiting')
    .where('is_sender_refused', '=', 1)
    .orderBy('id', 'desc')
    .limit(1)
    .execute();
  return refused.map(({ error }) => ({
    code: 'sender_refused',
    text: {
      ru: `Почтовый сервер не принимает письма отеля. Проверьте адрес отправителя, логин и пароль: после этого письма уйдут сами. Ответ сервера: ${error}`,
      en: `The mail server refuses the hotel’s emails. Check the sender’s address, the login and the password, and they will be sent automatically. Its reply: ${error}`,
    },
  }));
}

/** A retry goes to the booking's present address, which staff may just have corrected. */
export async function resolveMail(tx: Tx, id: number, action: 'retry' | 'dismiss'): Promise<void> {
  const mail = await tx.db.deleteFrom('mails').where('id', '=', id).returning('letter').executeTakeFirst();
  if (!mail)
    throw notFound({ ru: 'Это письмо уже отправлено или убрано', en: 'This email has been sent or dismissed' });
  announceToStaff(tx, 'mail');
  const letter = fromJson(mail.letter);
  await recordAction(tx, action === 'retry' ? 'mail.retried' : 'mail.dismissed', {}, { bookingId: letter.bookingId });
  if (action === 'dismiss') return;
  const booking = await tx.db
    .selectFrom('bookings')
    .select('email')
    .where('id', '=', letter.bookingId ?? 0)
    .executeTakeFirst();
  const to = booking && !letter.isForSomeoneElse ? booking.email : letter.to;
  await queueMail(tx, { ...letter, to }, { isExpected: true });
}
