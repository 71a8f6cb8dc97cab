import { DAY_MS, SECOND_MS } from '@contract/dates';
import { serveSandbox } from '../../features/sandbox-bank/routes';
import type { Context } from '../../platform/core/context';
import type { Topic } from '../../platform/core/module';
import type { Tx } from '../../platform/core/transaction';
import { capChangedBooking, capNewBooking, forgetPastBookings } from '../bookings/caps';
import { endOverdueHolds, honourPayment, releaseKioskHolds, releaseVisitorsHolds } from '../bookings/holds';
import { bookingPayables } from '../bookings/payable';
import { issuesInvoices } from '../bookings/payment-choices';
import { issueInvoice, mailInvoice, mailInvoiceIfChanged } from '../invoices/issue';
import { followCard, savesCards } from './cards';
import { deliverClosingReceipt, sendClosingReceipts } from './closing-receipts';
import { followPayment, isUnderWay } from './follow-payment';
import { followRefunds } from './follow-refunds';
import { paymentGuestData } from './guest-data';
import { pollAgain } from './provider-calls';
import { refundExcess } from './refunds';
import { serveCards, servePayments } from './routes';

async function followBill(tx: Tx, { bookingId }: { bookingId: number }): Promise<void> {
  await refundExcess(tx, { bookingId });
  await mailInvoiceIfChanged(tx, bookingId);
}

function hiddenFeatures(ctx: Context): string[] {
  if (!ctx.providers.payments) return ['Online payment is hidden: set YOOKASSA_SHOP_ID and YOOKASSA_SECRET_KEY.'];
  if (savesCards(ctx)) return [];
  return ['Saved cards are hidden: once YooKassa has allowed them for the shop, set payments.savedCards.'];
}

export const payments: Topic = {
  async routes(api, ctx) {
    servePayments(api, ctx);
    serveCards(api, ctx);
    if (ctx.sandbox) await serveSandbox(api, ctx);
  },
  payables: { booking: bookingPayables },
  guestData: paymentGuestData,

  reactions: {
    async 'booking.requested'(tx, { bookingId, request, caller }) {
      if (request.payment === 'invoice') await issueInvoice(tx, bookingId, request.company);
      await capNewBooking(tx, bookingId, caller);
    },
    'booking.confirmed': (tx, { bookingId }) => mailInvoiceIfChanged(tx, bookingId),
    async 'booking.changed'(tx, event) {
      await capChangedBooking(tx, event.bookingId, event.staffId);
      await followBill(tx, event);
    },
    'booking.email_corrected': (tx, { bookingId }) => mailInvoice(tx, bookingId),
    'booking.cancelled': followBill,
    'booking.expired': followBill,
    'booking.no_show': followBill,
    async 'booking.checked_out'(tx, { bookingId }) {
      await followBill(tx, { bookingId });
      await sendClosingReceipts(tx, { bookingId });
    },
    async 'payment.received'(tx, { kind, id, startedAt, staffId }) {
      if (kind === 'booking') await honourPayment(tx, id, startedAt, staffId);
    },
    'visit.ended': (tx, { visitorId }) => releaseVisitorsHolds(tx, visitorId),
    async 'session.ended'(tx, { userId, atKiosk }) {
      if (atKiosk) await releaseKioskHolds(tx, userId);
    },
  },

  tasks: {
    async 'payment.follow'(ctx, { attemptId }) {
      const attempt = await followPayment(ctx, attemptId);
      return isUnderWay(attempt) ? pollAgain(ctx, attempt.created_at) : undefined;
    },
    async 'payment.refund'(ctx, { attemptId }) {
      const pending = await followRefunds(ctx, attemptId);
      return pending ? pollAgain(ctx, pending.created_at) : undefined;
    },
    async 'payment.follow-card'(ctx, { cardId }) {
      const pending = await followCard(ctx, cardId);
      return pending ? pollAgain(ctx, pending.created_at) : undefined;
    },
    'payment.closing-receipt': deliverClosingReceipt,
  },
  jobs: [
    { name: 'end-overdue-holds', everyMs: 10 * SECOND_MS, run: endOverdueHolds },
    { name: 'forget-unverified-bookings', everyMs: DAY_MS, run: forgetPastBookings },
  ],

  features: (ctx) => [
    ...(ctx.providers.payments ? ['online-payment'] : []),
    ...(savesCards(ctx) ? ['saved-cards'] : []),
    ...(issuesInvoices(ctx) ? ['invoice'] : []),
  ],
  prepare: (ctx) =>
    Promise.resolve([
      ...hiddenFeatures(ctx),
      ...(issuesInvoices(ctx) ? [] : ['Payment by invoice is hidden: add invoice.bank to the hotel file.']),
    ]),
};
