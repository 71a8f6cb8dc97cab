import {
  addCharge,
  addListedCharges,
  giveRefund,
  takePayment,
  voidCharge,
  voidMoney,
  waivePenalty,
} from '../../domain/bookings/bill-commands';
import { settleDeposit, takeDeposit } from '../../domain/bookings/deposits';
import { moveLines } from '../../domain/bookings/move-lines';
import type { Context } from '../../platform/core/context';
import type { Api } from '../../platform/http/api';
import { onBooking } from './on-booking';

export function billRoutes(api: Api, ctx: Context): void {
  api.serve('GET /desk/bill/price-list', 'money', ({ language }) =>
    ctx.hotel.charges.map(({ id, name, price }) => ({ id, name: name[language], price })),
  );
  api.serve(
    'POST /desk/bill/payment',
    'money',
    onBooking(
      ctx,
      (tx, booking, { amount, method, payer, note }) => takePayment(tx, booking, { amount, method, payer, note }),
      { takesMoney: true },
    ),
  );
  api.serve(
    'POST /desk/bill/refund',
    'money',
    onBooking(ctx, (tx, booking, { amount, method, payer, note }) =>
      giveRefund(tx, booking, { amount, method, payer, note }),
    ),
  );
  api.serve(
    'POST /desk/bill/void-payment',
    'money',
    onBooking(ctx, (tx, booking, { payment_id, reason }) => voidMoney(tx, booking, payment_id, reason)),
  );
  api.serve(
    'POST /desk/bill/charge',
    'money',
    onBooking(ctx, (tx, booking, charge) => addCharge(tx, booking, charge)),
  );
  api.serve(
    'POST /desk/bill/items',
    'money',
    onBooking(ctx, (tx, booking, charges) => addListedCharges(tx, booking, charges)),
  );
  api.serve(
    'POST /desk/bill/void',
    'money',
    onBooking(ctx, (tx, booking, { charge_id, reason }) => voidCharge(tx, booking, charge_id, reason)),
  );
  api.serve(
    'POST /desk/bill/waive',
    'money',
    onBooking(ctx, (tx, booking, { amount, reason }) => waivePenalty(tx, booking, amount, reason)),
  );
  api.serve(
    'POST /desk/bill/deposit',
    'money',
    onBooking(ctx, (tx, booking, money) => takeDeposit(tx, booking, money, money.position)),
  );
  api.serve(
    'POST /desk/bill/settle-deposit',
    'money',
    onBooking(ctx, (tx, booking, { apply, positions }) => settleDeposit(tx, booking, apply, positions), {
      takesMoney: true,
    }),
  );
  api.serve(
    'POST /desk/bill/move',
    'money',
    onBooking(ctx, (tx, booking, { entry_ids, payer, company }) => moveLines(tx, booking, entry_ids, payer, company)),
  );
}
