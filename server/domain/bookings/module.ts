import { DAY_MS, HOUR_MS, SECOND_MS } from '@contract/dates';
import type { ServerModule } from '../../platform/core/module';
import { attachBookings } from './attach';
import { forgetPastBookings } from './caps';
import { clearDroppedHolds } from './dropped-holds';
import { bookingGuestData } from './guest-data';
import { endHoldIfRunOut, endOverdueHolds, honourPayment, releaseKioskHolds, releaseVisitorsHolds } from './holds';
import { forgetEndedGrants } from './ownership';
import { bookingPayables } from './payable';
import { serveBookings } from './routes';
import { announceBooking } from './write';

export const bookings: ServerModule = {
  routes: serveBookings,
  payables: { booking: bookingPayables },
  reactions: {
    // End an overdue hold before the payment is written. Ending it afterwards would refund the payment.
    async 'payment.arriving'(tx, { kind, id }) {
      if (kind === 'booking') await endHoldIfRunOut(tx, id);
    },
    async 'payment.received'(tx, { kind, id, ...times }) {
      if (kind === 'booking') await honourPayment(tx, id, times);
    },
    async 'money.moved'(tx, { kind, id }) {
      if (kind === 'booking') await announceBooking(tx, id);
    },
    async 'guest.signed_in'(tx, { user, visitorId }) {
      await attachBookings(tx, user, { visitorId });
    },
    'visit.ended': (tx, { visitorId }) => releaseVisitorsHolds(tx, visitorId),
    async 'session.ended'(tx, { userId }) {
      if (tx.actor.kind === 'kiosk') await releaseKioskHolds(tx, userId);
    },
  },
  jobs: [
    {
      name: 'end-overdue-holds',
      everyMs: 10 * SECOND_MS,
      duty: { ru: 'Снятие неоплаченных броней', en: 'Ending unpaid holds' },
      run: endOverdueHolds,
    },
    { name: 'forget-unverified-bookings', everyMs: DAY_MS, run: forgetPastBookings },
    { name: 'forget-dropped-holds', everyMs: HOUR_MS, run: clearDroppedHolds },
    { name: 'forget-booking-grants', everyMs: HOUR_MS, run: forgetEndedGrants },
  ],
  guestData: bookingGuestData,
};
