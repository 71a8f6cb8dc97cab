import { amountOf, type Kopecks } from '@contract/money';
import type { Basics } from '../../platform/core/context';
import {
  ProviderRejection,
  type CardBinding,
  type PaymentProvider,
  type ProviderPayment,
  type ProviderStatus,
} from './provider';
import { addOperation, findOperation, requireOperation, type Operation } from './sandbox-books';

export const SANDBOX_PAGE = '/sandbox/pay';

const statusOf = ({ status }: Operation): ProviderStatus => (status === 'stalled' ? 'pending' : status);

/** A provider that works end to end and moves no money. */
export function sandboxPayments(basics: Basics): PaymentProvider {
  const pageOf = ({ id }: Operation): string => `${basics.publicUrl()}${SANDBOX_PAGE}/${id}`;

  async function refundedOf(paymentId: string, exceptKey = ''): Promise<Kopecks> {
    const refunds = await basics.db
      .selectFrom('sandbox_operations')
      .select('amount')
      .where('payment_id', '=', paymentId)
      .where('kind', '=', 'refund')
      .where('key', '!=', exceptKey)
      .execute();
    return amountOf(refunds);
  }

  async function asPayment(operation: Operation): Promise<ProviderPayment> {
    const { id, key, amount, status, details } = operation;
    return {
      id,
      key,
      amount,
      status: statusOf(operation),
      refunded: status === 'succeeded' ? await refundedOf(id) : 0,
      paidAt: details.answeredAt ?? null,
      url: pageOf(operation),
      qr: details.method === 'sbp' ? pageOf(operation) : null,
      reason: details.reason ?? null,
      savedCard: (status === 'succeeded' && details.saveCard && details.card) || null,
      receipt: null,
    };
  }

  const asBinding = (operation: Operation): CardBinding => ({
    id: operation.id,
    status: statusOf(operation),
    url: pageOf(operation),
    card: operation.details.card ?? null,
  });

  return {
    async createPayment(key, { amount, cardId, receipt, ...details }) {
      const status = cardId ? 'succeeded' : 'pending';
      const payment = { key, amount, payment_id: null, details: { ...details, items: receipt?.items } };
      return asPayment(await addOperation(basics, { ...payment, kind: 'payment', status }));
    },

    getPayment: async (id) => asPayment(await requireOperation(basics, 'id', id)),

    async findPayment(key) {
      const operation = await findOperation(basics, 'key', key);
      return operation && asPayment(operation);
    },

    async createRefund(key, paymentId, amount, receipt) {
      const payment = await requireOperation(basics, 'id', paymentId);
      if (payment.status !== 'succeeded' || amount + (await refundedOf(paymentId, key)) > payment.amount)
        throw new ProviderRejection('The refund is larger than what is left of the payment');
      const refund = { key, amount, payment_id: paymentId, details: { items: receipt?.items } };
      const { id } = await addOperation(basics, { ...refund, kind: 'refund', status: 'succeeded' });
      return { id, status: 'succeeded', reason: null, receipt: null };
    },

    getRefund: async (id) => ({
      id,
      status: statusOf(await requireOperation(basics, 'id', id)),
      reason: null,
      receipt: null,
    }),

    async closePrepayment(key, paymentId, { items }) {
      const receipt = { key, amount: amountOf(items), payment_id: paymentId, details: { items } };
      const { id } = await addOperation(basics, { ...receipt, kind: 'receipt', status: 'succeeded' });
      return { id, status: 'succeeded' };
    },

    getReceipt: async (id) => ({ id, status: statusOf(await requireOperation(basics, 'id', id)) }),

    async bindCard(key, returnUrl, language) {
      const binding = { key, amount: 0, payment_id: null, details: { returnUrl, language } };
      return asBinding(await addOperation(basics, { ...binding, kind: 'binding', status: 'pending' }));
    },

    getCardBinding: async (id) => asBinding(await requireOperation(basics, 'id', id)),
  };
}
