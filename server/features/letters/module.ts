import { DAY_MS, HOUR_MS } from '@contract/dates';
import { type Language, LANGUAGE_IDS, LANGUAGES } from '@contract/language';
import type { Kopecks } from '@contract/money';
import { HEADERS } from '@contract/protocol';
import { findOwnBooking } from '../../domain/bookings/ownership';
import { presentBooking } from '../../domain/bookings/present';
import { loadBooking } from '../../domain/bookings/stored';
import { Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import { createOnce } from '../../platform/core/idempotency';
import type { Topic } from '../../platform/core/module';
import { transact, type Tx } from '../../platform/core/transaction';
import type { Api } from '../../platform/http/api';
import { headerText, identityOf, originOf, staffIdOf } from '../../platform/http/caller';
import { listSandboxMail } from '../../providers/mail/sandbox';
import { recordStaffAction } from '../../services/audit/audit';
import { limitOf, spendAllowance } from '../../services/limits/allowances';
import { resolveMail } from '../../services/mailer/attention';
import { revokeLinks } from '../../services/mailer/links';
import { mayMailAbout, queueMail } from '../../services/mailer/queue';
import { forgetOldMail, mailGuestData } from '../../services/mailer/retention';
import { sendMail } from '../../services/mailer/send';
import { countSubscribers, mailOffer, subscribe } from '../../services/mailer/subscribers';
import { serveUnsubscribePage } from '../mailings/unsubscribe-page';
import { bookingLetter, type Occasion } from './booking-letter';

const MAILED_AGAIN = { ru: 'Подтверждение отправлено повторно', en: 'Confirmation mailed again' };
const OFFER_MAILED = { ru: 'Отправлена рассылка', en: 'An offer was mailed' };
const RESENDS_PER_HOUR = 5;
const SUBSCRIPTIONS_PER_DAY = 30;

async function mailBooking(
  tx: Tx,
  occasion: Occasion,
  { bookingId, refund = 0 }: { bookingId: number; refund?: Kopecks },
  asked?: Language,
): Promise<void> {
  const booking = await loadBooking(tx, bookingId);
  if (!mayMailAbout(tx, booking)) return;
  const language = asked ?? booking.language;
  const letter = bookingLetter(tx, await presentBooking(tx, booking, language), language, occasion, refund);
  await queueMail(tx, { ...letter, bookingId });
}

/** The old address may be a stranger's. Whatever it has opened is closed, and the guest gets a link of their own. */
async function readdress(tx: Tx, { bookingId }: { bookingId: number }): Promise<void> {
  const { status, email } = await loadBooking(tx, bookingId);
  await revokeLinks(tx, 'booking', [bookingId]);
  await tx.db.deleteFrom('mails').where('booking_id', '=', bookingId).where('recipient', '!=', email).execute();
  await tx.db.deleteFrom('booking_grants').where('booking_id', '=', bookingId).execute();
  if (status === 'confirmed' || status === 'checked_in') await mailBooking(tx, 'confirmed', { bookingId });
}

function noMail(): Refusal {
  return new Refusal(409, 'mail_unavailable', {
    ru: 'Такое письмо отправить нельзя. Обратитесь на стойку регистрации',
    en: 'This letter cannot be sent. Please ask at reception',
  });
}

function serveGuests(api: Api, ctx: Context): void {
  api.serve('GET /mail/sendmail', 'owner', async ({ input, caller }) => {
    const booking = await findOwnBooking(ctx, caller, input.number);
    if (!(await presentBooking(ctx, booking, booking.language)).can_mail) throw noMail();
    await spendAllowance(ctx, `sendmail ${booking.id}`, limitOf(ctx, undefined, RESENDS_PER_HOUR), HOUR_MS);
    const language = LANGUAGES.find((code) => LANGUAGE_IDS[code] === input.id_lang);
    const occasion = booking.status === 'cancelled' ? 'cancelled' : 'confirmed';
    const [bookingId, staffId] = [booking.id, staffIdOf(caller)];
    await transact(ctx, async (tx) => {
      await mailBooking(tx, occasion, { bookingId }, language);
      if (staffId !== null) await recordStaffAction(tx, { staffId, bookingId, text: MAILED_AGAIN });
    });
    return { ok: true };
  });

  api.serve('POST /promo/notification', 'public', async ({ input, caller, language }) => {
    if (!ctx.providers.mail) throw noMail();
    await spendAllowance(ctx, `subscribe ${originOf(caller)}`, limitOf(ctx, undefined, SUBSCRIPTIONS_PER_DAY), DAY_MS);
    await transact(ctx, (tx) => subscribe(tx, input.email, language));
    return { ok: true };
  });

  serveUnsubscribePage(api.app, ctx);
  if (ctx.sandbox) api.serve('GET /sandbox/mail', 'public', ({ input }) => listSandboxMail(ctx, input.to));
}

function serveStaff(api: Api, ctx: Context): void {
  api.serve('GET /desk/mail/audience', 'admin', () => countSubscribers(ctx));

  api.serve('POST /desk/mail/offer', 'admin', async ({ input, caller, request }) => {
    if (!ctx.providers.mail) throw noMail();
    const repeatable = {
      scope: `offer ${identityOf(caller)}`,
      key: headerText(request.headers, HEADERS.idempotency),
      body: input,
    };
    const send = async (tx: Tx): Promise<number> => {
      await recordStaffAction(tx, { staffId: caller.account.userId, text: OFFER_MAILED, reason: input.subject });
      return mailOffer(tx, input);
    };
    return { recipients: await transact(ctx, (tx) => createOnce(tx, repeatable, () => send(tx))) };
  });

  api.serve('POST /desk/mail/resolve', 'staff', async ({ input, caller }) => {
    await transact(ctx, (tx) => resolveMail(tx, input.id, input.action, caller.account.userId));
    return { ok: true };
  });
}

function noticesFor({ providers, hotel, sandbox }: Context): string[] {
  if (sandbox) return [];
  return [
    !providers.mail && 'Mail is hidden: SMTP_URL is not set.',
    providers.mail && !hotel.publicUrl && 'Links in mail will not reach guests: the hotel file has no `publicUrl`.',
    !hotel.legalEntity?.registryNumber &&
      'Confirmations lack legal details: the hotel file has no `legalEntity.registryNumber`.',
  ].filter((notice) => typeof notice === 'string');
}

export const mail: Topic = {
  routes(api, ctx) {
    serveGuests(api, ctx);
    serveStaff(api, ctx);
  },
  reactions: {
    'booking.confirmed': (tx, event) => mailBooking(tx, 'confirmed', event),
    'booking.changed': (tx, event) => mailBooking(tx, 'changed', event),
    'booking.email_corrected': readdress,
    // A hold that is dropped was never confirmed to anyone.
    'booking.cancelled': (tx, event) => (event.wasHeld ? Promise.resolve() : mailBooking(tx, 'cancelled', event)),
  },
  tasks: { 'mail.send': sendMail },
  jobs: [forgetOldMail],
  guestData: mailGuestData,
  features: ({ providers, sandbox }) => [...(providers.mail ? ['mail'] : []), ...(sandbox ? ['sandbox-mail'] : [])],
  prepare: (ctx) => Promise.resolve(noticesFor(ctx)),
};
