import { DAY_MS } from '@contract/dates';
import { today } from '../../hotel/lookup';
import type { GuestData } from '../../platform/core/guest-data';
import type { Job } from '../../platform/core/jobs';
import { eraseSandboxMail, forgetSandboxMail } from '../../providers/mail/sandbox';
import { revokeLinks } from './links';
import { unsubscribeAddresses } from './subscribers';

const KEEP_MS = 30 * DAY_MS;

export const forgetOldMail: Job = {
  name: 'forget-old-mail',
  everyMs: DAY_MS,
  async run(ctx) {
    const { db, now } = ctx;
    await db
      .deleteFrom('mails')
      .where('status', '=', 'failed')
      .where('created_at', '<', now() - KEEP_MS)
      .execute();
    await forgetSandboxMail(ctx, now() - KEEP_MS);
    const over = db
      .selectFrom('bookings')
      .select('id')
      .where('finish', '<', today(ctx))
      .where('status', 'not in', ['confirmed', 'checked_in']);
    await db.deleteFrom('mail_links').where('kind', '=', 'booking').where('target_id', 'in', over).execute();
  },
};

export const mailGuestData: GuestData = {
  async download(ctx, { userId }) {
    const { email } = await ctx.db
      .selectFrom('users')
      .select('email')
      .where('id', '=', userId)
      .executeTakeFirstOrThrow();
    const offer_subscriptions = await ctx.db
      .selectFrom('subscribers')
      .select(['email', 'language', 'created_at'])
      .where('email', '=', email.toLowerCase())
      .execute();
    return { offer_subscriptions };
  },

  async erase(tx, { bookingIds, emails }) {
    await revokeLinks(tx, 'booking', bookingIds);
    if (bookingIds.length > 0) await tx.db.deleteFrom('mails').where('booking_id', 'in', bookingIds).execute();
    if (emails.length === 0) return;
    const spellings = emails.flatMap((email) => [email, email.toLowerCase()]);
    await tx.db.deleteFrom('mails').where('recipient', 'in', spellings).where('booking_id', 'is', null).execute();
    await eraseSandboxMail(tx, spellings);
    await unsubscribeAddresses(tx, emails);
  },
};
