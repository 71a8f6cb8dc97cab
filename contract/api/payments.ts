import Type, { type Static } from 'typebox';
import { DESK_METHODS } from '../ledger';
import { type Calls, Day, Done, Instant, Kopecks, Nullable, OneOf, RowId, Token } from '../schema';
import { BookingNumber, Company } from './bookings';

export const PAYABLE_KINDS = ['booking', 'order'] as const;
export type PayableKind = (typeof PAYABLE_KINDS)[number];

export const ONLINE_METHODS = ['sbp', 'card'] as const;
export type OnlineMethod = (typeof ONLINE_METHODS)[number];

/** What is being paid for: a booking, unless `kind` says otherwise. */
const subjectFields = {
  number: BookingNumber,
  kind: Type.Optional(OneOf(PAYABLE_KINDS)),
  own_share: Type.Optional(Type.Boolean({ description: 'Leaves out what a company or a travel site owes' })),
};

const AmountDue = Type.Object({
  title: Type.String(),
  /** `expired`: its hold ran out. `closed`: it was cancelled or declined. */
  state: OneOf(['open', 'expired', 'closed']),
  due: Kopecks,
  /** What is left for the hotel, if `due` is a part prepayment. */
  rest: Type.Optional(Kopecks),
  paid: Kopecks,
  hold_until: Nullable(Instant),
  /** See `booking/payathotel`. */
  can_pay_at_hotel: Type.Boolean(),
  /** What cancelling would cost once the booking is confirmed. */
  cancellation_cost: Kopecks,
  /** `amount` is less than `due` when one payment cannot carry the whole sum. */
  methods: Type.Array(Type.Object({ method: OneOf(ONLINE_METHODS), amount: Kopecks })),
  /** Why there is no way to pay just now, if a linked system cannot confirm the sum. */
  unavailable: Type.Optional(Type.String()),
});
export type AmountDue = Static<typeof AmountDue>;

/** `starting`: the provider has not answered yet. `returned`: the money came, was not needed and goes back. */
export const PAYMENT_STATUSES = ['starting', 'pending', 'succeeded', 'returned', 'failed'] as const;
export type PaymentStatus = (typeof PAYMENT_STATUSES)[number];

const Payment = Type.Object({
  order: Type.String({ description: 'The id of this payment, for payment/check' }),
  status: OneOf(PAYMENT_STATUSES),
  method: OneOf(ONLINE_METHODS),
  amount: Kopecks,
  /** The provider's page, while the payment is pending. */
  url: Nullable(Type.String()),
  /** What to draw as a QR code, while an SBP payment is pending. */
  qr: Nullable(Type.String()),
  /** Why it failed or was returned, in words for the guest. */
  message: Nullable(Type.String()),
  kind: OneOf(PAYABLE_KINDS),
  /** It leaves out what a company or a travel site owes. */
  own_share: Type.Boolean(),
  /** Given only to the owner of what was paid for. */
  number: Nullable(Type.String()),
});
export type Payment = Static<typeof Payment>;

const SavedCard = Type.Object({
  card_id: RowId,
  brand: Type.String(),
  expiry: Type.String({ description: 'yyyy-MM' }),
  added_at: Instant,
  status: OneOf(['active', 'expired', 'locked']),
});
export type SavedCard = Static<typeof SavedCard>;

const NewCard = Type.Object({
  card_id: RowId,
  status: OneOf(['pending', 'saved', 'failed']),
  url: Nullable(Type.String()),
});
const ByCard = Type.Object({ card_id: RowId });
const LastDigits = Type.String({ pattern: '^\\d{4}$' });

const Facts = Type.Array(Type.Object({ label: Type.String(), value: Type.String() }));
const Invoice = Type.Object({
  title: Type.String(),
  status: OneOf(['due', 'overdue', 'paid', 'void']),
  due_on: Day,
  seller: Facts,
  buyer: Facts,
  lines: Type.Array(Type.Object({ title: Type.String(), quantity: Type.Integer(), amount: Kopecks })),
  total: Kopecks,
  due: Kopecks,
  /** Taxes, the due date and what to write in the transfer. */
  notes: Type.Array(Type.String()),
  /** The buyer again, as it was typed. */
  company: Type.Object({
    name: Type.String(),
    inn: Type.String(),
    kpp: Type.Optional(Type.String()),
    phone: Type.String(),
    address: Type.String(),
  }),
  can_mail: Type.Boolean(),
});
export type Invoice = Static<typeof Invoice>;

