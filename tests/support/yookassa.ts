import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { DAY_MS, HOUR_MS } from '@contract/dates';
import { sum } from '@contract/money';
import type { OpenHotel } from './api';
import type { HotelOptions } from './hotel';

// YooKassa's API v3 as its documentation describes it, written apart from the client under test.

interface Money {
  value: string;
  currency: string;
}
interface Receipt {
  customer?: { email?: string; phone?: string };
  items: {
    description: string;
    quantity: number;
    amount: Money;
    vat_code: number;
    payment_mode: string;
    measure: string;
  }[];
}
interface Body extends Partial<Receipt> {
  amount: Money;
  capture?: boolean;
  description?: string;
  metadata?: { order: string };
  confirmation?: { type: string; return_url?: string };
  receipt?: Receipt;
  payment_id?: string;
  payment_method_id?: string;
  payment_method_data?: { type: string };
  save_payment_method?: boolean;
  settlements?: { type: string; amount: Money }[];
}
interface Thing {
  id: string;
  status: string;
  createdAt: number;
  body: Body;
  reason?: string;
  paidAt?: number;
  /** How its receipt stands, if not as the shop's `receiptStatus` says. */
  receiptStatus?: string;
}

type Answer = [status: number, body: object];

/** `refuse` answers without acting; `lose` acts and then answers with that status. A function holds the reply for ever. */
type Fault = { refuse: number | (() => void) } | { lose: number | (() => void) };

const CARD = { first6: '555555', last4: '4444', expiry_month: '12', expiry_year: '2035', card_type: 'MasterCard' };
const ERROR_CODES: Record<number, string> = {
  400: 'invalid_request',
  401: 'invalid_credentials',
  403: 'forbidden',
  404: 'not_found',
  429: 'too_many_requests',
};
const error = (status: number, parameter?: string): Answer => [
  status,
  {
    type: status === 202 ? 'processing' : 'error',
    id: randomUUID(),
    code: ERROR_CODES[status] ?? 'internal_server_error',
    parameter,
  },
];

export const kopecks = ({ value }: Money) => (/^\d+\.\d\d$/.test(value) ? Number(value.replace('.', '')) : NaN);
export const receiptTotal = ({ items }: Receipt) => sum(items.map((item) => kopecks(item.amount) * item.quantity));

function isValidReceipt(receipt: Receipt, amount: Money) {
  const { customer, items } = receipt;
  const hasContact = Boolean(customer?.email) && /^\d*$/.test(customer?.phone ?? '');
  const isValidItem = (item: Receipt['items'][number]) =>
    item.description.length <= 128 &&
    kopecks(item.amount) > 0 &&
    item.vat_code >= 1 &&
    item.vat_code <= 12 &&
    item.measure;
  return hasContact && items.length <= 80 && items.every(isValidItem) && receiptTotal(receipt) === kopecks(amount);
}

export class YooKassa {
  readonly payments: Thing[] = [];
  readonly refunds: Thing[] = [];
  readonly receipts: Thing[] = [];
  readonly methods: Thing[] = [];
  readonly requests: { call: string; key?: string; body: string }[] = [];
  /** The calls that were turned down for breaking the API's rules. */
  readonly rejected: string[] = [];
  now = Date.now;
  allowsQr = true;
  /** The status that new refunds get. */
  refundStatus = 'succeeded';
  /** What the cash register has made of every receipt, by the time that anyone asks. */
  receiptStatus = 'succeeded';
  env: Record<string, string> = {};
  private readonly remembered = new Map<string, { body: string; at: number; answer: Answer }>();
  private readonly faults: { call: string; fault: Fault }[] = [];

