import { DAY_MS, HOUR_MS } from '@contract/dates';
import { may } from '@contract/permissions';
import type { Context } from '../../platform/core/context';
import { type Caller, originOf } from '../../platform/http/caller';
import { spendAllowance } from '../../services/limits/allowances';
import { capOf } from './unpaid';

/**
 * Counts a new booking against its origin's limit. Cancelling does not give it back, so a loop of both runs out. Each
 * guest at a kiosk has a limit of their own.
 */
export async function spendNewBooking(ctx: Context, caller: Caller): Promise<void> {
  const { actor, device, visitorId } = caller;
  if (may(actor, 'bookings')) return;
  const who = actor.accountId === null ? (device ? `visit:${visitorId}` : originOf(caller)) : `user:${actor.accountId}`;
  await spendAllowance(ctx, `new-booking ${who}`, capOf(ctx, 'newPerHour'), HOUR_MS, {
    why: { ru: 'Слишком много новых бронирований', en: 'Too many new bookings' },
    instead: { ru: 'Администратор может забронировать для вас сейчас', en: 'Reception can book for you now' },
  });
}

/**
 * For a guest's command that sends a letter. Anyone can type any email, so each origin has its own allowance for a
 * mailbox, and a stranger cannot spend its owner's. Cancelling is never refused.
 */
export async function spendLetter(ctx: Context, caller: Caller, email: string): Promise<void> {
  if (may(caller.actor, 'bookings') || !ctx.providers.mail || email === '') return;
  const mailbox = email.toLowerCase().replace(/\+[^@]*@/, '@');
  await spendAllowance(ctx, `letters ${mailbox} ${originOf(caller)}`, capOf(ctx, 'lettersPerDay'), DAY_MS, {
    why: { ru: 'На эту почту уже ушло много писем', en: 'We have already sent many emails to this address' },
    instead: { ru: 'Администратор может помочь сейчас', en: 'Reception can help you now' },
  });
}