export const ALERT_KINDS = [
  'return_at_desk',
  'return_by_site',
  'refund_failed',
  'refund_stuck',
  'payment_stuck',
  'receipt_failed',
  'receipt_cancelled',
  'receipt_stuck',
  'invoice_overdue',
] as const;

const MoneyAlert = Type.Object({
  kind: OneOf(ALERT_KINDS),
  id: RowId,
  number_booking: Nullable(Type.String()),
  order_id: Nullable(RowId),
  amount: Kopecks,
  since: Instant,
  /** What happened and what to do, in words for staff. */
  message: Type.String(),
  /** A `return_at_desk` of which some was paid online. Resolving it with no `method` sends that part back. */
  can_refund_online: Type.Optional(Type.Boolean()),
});
export type MoneyAlert = Static<typeof MoneyAlert>;

export const SANDBOX_OUTCOMES = ['approve', 'decline', 'stall'] as const;
export type SandboxOutcome = (typeof SANDBOX_OUTCOMES)[number];

export const paymentCalls = {
  'POST /payment/due': {
    summary: 'What is left to pay for a booking, its pending change or an order',
    input: Type.Object(subjectFields),
    output: AmountDue,
  },
  'POST /booking/pay': {
    summary: 'Start paying what is due. Asking again gives the payment that is already under way',
    input: Type.Object({
      ...subjectFields,
      method: Type.Optional(OneOf(ONLINE_METHODS)),
      save_card: Type.Optional(Type.Boolean()),
      /** The sum that the guest saw. A different one is refused with `amount_changed`. */
      amount: Type.Optional(Kopecks),
    }),
    output: Payment,
  },
  'POST /payment/check': {
    summary: 'Ask the provider how a payment stands',
    input: Type.Object({ order: Token }),
    output: Payment,
  },
  'POST /payment/webhook': {
    summary: "The provider's notification. Only the id is read, and the facts are fetched from the provider",
    input: Type.Object({ object: Type.Object({ id: Token }) }),
    output: Done,
  },
  'POST /payment/invoice': {
    summary: "A booking's invoice to a company",
    input: Type.Object({ number: BookingNumber }),
    output: Invoice,
  },
  'POST /payment/invoice/mail': {
    summary: "Mail a booking's invoice again",
    input: Type.Object({ number: BookingNumber }),
    output: Done,
  },
  'POST /payment/invoice/company': {
    summary: "Correct the company's details. A new invoice replaces the last. Once it is paid, only staff can",
    input: Type.Object({ number: BookingNumber, company: Company }),
    output: Invoice,
  },
  'GET /paycard/getcard': { summary: "The guest's saved cards, without their digits", output: Type.Array(SavedCard) },
  'POST /paycard/createcard': { summary: "Start saving a card on the provider's page", output: NewCard },
  'POST /paycard/checkcard': { summary: 'Ask the provider whether a card was saved', input: ByCard, output: NewCard },
  'POST /paycard/paycard': {
    summary: 'Pay with a saved card. Three wrong `last4` lock it',
    input: Type.Object({ ...subjectFields, card_id: RowId, last4: LastDigits, amount: Type.Optional(Kopecks) }),
    output: Payment,
  },
  'DELETE /paycard/deletecard': { summary: 'Forget a saved card', input: ByCard, output: Done },
  'GET /desk/money/alerts': { summary: 'Money that needs a person', output: Type.Array(MoneyAlert) },
  'POST /desk/money/resolve': {
    summary: 'Retry a refused refund, record money handed back, or dismiss a receipt that was not registered',
    input: Type.Object({
      kind: OneOf([
        'return_at_desk',
        'return_by_site',
        'refund_failed',
        'receipt_failed',
        'receipt_cancelled',
        'receipt_stuck',
      ]),
      id: RowId,
      /** How staff gave the money back. Without it, the refund goes to the provider. */
      method: Type.Optional(OneOf(DESK_METHODS)),
    }),
    output: Done,
  },
  'POST /sandbox/payment': {
    summary: "Only with --sandbox: answer a pending payment as the guest's bank would",
    input: Type.Object({ order: Token, outcome: OneOf(SANDBOX_OUTCOMES) }),
    output: Payment,
  },
} satisfies Calls;

export const paymentForms = {
  savedCardDigits: Type.Object({ last4: LastDigits }),
  invoiceCompany: Type.Object({ company: Company }),
};
