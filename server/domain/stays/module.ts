import { CLOCK } from '../../platform/base/actor';
import type { ServerModule } from '../../platform/core/module';
import { transact } from '../../platform/core/transaction';
import { loadBooking } from '../bookings/stored';
import { awardStay, followMoney, reverseAward } from './awards';
import { closeBooking } from './check-out';
import { assignAllNotedDoors } from './imported';
import { erasePeople, peopleIn, renameBuyer, seatBuyer } from './people';
import { forgetSteps } from './undos';

export const stays: ServerModule = {
  reactions: {
    'booking.created': async (tx, { bookingId }) => seatBuyer(tx, await loadBooking(tx, bookingId)),
    async 'booking.changed'(tx, { bookingId }) {
      await forgetSteps(tx, bookingId);
      await seatBuyer(tx, await loadBooking(tx, bookingId));
    },
    async 'booking.corrected'(tx, { bookingId, before, wasMisfiled }) {
      const booking = await loadBooking(tx, bookingId);
      await renameBuyer(tx, booking, before);
      if (!wasMisfiled || booking.status !== 'checked_out') return;
      await reverseAward(tx, bookingId);
      await awardStay(tx, bookingId);
    },
    'money.moved': followMoney,
    'settings.changed': assignAllNotedDoors,
    'booking.checked_out': (tx, { bookingId }) => closeBooking(tx, bookingId),
  },
  prepare: (ctx) => transact(ctx, CLOCK, assignAllNotedDoors),
  guestData: {
    download: async (ctx, { bookingIds }) => ({
      people: (await peopleIn(ctx, bookingIds)).map(({ surname, name }) => ({ surname, name })),
    }),
    erase: erasePeople,
  },
};
