import { addDays, type Day, formatInstant, instantAt, wallClock } from '@contract/dates';
import type { Text } from '@contract/language';
import { loadBookings, type StoredBooking } from '../../domain/bookings/stored';
import { contactOf } from '../../domain/register/contacts';
import { reachesPhones } from '../../hotel/lookup';
import { CLOCK } from '../../platform/base/actor';
import type { Context } from '../../platform/core/context';
import { type Events, transact, type Tx } from '../../platform/core/transaction';
import type { Letter } from '../../services/mailer/letter';
import { queueMail } from '../../services/mailer/queue';
import { queueText } from '../../services/texter/queue';

declare module '../../platform/db/tables' {
  interface Tables {
    /** The invitations that have been sent. A booking that is moved to another day gets another. */
    arrival_letters: { booking_id: number; start: Day };
  }
}

/** Nobody is written to at night. */
const INVITING_HOURS = { from: '10:00', to: '21:00' };

const WORDS = {
  invitation: {
    ru: 'Ждём вас завтра: заселитесь без очереди',
    en: 'See you tomorrow: check in online and skip the queue',
  },
  atHome: {
    ru: 'Заполните анкету и оплатите проживание заранее. В отеле останется только получить ключ.',
    en: 'Register and pay in advance, and you will only need to collect your key when you arrive.',
  },
  atKiosk: {
    ru: 'Заселиться можно через терминал в холле. Возьмите с собой паспорт.',
    en: 'You can check in at the terminal in the lobby. Please bring your passport.',
  },
  number: { ru: 'Номер брони', en: 'Booking number' },
  arrival: { ru: 'Заезд', en: 'Check-in' },
  ready: { ru: 'Ваш номер готов', en: 'Your room is ready' },
  come: { ru: 'Подойдите к терминалу или на ресепшен.', en: 'Please come to the lobby terminal or to reception.' },
} satisfies Record<string, Text>;

function invitation(ctx: Context, { id, number, email, language, start, check_in }: StoredBooking): Letter {
  const arrival = formatInstant(instantAt(start, check_in, ctx.hotel.timezone), language, ctx.hotel.timezone);
  return {
    to: email,
    language,
    bookingId: id,
    subject: WORDS.invitation[language],
    blocks: [
      { kind: 'text', text: (reachesPhones(ctx) ? WORDS.atHome : WORDS.atKiosk)[language] },
      {
        kind: 'facts',
        rows: [
          [WORDS.number[language], number],
          [WORDS.arrival[language], arrival],
        ],
      },
      { kind: 'booking_link', leadsTo: 'check-in', withQr: true },
    ],
  };
}

/** The hotel has asked for these, so they go to the guests of imported bookings too. */
export async function inviteArrivals(ctx: Context): Promise<void> {
  const { selfCheckIn, timezone } = ctx.hotel;
  const { day, time } = wallClock(ctx.now(), timezone);
  if (!selfCheckIn.enabled || !selfCheckIn.letter || !ctx.providers.mail) return;
  if (time < INVITING_HOURS.from || time >= INVITING_HOURS.to) return;
  const start = addDays(day, 1);
  const invited = ctx.db.selectFrom('arrival_letters').select('booking_id').where('start', '=', start);
  const due = await loadBookings(ctx, (query) =>
    query
      .where('status', '=', 'confirmed')
      .where('start', '=', start)
      .where('email', '!=', '')
      .where('id', 'not in', invited),
  );
  for (const booking of due) {
    await transact(ctx, CLOCK, async (tx) => {
      const isFirst = await tx.db
        .insertInto('arrival_letters')
        .values({ booking_id: booking.id, start })
        .onConflict((row) => row.doNothing())
        .returning('start')
        .executeTakeFirst();
      if (isFirst) await queueMail(tx, invitation(tx, booking), { isExpected: true });
    });
  }
  await ctx.db.deleteFrom('arrival_letters').where('start', '<', day).execute();
}

/** An imported booking has no other letter with a QR code. */
export async function inviteAfresh(tx: Tx, { bookingId }: Events['booking.email_corrected']): Promise<void> {
  await tx.db.deleteFrom('arrival_letters').where('booking_id', '=', bookingId).execute();
}

/** It names no door: the document may not have been checked yet. */
export async function tellRoomIsReady(tx: Tx, { booking, stay }: Events['room.ready']): Promise<void> {
  const { phone, email, language } = await contactOf(tx, booking, stay);
  const [ready, come, bookingId] = [WORDS.ready[language], WORDS.come[language], booking.id];
  await queueText(tx, { to: phone, text: `${tx.hotel.name[language]}: ${ready}. ${come}`, bookingId });
  await queueMail(
    tx,
    {
      to: email,
      language,
      bookingId,
      subject: ready,
      blocks: [{ kind: 'text', text: come }],
      isForSomeoneElse: email !== booking.email,
    },
    { isExpected: true },
  );
}
