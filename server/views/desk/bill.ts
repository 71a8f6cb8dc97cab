import type { DeskBill, MovableLine } from '@contract/api/desk-booking';
import type { Language } from '@contract/language';
import { APPLIED_DEPOSIT } from '@contract/ledger';
import { amountOf } from '@contract/money';
import { isVoidable } from '../../domain/bookings/bill-commands';
import { isMovable } from '../../domain/bookings/move-lines';
import { penaltiesIn } from '../../domain/bookings/penalties';
import type { StoredBooking } from '../../domain/bookings/stored';
import { billOf } from '../../domain/folios/bill';
import { type Entry, isCharge, isOfSale, readLedger, standing } from '../../domain/folios/entries';
import { ofBooking } from '../../domain/folios/folios';
import { handledBy, movementsIn, partsOf } from '../../domain/folios/money';
import { refundReference } from '../../domain/payments/refunds';
import { pendingRefunds } from '../../domain/payments/standing';
import { staffIdIn } from '../../platform/base/actor';
import type { Context } from '../../platform/core/context';
import { groupBy } from '../../platform/db/batches';
import { fromJson } from '../../platform/db/tables';
import { staffNames } from '../../services/identity/staff-names';

const positionOf = ({ stays }: StoredBooking, { stay_id }: Entry): number | null =>
  stays.find(({ id }) => id === stay_id)?.position ?? null;

function movableLines(booking: StoredBooking, entries: readonly Entry[], language: Language): MovableLine[] {
  const lines = groupBy(entries.filter(isMovable), (entry) =>
    isOfSale(entry) ? `${entry.folio_id} ${entry.stay_id} ${entry.item}` : String(entry.id),
  );
  return [...lines.values()]
    .map((own) => {
      const first = own[0] as Entry;
      return {
        title: first.title?.[language] ?? '',
        position: positionOf(booking, first),
        payer: first.folio.payer,
        entries: [...groupBy(own, ({ night }) => night)].map(([night, parts]) => ({
          id: (parts[0] as Entry).id,
          night,
          amount: amountOf(parts),
        })),
      };
    })
    .sort((a, b) => (a.position ?? booking.stays.length) - (b.position ?? booking.stays.length));
}

export async function readBill(ctx: Context, booking: StoredBooking, language: Language): Promise<DeskBill> {
  const bill = await billOf(ctx, ofBooking(booking.id));
  const { folios, entries } = await readLedger(ctx, ofBooking(booking.id));
  const staffName = await staffNames(ctx, entries.map(staffIdIn));
  const onTheirWay = await pendingRefunds(ctx, ofBooking(booking.id));
  const stillStanding = standing(entries);
  const moved = new Set(entries.map(({ moved_from_id }) => moved_from_id));
  const shown = ({
    id,
    created_at,
    amount,
    note,
  }: Entry): Pick<DeskBill['payments'][number], 'id' | 'at' | 'amount' | 'note'> => ({
    id,
    at: created_at,
    amount,
    note,
  });
  return {
    stay: bill.sale,
    penalty: bill.penalty,
    penalties: penaltiesIn(entries).map(({ id, title, folio, amount }) => ({
      id,
      title: title?.[language] ?? '',
      payer: folio.payer,
      amount,
    })),
    // A void is shown on the charge that it takes back.
    charges: entries
      .filter((entry) => isCharge(entry) && entry.reverses_id === null && !moved.has(entry.id))
      .map((entry) => {
        const voided = !stillStanding.includes(entry);
        return {
          ...shown(entry),
          staff: staffName(staffIdIn(entry)),
          title: entry.title?.[language] ?? '',
          position: positionOf(booking, entry),
          payer: entry.folio.payer,
          quantity: entry.quantity,
          voided,
          can_void: !voided,
        };
      }),
    payments: movementsIn(entries).map((movement) => ({
      ...shown(movement),
      staff: staffName(handledBy(movement)),
      method: movement.method,
      on_its_way: onTheirWay.some(({ key }) => movement.reference === refundReference(key)),
      can_void: isVoidable(movement),
      from_deposit: movement.item === APPLIED_DEPOSIT,
      shares: partsOf(stillStanding, movement)
        .filter(({ kind }) => kind !== 'deposit')
        .map(({ folio, amount }) => ({ payer: folio.payer, amount })),
    })),
    deposits: stillStanding.flatMap((entry) =>
      entry.kind === 'deposit' && entry.method
        ? [
            {
              ...shown(entry),
              amount: -entry.amount,
              staff: staffName(staffIdIn(entry)),
              method: entry.method,
              position: positionOf(booking, entry),
              applied: entry.item === APPLIED_DEPOSIT,
            },
          ]
        : [],
    ),
    lines: movableLines(booking, stillStanding, language),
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
