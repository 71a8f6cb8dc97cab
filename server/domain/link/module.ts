import { SECOND_MS } from '@contract/dates';
import type { ServerModule } from '../../platform/core/module';
import { loadBooking } from '../bookings/stored';
import { billKeeper } from './bill-keeper';
import { linkGuestData } from './guest-data';
import { followOwnMoney } from './own-money';
import { noteDocuments, noteOwnSteps } from './own-steps';
import { readAgainAfterFastClock } from './queue';
import { sendWaiting } from './sending';
import { linkedRowOf } from './state';
import { SYNC_EVERY_MS, syncLink } from './sync';
import { settleTheirShare } from './their-money';

const RESEND_MS = 30 * SECOND_MS;

export const link: ServerModule = {
  billKeeper,
  reactions: {
    'clock.put_back': (tx, { byMs }) => readAgainAfterFastClock(tx, byMs),
    async 'booking.relodged'(tx, { bookingId }) {
      if (tx.actor.kind !== 'channel') await noteOwnSteps(tx, bookingId);
    },
    async 'stays.checked_in'(tx, { bookingId, stayIds }) {
      for (const stayId of stayIds) await noteDocuments(tx, bookingId, stayId);
    },
    'registration.saved': (tx, { bookingId, stayId }) => noteDocuments(tx, bookingId, stayId),
    async 'booking.billed'(tx, { bookingId }) {
      if (tx.actor.kind !== 'channel' && (await linkedRowOf(tx, bookingId)))
        await settleTheirShare(tx, await loadBooking(tx, bookingId));
    },
    async 'money.moved'(tx, { kind, id }) {
      if (kind === 'booking') await followOwnMoney(tx, id);
    },
  },
  tasks: {
    async 'link.write'(ctx, { writeId }) {
      await sendWaiting(ctx);
      const write = await ctx.db
        .selectFrom('link_writes')
        .select('status')
        .where('id', '=', writeId)
        .executeTakeFirst();
      return write?.status === 'waiting' ? { againInMs: RESEND_MS } : undefined;
    },
  },
  jobs: [
    {
      name: 'sync-link',
      everyMs: SYNC_EVERY_MS,
      followsSettings: true,
      duty: { ru: 'Обмен с TravelLine', en: 'Keeping in step with TravelLine' },
      run: (ctx) => syncLink(ctx),
    },
  ],
  guestData: linkGuestData,
};
