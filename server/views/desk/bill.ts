import type { Input } from '@contract/api';
import type { DeskBill } from '@contract/api/desk-booking';
import type { Language, Text } from '@contract/language';
import { METHOD_NAMES } from '@contract/ledger';
import { formatMoney, type Kopecks } from '@contract/money';
import { assertStatus } from '../../domain/bookings/status';
import { isLive, type StoredBooking } from '../../domain/bookings/stored';
import { updateBooking } from '../../domain/bookings/write';
import { billOf } from '../../domain/folios/bill';
import { watchBill } from '../../domain/folios/open-bills';
import { recordDeskPayment, recordDeskRefund } from '../../domain/payments/desk-money';
import { refundExcess } from '../../domain/payments/refunds';
import { invalid, notFound, Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import type { Tx } from '../../platform/core/transaction';
import { fromJson, toJson } from '../../platform/db/tables';
import { recordStaffAction } from '../../services/audit/audit';
import { staffNames } from '../../services/identity/staff-names';

export async function readBill(ctx: Context, booking: StoredBooking, language: Language): Promise<DeskBill> {
  const charges = await ctx.db
    .selectFrom('charges')
    .selectAll()
    .where('booking_id', '=', booking.id)
    .orderBy('id')
    .execute();
  const payments = await ctx.db
    .selectFrom('payments')
    .selectAll()
    .where('booking_id', '=', booking.id)
    .orderBy('id')
    .execute();
  const nameOf = await staffNames(ctx, [...charges, ...payments]);
  const present = (row: (typeof charges | typeof payments)[number]): Omit<DeskBill['payments'][number], 'method'> => ({
    id: row.id,
    at: row.created_at,
    staff: nameOf(row.staff_id),
    amount: row.amount,
    note: row.note,
  });
  return {
    stay: isLive(booking.status) ? booking.stay.total : 0,
    penalty: booking.penalty,
    // A void is shown on the charge that it takes back.
    charges: charges
      .filter((row) => row.voids_id === null)
      .map((row) => {
        const voided = charges.some(({ voids_id }) => voids_id === row.id);
        return { ...present(row), title: fromJson(row.title)[language], voided, can_void: !voided && row.amount > 0 };
      }),
    payments: payments.map((row) => ({ ...present(row), method: row.method })),
    ...(await billOf(ctx, booking)),
  };
}

/** Raises the version too: of two people who take the same payment, the second is stopped. */
async function record(
  tx: Tx,
  bookingId: number,
  staffId: number,
  what: Text,
  amount: Kopecks,
  reason?: string,
): Promise<void> {
  const text = { ru: `${what.ru}: ${formatMoney(amount, 'ru')}`, en: `${what.en}: ${formatMoney(amount, 'en')}` };
  await recordStaffAction(tx, { staffId, bookingId, text, reason });
  await updateBooking(tx, bookingId, {});
}

const MOVES = {
  payment: { ru: 'Принята оплата', en: 'Payment taken' },
  refund: { ru: 'Сделан возврат', en: 'Refund made' },
};

export async function moveMoney(
  tx: Tx,
  id: number,
  kind: keyof typeof MOVES,
  { amount, method, note }: Input<'POST /desk/bill/payment'>,
  staffId: number,
): Promise<void> {
  const what = (language: Language): string =>
    `${MOVES[kind][language]} (${METHOD_NAMES[method][language].toLowerCase()})`;
  await record(tx, id, staffId, { ru: what('ru'), en: what('en') }, amount, note);
  const entry = { amount, method, staffId, note: note?.trim() };
  if (kind === 'payment') await recordDeskPayment(tx, { kind: 'booking', id }, entry);
  else await recordDeskRefund(tx, { bookingId: id }, entry);
}

export async function addCharge(
  tx: Tx,
  booking: StoredBooking,
  { amount, reason, ...input }: Input<'POST /desk/bill/charge'>,
  staffId: number,
): Promise<void> {
  assertStatus(booking, ['confirmed', 'checked_in', 'checked_out']);
  const title = input.title.trim();
  await tx.db
    .insertInto('charges')
    .values({
      booking_id: booking.id,
      title: toJson({ ru: title, en: title }),
      amount,
      staff_id: staffId,
      note: reason.trim(),
      created_at: tx.now(),
    })
    .execute();
  await watchBill(tx, booking.id);
  await record(
    tx,
    booking.id,
    staffId,
    { ru: 'Добавлено в счёт', en: 'Charge added' },
    amount,
    `${title}. ${reason.trim()}`,
  );
}

export async function voidCharge(
  tx: Tx,
  { id }: StoredBooking,
  { charge_id, reason }: Input<'POST /desk/bill/void'>,
  staffId: number,
): Promise<void> {
  const charges = await tx.db.selectFrom('charges').selectAll().where('booking_id', '=', id).execute();
  const charge = charges.find((row) => row.id === charge_id && row.amount > 0);
  if (!charge) throw notFound({ ru: 'В этом счёте нет такой строки', en: 'This bill has no such charge' });
  if (charges.some((row) => row.voids_id === charge_id)) {
    throw new Refusal(409, 'already_voided', { ru: 'Эта строка уже отменена', en: 'This charge is already void' });
  }
  const { title, amount, order_id } = charge;
  await tx.db
    .insertInto('charges')
    .values({
      booking_id: id,
      order_id,
      title,
      amount: -amount,
      voids_id: charge_id,
      staff_id: staffId,
      note: reason.trim(),
      created_at: tx.now(),
    })
    .execute();
  await record(tx, id, staffId, { ru: 'Убрано из счёта', en: 'Charge voided' }, amount, reason);
  await refundExcess(tx, { bookingId: id });
}

export async function waivePenalty(
  tx: Tx,
  { id, penalty }: StoredBooking,
  { amount = penalty, reason }: Input<'POST /desk/bill/waive'>,
  staffId: number,
): Promise<void> {
  if (penalty === 0)
    throw new Refusal(409, 'no_penalty', { ru: 'По этой брони нет штрафа', en: 'This booking has no penalty' });
  if (amount > penalty) {
    throw invalid('amount', {
      ru: `не больше ${formatMoney(penalty, 'ru')}`,
      en: `at most ${formatMoney(penalty, 'en')}`,
    });
  }
  await updateBooking(tx, id, { penalty: penalty - amount });
  await record(tx, id, staffId, { ru: 'Снят штраф', en: 'Penalty waived' }, amount, reason);
  await refundExcess(tx, { bookingId: id });
}
