import type { DeskBill } from '@contract/api/desk-booking';
import type { Language } from '@contract/language';
import type { StoredBooking } from '../../domain/bookings/stored';
import { billOf } from '../../domain/folios/bill';
import { type Entry, isCharge, readLedger, standing } from '../../domain/folios/entries';
import { ofBooking } from '../../domain/folios/folios';
import { handledBy, movementsIn } from '../../domain/folios/money';
import { refundReference } from '../../domain/payments/refunds';
import { pendingRefunds } from '../../domain/payments/standing';
import { staffIdIn } from '../../platform/base/actor';
import type { Context } from '../../platform/core/context';
import { fromJson } from '../../platform/db/tables';
import { staffNames } from '../../services/identity/staff-names';

export async function readBill(ctx: Context, booking: StoredBooking, language: Language): Promise<DeskBill> {
  const bill = await billOf(ctx, ofBooking(booking.id));
  const { folios, entries } = await readLedger(ctx, ofBooking(booking.id));
  const staffName = await staffNames(ctx, entries.map(staffIdIn));
  const onTheirWay = await pendingRefunds(ctx, ofBooking(booking.id));
  const stillStanding = standing(entries);
  const shown = ({
    id,
    created_at,
    amount,
    note,
  }: Entry): Omit<DeskBill['payments'][number], 'method' | 'staff' | 'on_its_way'> => ({
    id,
    at: created_at,
    amount,
    note,
  });
  return {
    stay: bill.sale,
    penalty: bill.penalty,
    // A void is shown on the charge that it takes back.
    charges: entries
      .filter((entry) => isCharge(entry) && entry.reverses_id === null)
      .map((entry) => {
        const voided = !stillStanding.includes(entry);
        return {
          ...shown(entry),
          staff: staffName(staffIdIn(entry)),
          title: entry.title?.[language] ?? '',
          voided,
          can_void: !voided,
        };
      }),
    payments: movementsIn(entries).map((movement) => ({
      ...shown(movement),
      staff: staffName(handledBy(movement)),
      method: movement.method,
      on_its_way: onTheirWay.some(({ key }) => movement.reference === refundReference(key)),
    })),
    owed: bill.owed,
    paid: bill.paid,
    balance: bill.balance,
    due: bill.due,
    refund_due: bill.excess,
    folios: bill.folios.map(({ id, payer, balance }) => {
      const company = folios.find((folio) => folio.id === id)?.company;
      return { payer, name: company ? fromJson(company).name : null, balance };
    }),
  };
}
