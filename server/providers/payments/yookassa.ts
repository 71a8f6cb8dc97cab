import { SECOND_MS } from '@contract/dates';
import type { Text } from '@contract/language';
import { amountOf } from '@contract/money';
import { ProviderRejection, type PaymentProvider, type PaymentRequest } from './provider';
import {
  readBinding,
  readPayment,
  readReceipt,
  readRefund,
  shortened,
  wireMoney,
  wireReceipt,
  type WirePayment,
  type WirePaymentMethod,
  type WireRefund,
} from './yookassa-wire';

export interface YooKassaAccess {
  shopId: string;
  secretKey: string;
  url: string;
}

/** YooKassa gives up on a request by itself after 30 seconds. */
const TIMEOUT_MS = 35 * SECOND_MS;
/** A wrong secret key (401) says nothing about an earlier try with the same idempotence key, so it is not final. */
const FINAL_REFUSALS = [400, 403, 404];
const LOCALES = { ru: 'ru_RU', en: 'en_US' };

function paymentBody(key: string, request: PaymentRequest, asQr: boolean): object {
  const common = {
    amount: wireMoney(request.amount),
    capture: true,
    description: shortened(request.description),
    metadata: { order: key },
    receipt: request.receipt ? wireReceipt(request.receipt) : undefined,
  };
  if (request.cardId) return { ...common, payment_method_id: request.cardId };
  return {
    ...common,
    payment_method_data: { type: request.method === 'sbp' ? 'sbp' : 'bank_card' },
    save_payment_method: request.saveCard,
    confirmation: asQr
      ? { type: 'qr' }
      : { type: 'redirect', return_url: request.returnUrl, locale: LOCALES[request.language] },
  };
}

interface Shop {
  account_id?: string;
  status?: string;
  test?: boolean;
  fiscalization_enabled?: boolean;
  fiscalization?: { enabled?: boolean };
}

function notesOn({ status, test, fiscalization, fiscalization_enabled }: Shop): Text[] {
  return [
    test === true && {
      ru: 'Это тестовый магазин: настоящие деньги он не принимает',
      en: 'This is a test shop: it takes no real money',
    },
    status === 'disabled' && {
      ru: 'Магазин отключён в ЮKassa и не принимает платежи',
      en: 'YooKassa has disabled this shop, so it takes no payments',
    },
    (fiscalization?.enabled ?? fiscalization_enabled) === true && {
      ru: 'Магазин пробивает чеки, поэтому они должны быть включены и в настройках оплаты',
      en: 'The shop issues receipts, so they must be on in the payment settings too',
    },
  ].filter((note) => note !== false);
}

/** YooKassa's API v3. It tries each call once: the outbox does the retrying. */
export function yooKassa({ shopId, secretKey, url }: YooKassaAccess): PaymentProvider {
  const authorization = `Basic ${Buffer.from(`${shopId}:${secretKey}`).toString('base64')}`;

  async function send<Reply>(path: string, post?: { key: string; body: object }): Promise<Reply> {
    const response = await fetch(`${url.replace(/\/+$/, '')}${path}`, {
      method: post ? 'POST' : 'GET',
      headers: { authorization, ...(post && { 'idempotence-key': post.key, 'content-type': 'application/json' }) },
      ...(post && { body: JSON.stringify(post.body) }),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    if (response.status === 200) return (await response.json()) as Reply;
    const error = (await response.json().catch(() => ({}))) as Record<string, string | undefined>;
    const message = ['YooKassa', response.status, error.code, error.parameter, error.description].filter(Boolean);
    // A proxy's own 403 page, or a complaint about the key, does not prove that nothing was created.
    const isFinal =
      FINAL_REFUSALS.includes(response.status) && error.type === 'error' && error.parameter !== 'Idempotence-Key';
    throw isFinal ? new ProviderRejection(message.join(' ')) : new Error(message.join(' '));
  }

  return {
    callsAtOnce: 8,
    async check() {
      const response = await fetch(`${url.replace(/\/+$/, '')}/me`, {
        headers: { authorization },
        signal: AbortSignal.timeout(TIMEOUT_MS),
      });
      if (response.status === 401) return { outcome: 'refused', notes: [] };
      const shop = (await response.json()) as Shop;
      return shop.account_id ? { outcome: 'works', notes: notesOn(shop) } : { outcome: 'away', notes: [] };
    },

    async createPayment(key, request) {
      const create = async (idempotenceKey: string, asQr: boolean): ReturnType<PaymentProvider['createPayment']> =>
        readPayment(await send('/payments', { key: idempotenceKey, body: paymentBody(key, request, asQr) }));
      if (request.method === 'card') return create(key, false);
      // A shop may be unable to pair SBP with `qr`. A QR code of the provider's page does the same job.
      return create(key, true).catch((error: unknown) => {
        if (error instanceof ProviderRejection) return create(`${key}-page`, false);
        throw error;
      });
    },

    getPayment: async (id) => readPayment(await send(`/payments/${encodeURIComponent(id)}`)),

    async findPayment(key, createdAfter) {
      const query = new URLSearchParams({ 'created_at.gte': new Date(createdAfter).toISOString(), limit: '100' });
      for (;;) {
        const page = await send<{ items: WirePayment[]; next_cursor?: string }>(`/payments?${query.toString()}`);
        const found = page.items.find((payment) => payment.metadata?.order === key);
        if (found) return readPayment(found);
        if (!page.next_cursor) return null;
        query.set('cursor', page.next_cursor);
      }
    },

    async createRefund(key, paymentId, amount, receipt) {
      const body = {
        payment_id: paymentId,
        amount: wireMoney(amount),
        receipt: receipt ? wireReceipt(receipt) : undefined,
      };
      return readRefund(await send<WireRefund>('/refunds', { key, body }));
    },

    getRefund: async (id) => readRefund(await send(`/refunds/${encodeURIComponent(id)}`)),

    async closePrepayment(key, paymentId, receipt) {
      const settlements = [{ type: 'prepayment', amount: wireMoney(amountOf(receipt.items)) }];
      const body = { type: 'payment', payment_id: paymentId, send: true, ...wireReceipt(receipt), settlements };
      return readReceipt(await send('/receipts', { key, body }));
    },

    getReceipt: async (id) => readReceipt(await send(`/receipts/${encodeURIComponent(id)}`)),

    async bindCard(key, returnUrl, language) {
      const confirmation = { type: 'redirect', return_url: returnUrl, locale: LOCALES[language] };
      const body = { type: 'bank_card', confirmation };
      return readBinding(await send<WirePaymentMethod>('/payment_methods', { key, body }));
    },

    getCardBinding: async (id) => readBinding(await send(`/payment_methods/${encodeURIComponent(id)}`)),
  };
}
