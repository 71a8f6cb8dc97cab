import type { ServerModule } from '../../platform/core/module';
import { loadBooking } from '../bookings/stored';
import { awardStay, followMoney, reverseAward } from './awards';
import { keepDoors } from './check-in';
import { closeBooking } from './check-out';
import { erasePeople, peopleIn, renameBuyer, seatBuyer } from './people';

export const stays: ServerModule = {
  reactions: {
    'booking.created': async (tx, { bookingId }) => seatBuyer(tx, await loadBooking(tx, bookingId)),
    async 'booking.changed'(tx, { bookingId }) {
      const booking = await loadBooking(tx, bookingId);
      await keepDoors(tx, booking);
      await seatBuyer(tx, booking);
    },
    async 'booking.corrected'(tx, { bookingId, before, wasMisfiled }) {
      const booking = await loadBooking(tx, bookingId);
      await renameBuyer(tx, booking, before);
      if (!wasMisfiled || booking.status !== 'checked_out') return;
      await reverseAward(tx, bookingId);
      await awardStay(tx, bookingId);
    },
    'money.moved': followMoney,
    'booking.checked_out': (tx, { bookingId }) => closeBooking(tx, bookingId),
  },
  guestData: {
    download: async (ctx, { bookingIds }) => ({
      people: (await peopleIn(ctx, bookingIds)).map(({ surname, name }) => ({ surname, name })),
    }),
    erase: erasePeople,
  },
};
