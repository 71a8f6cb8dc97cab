import { HOUR_MS } from '@contract/dates';
import { type Language, LANGUAGE_IDS, LANGUAGES, type Text } from '@contract/language';
import { spendLetter } from '../../domain/bookings/allowances';
import { isManagedElsewhere } from '../../domain/bookings/master';
import { findOwnBooking } from '../../domain/bookings/ownership';
import { canMail, presentBooking } from '../../domain/bookings/present';
import { loadBooking } from '../../domain/bookings/stored';
import type { BookingEvent } from '../../domain/bookings/write';
import type { Context } from '../../platform/core/context';
import type { ServerModule } from '../../platform/core/module';
import { transact, type Tx } from '../../platform/core/transaction';
import type { Api } from '../../platform/http/api';
import { recordAction } from '../../services/audit/record';
import { limitOf, spendAllowance } from '../../services/limits/allowances';
import { revokeLinks } from '../../services/mailer/links';
import { dropMisaddressed, mayMailAbout, noMail, queueMail } from '../../services/mailer/queue';
import { bookingLetter, type Occasion } from './booking-letter';

const HOLD_ENDED: Text = {
  ru: 'Мы не получили оплату за 30 минут и сняли резерв. Если вы всё же оплатили, мы подтвердим бронирование, когда придут деньги, а если номер уже занят, вернём их полностью.',
  en: 'We did not receive your payment within 30 minutes, so we have released the room. If you did pay, we will confirm the booking when the payment arrives, or refund it in full if the room is no longer available.',
};
const RESENDS_PER_HOUR = 5;

async function mailBooking(tx: Tx, occasion: Occasion, { bookingId }: BookingEvent, asked?: Language): Promise<void> {
  const booking = await loadBooking(tx, bookingId);
  // A linked system writes to its guests itself, even about a booking that was first made here.
  if (!mayMailAbout(tx, booking) || (isManagedElsewhere(booking) && tx.actor.kind === 'channel')) return;
  const language = asked ?? booking.language;
  const letter = bookingLetter(tx, await presentBooking(tx, booking, language), language, occasion);
  await queueMail(tx, { ...letter, bookingId });
}

/** The old address may be a stranger's. Whatever it has opened is closed, and the guest gets a link of their own. */
async function readdress(tx: Tx, { bookingId }: { bookingId: number }): Promise<void> {
  const { status, email } = await loadBooking(tx, bookingId);
  await revokeLinks(tx, 'booking', [bookingId]);
  await dropMisaddressed(tx, bookingId, email);
  if (status === 'confirmed' || status === 'checked_in') await mailBooking(tx, 'confirmed', { bookingId });
}

async function mailHoldEnded(tx: Tx, { bookingId }: BookingEvent): Promise<void> {
  const { email, language, number } = await loadBooking(tx, bookingId);
  const subject = { ru: `Бронирование № ${number} не оплачено`, en: `Booking ${number} was not paid for` }[language];
  await queueMail(tx, {
    to: email,
    language,
    subject,
    bookingId,
    blocks: [{ kind: 'text', text: HOLD_ENDED[language] }],
  });
}

function serveLetters(api: Api, ctx: Context): void {
  api.serve('GET /mail/sendmail', 'owner', async ({ input, caller }) => {
    const booking = await findOwnBooking(ctx, caller, input.number);
    if (!canMail(ctx, booking)) throw noMail();
    await spendAllowance(ctx, `sendmail ${booking.id}`, limitOf(ctx, undefined, RESENDS_PER_HOUR), HOUR_MS);
    await spendLetter(ctx, caller, booking.email);
    const language = LANGUAGES.find((code) => LANGUAGE_IDS[code] === input.id_lang);
    const occasion = booking.status === 'cancelled' ? 'cancelled' : 'confirmed';
    const bookingId = booking.id;
    await transact(ctx, caller.actor, async (tx) => {
      await mailBooking(tx, occasion, { bookingId }, language);
      await recordAction(tx, 'booking.mailed_again', {}, { bookingId });
    });
    return { ok: true };
  });
}

export const letters: ServerModule = {
  routes: serveLetters,
  reactions: {
    'booking.left_unpaid': mailHoldEnded,
    'booking.confirmed': (tx, event) => mailBooking(tx, 'confirmed', event),
    'booking.changed': (tx, event) => mailBooking(tx, 'changed', event),
    'booking.email_corrected': readdress,
    // A hold that is dropped was never confirmed to anyone.
    'booking.cancelled': (tx, event) => (event.wasHeld ? Promise.resolve() : mailBooking(tx, 'cancelled', event)),
  },
};
