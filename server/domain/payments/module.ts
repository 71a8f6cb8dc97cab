import type { Context } from '../../platform/core/context';
import type { ServerModule } from '../../platform/core/module';
import { followCard, savesCards } from './cards';
import { deliverClosingReceipt } from './closing-receipts';
import { followPayment, isUnderWay } from './follow-payment';
import { followReceipt } from './follow-receipts';
import { followRefunds } from './follow-refunds';
import { paymentGuestData } from './guest-data';
import { pollAgain } from './provider-calls';
import { serveCards, servePayments } from './routes';

function hiddenFeatures(ctx: Context): string[] {
  if (!ctx.providers.payments) return ['Online payment is hidden: set YOOKASSA_SHOP_ID and YOOKASSA_SECRET_KEY.'];
  if (savesCards(ctx)) return [];
  return ['Saved cards are hidden: once YooKassa has allowed them for the shop, set payments.savedCards.'];
}

export const payments: ServerModule = {
  routes(api, ctx) {
    servePayments(api, ctx);
    serveCards(api, ctx);
  },

  guestData: paymentGuestData,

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
    async 'payment.follow-receipt'(ctx, { receiptId }) {
      const pending = await followReceipt(ctx, receiptId);
      return pending ? pollAgain(ctx, pending.created_at) : undefined;
    },
    'payment.closing-receipt': deliverClosingReceipt,
  },

  features: (ctx) => [
    ...(ctx.providers.payments ? ['online-payment'] : []),
    ...(savesCards(ctx) ? ['saved-cards'] : []),
  ],
  prepare: (ctx) => Promise.resolve(hiddenFeatures(ctx)),
};
