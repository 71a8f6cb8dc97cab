import Type, { type Static } from 'typebox';
import { DESK_METHODS, PAYERS } from '../ledger';
import { type Calls, Formatted, Kopecks, OneOf, RowId, Slug } from '../schema';
import { Company } from './bookings';
import { DeskBooking } from './desk-booking';
import { Position, Positions, Reason, seenBooking } from './desk-rows';

const Amount = Type.Integer({ minimum: 1, maximum: 1e10, description: 'Kopecks' });
const payer = { payer: Type.Optional(OneOf(PAYERS, { description: 'Whose folio it is for' })) };
/** Without it, a charge or a deposit is the whole booking's. */
const ofRoom = { position: Type.Optional(Position) };
const note = { note: Type.Optional(Type.String({ maxLength: 500 })) };
const moneyFields = { amount: Amount, method: OneOf([...DESK_METHODS, 'site']), ...note };
const depositFields = { amount: Amount, method: OneOf(DESK_METHODS), ...note, ...ofRoom };
const chargeFields = { title: Formatted('not-blank', 120), amount: Amount, reason: Reason, ...ofRoom };

const ListedCharge = Type.Object({ id: Slug, name: Type.String(), price: Kopecks });
export type ListedCharge = Static<typeof ListedCharge>;

export const deskBillCalls = {
  'POST /desk/bill/payment': {
    summary: 'Record money taken at the desk',
    input: Type.Object({ ...seenBooking, ...moneyFields, ...payer }),
    output: DeskBooking,
  },
  'POST /desk/bill/refund': {
    summary: 'Record money returned at the desk',
    input: Type.Object({ ...seenBooking, ...moneyFields, ...payer }),
    output: DeskBooking,
  },
  'POST /desk/bill/void-payment': {
    summary: 'Void a payment, a refund or a step of a deposit that staff recorded',
    input: Type.Object({ ...seenBooking, payment_id: RowId, reason: Reason }),
    output: DeskBooking,
  },
  'POST /desk/bill/charge': {
    summary: 'Add a charge to the bill',
    input: Type.Object({ ...seenBooking, ...chargeFields }),
    output: DeskBooking,
  },
  'GET /desk/bill/price-list': { summary: "The hotel's price list of charges", output: Type.Array(ListedCharge) },
  'POST /desk/bill/items': {
    summary: 'Charge things from the price list',
    input: Type.Object({
      ...seenBooking,
      ...ofRoom,
      total: Kopecks,
      items: Type.Array(Type.Object({ id: Slug, quantity: Type.Integer({ minimum: 1, maximum: 99 }) }), {
        minItems: 1,
        maxItems: 100,
      }),
    }),
    output: DeskBooking,
  },
  'POST /desk/bill/void': {
    summary: 'Void a charge',
    input: Type.Object({ ...seenBooking, charge_id: RowId, reason: Reason }),
    output: DeskBooking,
  },
  'POST /desk/bill/waive': {
    summary: 'Waive the penalty, all of it unless `amount` is given',
    input: Type.Object({ ...seenBooking, amount: Type.Optional(Amount), reason: Reason }),
    output: DeskBooking,
  },
  'POST /desk/bill/deposit': {
    summary: 'Take a deposit, which is held apart from the bill',
    input: Type.Object({ ...seenBooking, ...depositFields }),
    output: DeskBooking,
  },
  'POST /desk/bill/settle-deposit': {
    summary: "End the deposits, or some rooms'. `apply` of them pays the guest's debt, and the rest is handed back",
    input: Type.Object({ ...seenBooking, apply: Kopecks, positions: Type.Optional(Positions) }),
    output: DeskBooking,
  },
  'POST /desk/bill/move': {
    summary: 'Move lines to the guest or to the company. `company` is needed if the booking has none yet',
    input: Type.Object({
      ...seenBooking,
      entry_ids: Type.Array(RowId, { minItems: 1, maxItems: 5000 }),
      payer: OneOf(['guest', 'company']),
      company: Type.Optional(Company),
    }),
    output: DeskBooking,
  },
} satisfies Calls;

export const deskBillForms = {
  deskMoney: Type.Object(moneyFields),
  deskCharge: Type.Object(chargeFields),
  deskItems: Type.Object(ofRoom),
  deskReason: Type.Object({ reason: Reason }),
  deskWaiver: Type.Object({ amount: Amount, reason: Reason }),
  deskDeposit: Type.Object(depositFields),
  deskSettlement: Type.Object({ apply: Type.Optional(Kopecks) }),
  deskMove: Type.Object({ company: Type.Optional(Company) }),
};