  static async start() {
    const shop = new YooKassa();
    const server = createServer((request, response) => {
      void shop.handle(request).then((answer) => {
        if (answer)
          response.writeHead(answer[0], { 'content-type': 'application/json' }).end(JSON.stringify(answer[1]));
      });
    }).listen(0, '127.0.0.1');
    await once(server, 'listening');
    onTestFinished(() => server.close().closeAllConnections());
    const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v3`;
    shop.env = { YOOKASSA_SHOP_ID: '100500', YOOKASSA_SECRET_KEY: 'test_secret', YOOKASSA_API_URL: url };
    return shop;
  }

  /** Spoils the next request that begins with `call`, such as `POST /payments`. */
  fail(call: string, fault: Fault) {
    this.faults.push({ call, fault });
  }

  paymentFor({ order }: { order: string }) {
    return this.payments.find((payment) => payment.body.metadata?.order === order)!;
  }

  /** The guest pays, or with a `reason` is declined. A payment that has ended stays as it is. */
  settle(payment: Thing, reason?: string) {
    if (this.statusOf(payment) === 'pending')
      Object.assign(payment, { status: reason ? 'canceled' : 'succeeded', reason, paidAt: this.now() });
  }

  refundedOf({ id }: Thing, statuses = ['succeeded']) {
    const refunds = this.refunds.filter((refund) => refund.body.payment_id === id && statuses.includes(refund.status));
    return sum(refunds.map((refund) => kopecks(refund.body.amount)));
  }

  /** Paid less refunded. */
  held(payments = this.payments) {
    const paid = payments.filter((payment) => payment.status === 'succeeded');
    return sum(paid.map((payment) => kopecks(payment.body.amount) - this.refundedOf(payment)));
  }

  private statusOf(payment: Thing) {
    if (payment.status === 'pending' && this.now() >= payment.createdAt + HOUR_MS)
      Object.assign(payment, { status: 'canceled', reason: 'expired_on_confirmation' });
    return payment.status;
  }

  private async handle(request: IncomingMessage): Promise<Answer | null> {
    const call = `${request.method} ${request.url!.replace('/v3', '')}`;
    const key = request.headers['idempotence-key'] as string | undefined;
    const body = await text(request);
    this.requests.push({ call, key, body });
    if (request.headers.authorization !== `Basic ${btoa('100500:test_secret')}`) return error(401);
    const index = this.faults.findIndex((fault) => call.startsWith(fault.call));
    const fault = index < 0 ? undefined : this.faults.splice(index, 1)[0]!.fault;
    const answer =
      fault && 'refuse' in fault ? null : request.method === 'GET' ? this.read(call) : this.post(call, key, body);
    if (answer?.[0] === 400) this.rejected.push(`${call} ${JSON.stringify(answer[1])} ${body}`);
    if (!fault) return answer;
    const instead = 'refuse' in fault ? fault.refuse : fault.lose;
    if (typeof instead === 'number') return error(instead);
    instead();
    return null;
  }

  private post(call: string, key: string | undefined, body: string): Answer {
    if (!key || key.length > 64) return error(400, 'Idempotence-Key');
    const earlier = this.remembered.get(key);
    if (earlier && this.now() < earlier.at + DAY_MS)
      return earlier.body === body ? earlier.answer : error(400, 'Idempotence-Key');
    const thing = { id: randomUUID(), status: 'pending', createdAt: this.now(), body: JSON.parse(body) as Body };
    const creators: Record<string, (() => Answer) | undefined> = {
      'POST /payments': () => this.createPayment(thing),
      'POST /refunds': () => this.createRefund(thing),
      'POST /receipts': () => this.createReceipt(thing),
      'POST /payment_methods': () => (this.methods.push(thing), [200, this.showMethod(thing)]),
    };
    const answer = creators[call]?.() ?? error(404);
    this.remembered.set(key, { body, at: this.now(), answer });
    return answer;
  }

  private createPayment(payment: Thing): Answer {
    const {
      amount,
      receipt,
      confirmation,
      description = '',
      payment_method_id,
      payment_method_data,
      capture,
    } = payment.body;
    const limit = payment_method_data?.type === 'sbp' ? 70_000_000 : 35_000_000;
    if (!(kopecks(amount) >= 100 && kopecks(amount) <= limit)) return error(400, 'amount');
    if (description.length > 128) return error(400, 'description');
    if (receipt && !isValidReceipt(receipt, amount)) return error(400, 'receipt');
    if (confirmation?.type === 'qr' && !this.allowsQr) return error(400, 'confirmation.type');
    if (confirmation?.type === 'redirect' && !confirmation.return_url) return error(400, 'confirmation.return_url');
    if (payment_method_id) payment.status = capture ? 'succeeded' : 'waiting_for_capture';
    this.payments.push(payment);
    return [200, this.showPayment(payment)];
  }

  private createRefund(refund: Thing): Answer {
    const { amount, receipt, payment_id } = refund.body;
    const payment = this.payments.find(({ id, status }) => id === payment_id && status === 'succeeded');
    if (!payment) return error(400, 'payment_id');
    const left = kopecks(payment.body.amount) - this.refundedOf(payment, ['succeeded', 'pending']) - kopecks(amount);
    if (!(kopecks(amount) >= 100 && (left === 0 || left >= 100))) return error(400, 'amount');
    const needsReceipt = payment.body.receipt && kopecks(amount) < kopecks(payment.body.amount);
    if (receipt ? !isValidReceipt(receipt, amount) : needsReceipt) return error(400, 'receipt');
    Object.assign(refund, { status: this.refundStatus, reason: 'insufficient_funds' });
    this.refunds.push(refund);
    return [200, this.show(refund)];
  }

  private createReceipt(receipt: Thing): Answer {
    const { settlements = [], customer, items = [] } = receipt.body;
    if (!settlements[0] || !isValidReceipt({ customer, items }, settlements[0].amount)) return error(400, 'items');
    this.receipts.push(receipt);
    return [200, { id: receipt.id, status: 'pending' }];
  }

  private read(call: string): Answer {
    const url = new URL(call.slice(4), 'http://localhost');
    const [, kind, id] = url.pathname.split('/');
    if (kind === 'me')
      return [200, { account_id: '100500', status: 'enabled', test: true, fiscalization_enabled: false }];
    if (kind === 'payments' && !id) {
      // One item a page, so that a client has to follow the cursor.
      const since = Date.parse(url.searchParams.get('created_at.gte')!);
      const [cursor, all] = [
        Number(url.searchParams.get('cursor')),
        this.payments.filter((one) => one.createdAt >= since),
      ];
      const items = all.slice(cursor, cursor + 1).map((payment) => this.showPayment(payment));
      return [200, { type: 'list', items, next_cursor: cursor + 1 < all.length ? String(cursor + 1) : undefined }];
    }
    const receipt = this.receipts.find((one) => kind === 'receipts' && one.id === id);
    if (receipt) return [200, { id, status: receipt.receiptStatus ?? this.receiptStatus }];
    const thing = [...this.payments, ...this.refunds, ...this.methods].find((one) => one.id === id);
    if (!thing) return error(404);
    return [
      200,
      kind === 'payments' ? this.showPayment(thing) : kind === 'refunds' ? this.show(thing) : this.showMethod(thing),
    ];
  }

  private show({ id, status, body, reason, createdAt, receiptStatus = this.receiptStatus }: Thing) {
    const cancellation_details = status === 'canceled' ? { party: 'payment_network', reason } : undefined;
    return {
      id,
      status,
      amount: body.amount,
      created_at: new Date(createdAt).toISOString(),
      cancellation_details,
      receipt_registration: body.receipt && receiptStatus,
    };
  }

  private showPayment(payment: Thing) {
    const { id, body } = payment;
    const status = this.statusOf(payment);
    const link =
      body.confirmation?.type === 'qr'
        ? { confirmation_data: `https://qr.example.com/${id}` }
        : { confirmation_url: `https://pay.example.com/${id}` };
    const saved = status === 'succeeded' && body.save_payment_method === true;
    return {
      ...this.show(payment),
      paid: status === 'succeeded',
      captured_at: status === 'succeeded' ? new Date(payment.paidAt ?? payment.createdAt).toISOString() : undefined,
      metadata: body.metadata,
      confirmation: status === 'pending' ? { type: body.confirmation?.type, ...link } : undefined,
      refunded_amount: { value: (this.refundedOf(payment) / 100).toFixed(2), currency: 'RUB' },
      payment_method: { id: `method-${id}`, saved, card: body.payment_method_data?.type === 'sbp' ? undefined : CARD },
    };
  }

  private showMethod({ id, status }: Thing) {
    const confirmation = { type: 'redirect', confirmation_url: `https://pay.example.com/${id}` };
    return {
      id,
      type: 'bank_card',
      status,
      saved: status === 'active',
      ...(status === 'active' ? { card: CARD } : { confirmation }),
    };
  }
}

/** A live hotel whose shop is a local YooKassa on the hotel's clock. */
export async function openShop(open: OpenHotel, options: HotelOptions = {}) {
  const shop = await YooKassa.start();
  const hotel = await open({ ...options, sandbox: false, env: { ...shop.env, ...options.env } });
  shop.now = hotel.now;
  const notify = (thing: { id: string }, event = 'payment.succeeded') =>
    hotel.nobody.send('POST /payment/webhook', {
      type: 'notification',
      event,
      object: { id: thing.id, status: 'succeeded' },
    });
  return { hotel, shop, notify };
}
